package kinarow.cli.io;

import kinarow.Game;

/** Search budgets for where many boards are tried, and none is reported. */
public final class Budgets {
    private Budgets() {}

    /** The game with a small budget. Trying two dozen readings must not cost two dozen hard searches. */
    public static Game small(Game game) {
        return game.size().cells() <= 42 ? game : game.withMaxSteps(Math.min(game.maxSteps(), 100_000));
    }
}
