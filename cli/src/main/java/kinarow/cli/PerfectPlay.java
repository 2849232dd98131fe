package kinarow.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Starter;
import kinarow.Status;
import kinarow.Value;
import kinarow.Verdict;
import kinarow.cli.io.Progress;
import kinarow.internal.Words;
import kinarow.options.Options;
import kinarow.text.VerdictJson;

/** What {@code check --solve} adds to the verdict on a reachable board. */
record PerfectPlay(Play play, Solver.Solution solution, boolean tookMover) {
    private static final long USUAL_STEPS = 100_000_000;

    /** Refuses a board that is too large. */
    static Solver solver(Game game, Options given, Progress progress) {
        Game solved = given.forSolving(game, USUAL_STEPS);
        return new Solver(
                solved,
                steps ->
                        progress.show(steps, "steps of a search for perfect play", (double) steps / solved.maxSteps()));
    }

    /** After an earlier board, the verdict's starter is the only one that is sure to fit both. */
    static PerfectPlay of(Solver solver, Game game, Verdict.Reachable verdict) {
        Play play = game.withFirst(Starter.only(verdict.first())).resume(verdict.board());
        Starter other = Starter.only(verdict.first().opponent());
        boolean tookMover = game.first() == Starter.EITHER
                && play.status() == Status.ONGOING
                && !game.withFirst(other).screen(verdict.board()).unreachable();
        return new PerfectPlay(play, solver.solve(play), tookMover);
    }

    boolean hasUndecided() {
        return solution.value() == Value.UNDECIDED || solution.moveValues().containsValue(Value.UNDECIDED);
    }

    void addTo(VerdictJson json) {
        Map<Cell, String> codes = new LinkedHashMap<>();
        solution.moveValues().forEach((move, value) -> codes.put(move, value.code()));
        json.addField("value", solution.value().code()).addField("moveValues", codes);
        if (tookMover) {
            json.addField("solvedFor", play.toMove().orElseThrow());
        }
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

    String text() {
        return "perfect play: " + Words.value(solution.value()) + "\n"
                + (tookMover
                        ? "either player can be to move; this takes "
                                + play.toMove().orElseThrow() + "\n"
                        : "")
                + play.toMove()
                        .map(mover ->
                                "on the board, " + mover + "'s moves: W wins, W! wins at once, D draws, L loses\n")
                        .orElse("")
                + (hasUndecided() ? "? is undecided; a larger --max-steps may decide it\n" : "");
    }
}
