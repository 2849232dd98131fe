package kinarow.cli.read;

import kinarow.text.Reading;

/** Takes a file's records, each with its first and last line. */
public interface Sink {
    void board(long first, long last, Reading reading);

    void malformed(long first, long last, String reason);

    /** A board that a {@link QuickReader} took, as {@link kinarow.Screener#screen(long, long)} wants it. */
    default void bits(long first, long last, long x, long o) {
        throw new IllegalStateException("this sink was not given a quick reader");
    }

    /** Whether the rest of a chunk may be skipped. */
    default boolean hasEnough() {
        return false;
    }
}
