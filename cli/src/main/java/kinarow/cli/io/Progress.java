package kinarow.cli.io;

import java.util.Locale;

/** Shows how far a long job has come. A job that ends within a second shows nothing. */
public final class Progress {
    private final Terminal terminal;
    private long nextUpdate = System.nanoTime() + 1_000_000_000L;

    public Progress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** {@code share} runs from 0 to 1, or is NaN where the end is not known. */
    public void show(long boards, double share) {
        show(boards, "checked", share);
    }

    public synchronized void show(long count, String what, double share) {
        if (terminal.showsStatus() && System.nanoTime() - nextUpdate >= 0) {
            nextUpdate = System.nanoTime() + 200_000_000L;
            String percent = Double.isNaN(share) ? "" : String.format(Locale.ROOT, " (%.0f%%)", 100 * share);
            terminal.status(String.format(Locale.ROOT, "%,d %s", count, what) + percent);
        }
    }
}
