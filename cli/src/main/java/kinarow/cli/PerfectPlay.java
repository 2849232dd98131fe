package kinarow.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Value;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.internal.JsonText;
import kinarow.internal.Words;
import kinarow.options.Options;

/** What {@code check --solve} says about a reachable board with one player to move. */
record PerfectPlay(Play play, Solver.Solution solution) {
    private static final long USUAL_STEPS = 100_000_000;

    /** Refuses a board that is too large. */
    static Solver solver(Game game, Options given, Terminal terminal) {
        Game solved = given.forSolving(game, USUAL_STEPS);
        Progress progress = new Progress(terminal);
        return new Solver(
                solved,
                steps ->
                        progress.show(steps, "steps of a search for perfect play", (double) steps / solved.maxSteps()));
    }

    boolean hasUndecided() {
        return solution.value() == Value.UNDECIDED || solution.moveValues().containsValue(Value.UNDECIDED);
    }

    /** Those of the first player who can be to move. */
    static Map<String, Object> fields(List<PerfectPlay> turns) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (PerfectPlay turn : turns.stream().limit(1).toList()) {
            Map<Cell, String> codes = new LinkedHashMap<>();
            turn.solution.moveValues().forEach((move, value) -> codes.put(move, value.code()));
            fields.putAll(JsonText.object("value", turn.solution.value().code(), "moveValues", codes));
            turn.play.toMove().filter(any -> turns.size() > 1).ifPresent(mover -> fields.put("solvedFor", mover));
        }
        return fields;
    }

    /** What to draw in each cell that may be played. */
    Map<Cell, String> notes() {
        Map<Cell, String> notes = new HashMap<>();
        solution.moveValues()
                .forEach((move, value) ->
                        notes.put(move, play.move(move).winner().isPresent() ? "W!" : letter(value)));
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
            String condition = turns.size() == 1
                    ? ""
                    : turn.play
                            .toMove()
                            .map(mover -> " if " + mover + " is to move")
                            .orElse("");
            text.append("perfect play")
                    .append(condition)
                    .append(": ")
                    .append(Words.value(turn.solution.value()))
                    .append('\n');
        }
        turns.stream()
                .limit(1)
                .flatMap(turn -> turn.play.toMove().stream())
                .forEach(mover -> text.append(
                        "on the board, " + mover + "'s moves: W wins, W! wins at once, D draws, L loses\n"));
        boolean isUndecided = turns.stream().anyMatch(PerfectPlay::hasUndecided);
        return text + (isUndecided ? "? is undecided; a larger --max-steps may decide it\n" : "");
    }
}
