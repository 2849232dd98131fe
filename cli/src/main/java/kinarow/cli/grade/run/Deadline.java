package kinarow.cli.grade.run;

import java.math.BigDecimal;

/**
 * The time that a program has left. It is counted in short waits, so that a pause of kinarow itself, as by Ctrl-Z, is
 * not held against the program.
 */
public final class Deadline {
    private static final long WAIT_NANOS = 50_000_000;

    private final double seconds;
    private double nanosLeft;
    private long lastCounted = System.nanoTime();

    public Deadline(double seconds) {
        this.seconds = seconds;
        nanosLeft = seconds * 1e9;
    }

    /** How many nanoseconds to wait before asking again; 0 once the time is up. */
    long nextWait() {
        long now = System.nanoTime();
        nanosLeft -= (double) Math.min(now - lastCounted, 2 * WAIT_NANOS);
        lastCounted = now;
        return (long) Math.max(0, Math.min(nanosLeft, (double) WAIT_NANOS));
    }

    /** The whole time, such as {@code 1.5 s}. */
    @Override
    public String toString() {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
    }
}
