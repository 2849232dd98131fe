package kinarow.solve;

import java.util.function.LongConsumer;

/** An alpha-beta search for one game. A value is 1, 0 or -1 for the player to move. It reuses its table, so each thread needs its own. */
public abstract class Search {
    /** The value of a position whose search ran out of steps. */
    public static final int UNKNOWN = 2;

    public static final int MOST_CELLS = 64;

    private static final int STEPS_BETWEEN_REPORTS = 1 << 20;

    private final LongConsumer progress;
    private long budget;

    /** A step is one position looked at. Once the steps are used up, no value is stored or believed. */
    long steps;

    Search(LongConsumer progress) {
        this.progress = progress;
    }

    /** Now and then, {@code progress} is told how many steps the current search has taken. */
    public static Search of(int width, int height, int k, boolean gravity, boolean exact, LongConsumer progress) {
        return gravity && k == 4 && !exact && width * (height + 1) <= 64 && height < 20
                ? new ConnectFourSearch(width, height, progress)
                : new LineSearch(width, height, k, gravity, exact, progress);
    }

    /** The bit of a cell, counted from the bottom left. */
    public abstract long bit(int column, int row);

    /** Forgets all earlier positions, and prepares for some with at most so many empty cells. */
    public abstract void restart(int emptyCells);

    /** The value of a position that nobody has won, or {@link #UNKNOWN}. */
    public final int value(long mover, long other, long maxSteps) {
        budget = maxSteps;
        steps = 0;
        int value = search(mover, mover | other);
        return ranOut() ? UNKNOWN : value;
    }

    abstract int search(long own, long all);

    abstract long playable(long all);

    /** The empty cells, playable or not, with which a player would win. */
    abstract long threats(long own, long all);

    /** Takes a step, and says whether there was one left. */
    final boolean step() {
        if ((++steps & (STEPS_BETWEEN_REPORTS - 1)) == 0) {
            progress.accept(steps);
        }
        return !ranOut();
    }

    final boolean ranOut() {
        return steps > budget;
    }

    /**
     * The playable cells that do not let the other player win next: the one that blocks their threat, if they have any, and none
     * that is just below a threat.
     */
    static long safeMoves(long playable, long threats, long belowThreats) {
        long blocks = playable & threats;
        return (blocks == 0 ? playable : (blocks & (blocks - 1)) == 0 ? blocks : 0) & ~belowThreats;
    }

    /** Inserts a move among those from {@code from} to {@code end}, keeping the highest score first. */
    static void insert(long[] moves, int from, int end, long move) {
        int at = end;
        for (; at > from && moves[at - 1] < move; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = move;
    }
}
