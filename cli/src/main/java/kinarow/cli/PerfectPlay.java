package kinarow.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Value;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.json.Fields;
import kinarow.report.ReviewWords;
import kinarow.report.SolutionJson;
import kinarow.wording.Prose;

/** What {@code check --solve} says about a reachable board with one player to move. */
record PerfectPlay(Play play, Solver.Solution solution) {
    /** With more legal moves than this, those that are undecided get no mark, and long lists are cut short. */
    private static final int MOST_MOVES_SHOWN = 64;

    private static final int MOST_UNDECIDED_NAMED = 12;

    static Solver solver(Game game, Terminal terminal) {
        Progress progress = new Progress(terminal);
        String what = "steps of a search for perfect play";
        return new Solver(game, steps -> progress.show(steps, what, (double) steps / (double) game.maxSolverSteps()));
    }

    /** What to draw on the board: the moves of the first player who can be to move. */
    static Map<Cell, String> notes(List<PerfectPlay> turns) {
        return turns.isEmpty() ? Map.of() : turns.get(0).notes();
    }

    /** Those of the first player who can be to move. */
    static Fields fields(List<PerfectPlay> turns) {
        return turns.isEmpty()
                ? new Fields()
                : SolutionJson.fields(turns.get(0).solution)
                        .withIf(turns.size() > 1, "solvedFor", turns.get(0).play.toMove());
    }

    /** What to draw in each cell that may be played. */
    private Map<Cell, String> notes() {
        Map<Cell, String> notes = new HashMap<>();
        solution.moveValues().forEach((move, value) -> {
            String note = letter(value) + (solution.best().contains(move) ? "*" : "");
            if (value != Value.UNDECIDED || !hasManyMoves()) {
                notes.put(move, play.wouldWin(play.turn(), move) ? "W!" : note);
            }
        });
        return notes;
    }

    private boolean hasManyMoves() {
        return solution.moveValues().size() > MOST_MOVES_SHOWN;
    }

    private String letter(Value value) {
        return switch (value) {
            case UNDECIDED -> "?";
            case DRAW -> "D";
            case X_WINS, O_WINS -> value == Value.winFor(play.toMove().orElseThrow()) ? "W" : "L";
        };
    }

    /** The outcome for each player who can be to move. The board shows the moves of the first. */
    static String text(List<PerfectPlay> turns) {
        StringBuilder text = new StringBuilder();
        for (PerfectPlay turn : turns) {
            Optional<Player> mover = turn.play.toMove().filter(any -> turns.size() > 1);
            String condition = mover.isPresent() ? " if " + mover.get() + " is to move" : "";
            text.append("perfect play" + condition + ": " + turn.outlook() + "\n");
            turn.details().forEach(line -> text.append("  " + line + "\n"));
        }
        turns.stream()
                .findFirst()
                .filter(turn -> !turn.notes().isEmpty())
                .ifPresent(turn -> text.append("on the board, " + turn.play.turn()
                        + "'s moves: W wins, D draws, L loses; * is best, and W! wins at once\n"));
        if (hasUndecided(turns)) {
            text.append(turns.get(0).hasManyMoves() ? "a move with no mark" : "?")
                    .append(" is undecided; a larger --max-steps may decide it\n");
        }
        return text.toString();
    }

    private List<String> details() {
        List<String> lines = new ArrayList<>();
        String known = ReviewWords.known(play, solution);
        if (solution.value() == Value.UNDECIDED && !known.isEmpty()) {
            lines.add(known);
        }
        if (!solution.line().isEmpty()) {
            lines.add("one way in which it goes: " + Prose.all(solution.line()));
        }
        movesByEnd()
                .forEach((end, moves) ->
                        lines.add(end + ": " + (hasManyMoves() ? Prose.some(moves) : Prose.all(moves))));
        List<Cell> open = new ArrayList<>(solution.moveValues().keySet());
        open.removeIf(move -> solution.moveValues().get(move) != Value.UNDECIDED);
        if (hasManyMoves() && !open.isEmpty() && open.size() <= MOST_UNDECIDED_NAMED) {
            lines.add("undecided: " + Prose.all(open));
        }
        return lines;
    }

    private String outlook() {
        String outlook = ReviewWords.outlook(solution);
        if (solution.best().isEmpty()) {
            return outlook;
        }
        String best = Prose.some(solution.best());
        return solution.isBestProved()
                ? outlook + "; best: " + best
                : outlook + "; best found: " + best + ", but " + ReviewWords.doubt(play, solution);
    }

    /**
     * The moves that are decided, under how they end. Wins come first, and within those the quickest that are known.
     */
    private Map<String, List<Cell>> movesByEnd() {
        Map<Cell, Integer> scores = solution.moveScores();
        List<Cell> moves = new ArrayList<>(solution.moveValues().keySet());
        moves.removeIf(move -> solution.moveValues().get(move) == Value.UNDECIDED);
        moves.sort(Comparator.comparingInt(this::sign)
                .thenComparing(move -> scores.getOrDefault(move, 0))
                .reversed());
        Map<String, List<Cell>> byEnd = new LinkedHashMap<>();
        for (Cell move : moves) {
            Integer score = scores.get(move);
            String end = score != null
                    ? ReviewWords.end(play, score)
                    : sign(move) > 0 ? "wins, after how many moves is open" : "loses, after how many moves is open";
            byEnd.computeIfAbsent(end, key -> new ArrayList<>()).add(move);
        }
        return byEnd;
    }

    private int sign(Cell move) {
        Value value = solution.moveValues().get(move);
        return value == Value.DRAW ? 0 : value == Value.winFor(play.turn()) ? 1 : -1;
    }

    static boolean hasUndecided(List<PerfectPlay> turns) {
        return turns.stream().anyMatch(turn -> turn.solution.hasUndecided());
    }
}
