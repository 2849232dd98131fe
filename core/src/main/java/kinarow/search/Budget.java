package kinarow.search;

import java.util.function.LongConsumer;

/** The steps that a search has left. A step is one move tried, so a verdict never depends on the clock. */
public final class Budget {
    private static final int STEPS_BETWEEN_REPORTS = 1 << 14;

    private final long steps;
    private final LongConsumer progress;
    private long left;

    /** An int, since arithmetic on a long is slow on the page. */
    private int untilReport = STEPS_BETWEEN_REPORTS;

    /** Now and then, {@code progress} is told how many steps have been spent. */
    public Budget(long steps, LongConsumer progress) {
        this.steps = steps;
        this.progress = progress;
        left = steps;
    }

    /** Takes one step, if there is one. */
    boolean spend() {
        untilReport--;
        if (untilReport == 0) {
            untilReport = STEPS_BETWEEN_REPORTS;
            progress.accept(steps - left);
        }
        left--;
        return left >= 0;
    }

    /** Whether a step has been refused. */
    boolean ranOut() {
        return left < 0;
    }

    long left() {
        return left;
    }
}
