package kinarow.cli.read;

import kinarow.cli.io.Failure;

/** The limits on a file, which keep memory flat. All are far above what a 100x100 board needs. */
final class Limits {
    static final int RECORD = 4 << 20;
    static final int COLUMNS = 30_000;
    static final int NESTING = 200;

    /** A file's title, count and header are looked for in this many lines, not counting empty ones and comments. */
    static final int LEADING_LINES = 20;

    private Limits() {}

    /** The one tolerance for typos: a line, a column or a file is what at least half of it is. */
    static boolean isMost(long some, long all) {
        return some > 0 && 2 * some >= all;
    }

    static Failure recordTooLong(long line) {
        return new Failure(line, "this record is past the limit of 4 MiB");
    }
}
