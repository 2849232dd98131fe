package kinarow.cli.grade.run;

import org.jspecify.annotations.Nullable;

/**
 * Whether a command answers while its input is still open. Only an answer shows that it does. One that does not show it
 * in time is asked in a slower way that suits both kinds, so no verdict rests on the wait.
 */
final class Flushing {
    private static final double LEAST_SECONDS = 1;

    private final Protocol protocol;
    private volatile @Nullable Boolean flushes;

    Flushing(Protocol protocol) {
        this.protocol = protocol;
    }

    boolean isShown() {
        return Boolean.TRUE.equals(flushes);
    }

    /** Tries it, unless that has been done. A question that it fails on alone shows nothing. */
    synchronized boolean test(String question) {
        if (flushes == null) {
            long start = System.nanoTime();
            if (protocol.askAlone(question).isLast()) {
                return false;
            }
            double patience = LEAST_SECONDS + 2 * (double) (System.nanoTime() - start) / 1e9;
            try (Exchange exchange = protocol.starter().get()) {
                flushes = !exchange.ask(question, new Deadline(patience)).isLast();
            }
        }
        return isShown();
    }
}
