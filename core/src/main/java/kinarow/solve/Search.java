package kinarow.solve;

import java.util.function.LongConsumer;

/**
 * The search for one game, and its budget. It answers one question about a {@link Node}: is the score at least so much?
 * It reuses its table, so each thread needs its own.
 *
 * <p>In this package a score is the number of cells that are empty just before the winning move. It is negative if the
 * player to move loses, and 0 for a draw. So with e cells empty a win at once scores e, a loss to the next move 1 - e,
 * and a win in three moves e - 2.
 */
public abstract class Search {
    private static final int STEPS_BETWEEN_REPORTS = 1 << 20;

    private final LongConsumer progress;
    private long budget;
    private long limit;
    private long nextReport;
    private double share;
    private boolean ranOut;

    /** What is left of the part of the budget that may go to questions about more than a few moves. */
    private long deepSteps;

    /** A step is one position looked at, or as much other work. */
    long steps;

    Search(LongConsumer progress) {
        this.progress = progress;
    }

    /** Now and then, {@code progress} is told how many steps have been taken since {@link #restart}. */
    public static Search of(Rules rules, OpeningBook book, LongConsumer progress) {
        return ConnectFourSearch.serves(rules)
                ? new ConnectFourSearch(rules.width(), rules.height(), book, progress)
                : new LineSearch(rules, progress);
    }

    /** The cells are {@code X}, {@code O} and {@code .}, row by row from the top. */
    public abstract Node position(String cells, char mover);

    /** Forgets all earlier positions, and gets a new budget for some that have at most so many empty cells. */
    public final void restart(int emptyCells, long maxSteps, long maxDeepSteps) {
        clearTable(emptyCells, maxSteps);
        steps = 0;
        nextReport = STEPS_BETWEEN_REPORTS;
        budget = maxSteps;
        deepSteps = maxDeepSteps;
        allow(1);
    }

    /** Until the next call, searches may take this share of the steps that are left. */
    public final void allow(double share) {
        this.share = share;
        long left = budget - steps;
        limit = steps + Math.min(left, (long) Math.ceil(share * (double) left));
    }

    public final long deepStepsLeft() {
        return Math.min(deepSteps, budget - steps);
    }

    /** Runs a search that looks more than a few moves ahead, on a part of the steps that are allowed for that. */
    final void inDepth(double part, Runnable search) {
        long before = steps;
        double allowed = Math.min((double) (limit - steps), share * (double) deepSteps);
        within((long) Math.ceil(part * allowed), search);
        deepSteps -= steps - before;
    }

    /** Runs a search on at most so many of the steps that are allowed. */
    final void within(long most, Runnable search) {
        long outer = limit;
        limit = steps + Math.min(most, limit - steps);
        ranOut = false;
        search.run();
        limit = outer;
    }

    final boolean hasSteps() {
        return steps < limit;
    }

    abstract void clearTable(int emptyCells, long maxSteps);

    /** Whether its nodes look for wins by threats. */
    abstract boolean knowsThreats();

    /** Takes some steps, and says whether any was left. Once there was none, nothing is stored. */
    final boolean step(int count) {
        if (steps >= limit) {
            ranOut = true;
            return false;
        }
        steps += count;
        if (steps >= nextReport) {
            nextReport += STEPS_BETWEEN_REPORTS;
            progress.accept(steps);
        }
        return true;
    }

    /** Ends the question as if the steps had run out. */
    final void giveUp() {
        ranOut = true;
    }

    final boolean ranOut() {
        return ranOut;
    }
}
