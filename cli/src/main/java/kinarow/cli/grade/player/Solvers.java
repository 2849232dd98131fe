package kinarow.cli.grade.player;

import java.util.function.Supplier;
import kinarow.Game;
import kinarow.Solver;
import kinarow.Starter;
import kinarow.options.Options;
import kinarow.options.Setting;

/** A solver for each thread, with steps that suit a job of hundreds of questions. */
public final class Solvers implements Supplier<Solver> {
    /** The library's usual steps are for one question, and on a board that may be solved can take minutes. */
    private static final long STEPS_ON_SMALL_BOARD = 1_000_000;

    private static final long STEPS_FOR_GLANCE = 200_000;
    private static final int MOST_CELLS_SOLVED = 64;

    @SuppressWarnings("ThreadLocalUsage") // Each game and budget needs solvers of its own.
    private final ThreadLocal<Solver> solvers;

    private Solvers(Game game) {
        solvers = ThreadLocal.withInitial(() -> new Solver(game));
    }

    public static Solvers of(Options given) {
        Game game = given.choice().game();
        return new Solvers(keepsSteps(given) || !canSolve(game) ? game : game.withMaxSteps(STEPS_ON_SMALL_BOARD));
    }

    /** For questions that are many, and may well stay undecided. */
    public static Solvers forGlances(Options given) {
        Game game = given.choice().game();
        return new Solvers(keepsSteps(given) ? game : game.withMaxSteps(STEPS_FOR_GLANCE));
    }

    /** Standard Connect Four has no question that is too hard. */
    private static boolean keepsSteps(Options given) {
        return given.has(Setting.MAX_STEPS)
                || given.choice().game().withFirst(Starter.X).equals(Game.connectFour());
    }

    /** Whether a good part of the game's positions can be solved. */
    public static boolean canSolve(Game game) {
        return game.size().cells() <= MOST_CELLS_SOLVED;
    }

    @Override
    public Solver get() {
        return solvers.get();
    }
}
