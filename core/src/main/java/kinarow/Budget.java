package kinarow;

/** The steps that a search has left. A step is one move tried, so a verdict never depends on the clock. */
final class Budget {
    private long left;

    Budget(long steps) {
        left = steps;
    }

    /** Takes one step, if there is one. */
    boolean spend() {
        return --left >= 0;
    }

    /** Whether a step has been refused. */
    boolean ranOut() {
        return left < 0;
    }

    long left() {
        return left;
    }
}
