package kinarow.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Value;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.internal.Fields;
import kinarow.internal.Prose;
import kinarow.internal.SolutionJson;
import kinarow.internal.Words;
import kinarow.options.Options;

/** What {@code check --solve} says about a reachable board with one player to move. */
record PerfectPlay(Play play, Solver.Solution solution) {

    /** Refuses a board that is too large. */
    static Solver solver(Game game, Options given, Terminal terminal) {
        Game solved = given.forSolving(game);
        Progress progress = new Progress(terminal);
        String what = "steps of a search for perfect play";
        return new Solver(solved, steps -> progress.show(steps, what, (double) steps / solved.maxSteps()));
    }

    /** Those of the first player who can be to move. */
    static Fields fields(List<PerfectPlay> turns) {
        return turns.isEmpty()
                ? new Fields()
                : SolutionJson.fields(turns.get(0).solution)
                        .withIf(turns.size() > 1, "solvedFor", turns.get(0).play.toMove());
    }

    /** What to draw in each cell that may be played. */
    Map<Cell, String> notes() {
        Map<Cell, String> notes = new HashMap<>();
        solution.moveValues().forEach((move, value) -> {
            String note = letter(value) + (solution.best().contains(move) ? "*" : "");
            notes.put(move, play.move(move).winner().isPresent() ? "W!" : note);
        });
        return notes;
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
            OptionalInt endsIn = turn.solution.endsIn();
            text.append("perfect play" + condition + ": " + Words.value(turn.solution.value()))
                    .append(endsIn.isPresent() ? ", " + Prose.count(endsIn.getAsInt(), "move") + " from now" : "")
                    .append(turn.solution.best().isEmpty() ? "" : "; best: " + Words.someCells(turn.solution.best()))
                    .append('\n');
        }
        turns.stream()
                .findFirst()
                .flatMap(turn -> turn.play.toMove())
                .ifPresent(mover -> text.append("on the board, " + mover
                        + "'s moves: W wins, D draws, L loses; * is best, and W! wins at once\n"));
        return text + (hasUndecided(turns) ? "? is undecided; a larger --max-steps may decide it\n" : "");
    }

    static boolean hasUndecided(List<PerfectPlay> turns) {
        return turns.stream().anyMatch(turn -> turn.solution.hasUndecided());
    }
}
