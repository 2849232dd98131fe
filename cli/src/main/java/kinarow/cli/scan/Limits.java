package kinarow.cli.scan;

import kinarow.cli.io.Failure;

/** The limits on a file, which keep memory flat. All are far above what a 100x100 board needs. */
public final class Limits {
    public static final int RECORD = 4 << 20;
    public static final int COLUMNS = 30_000;
    public static final int NESTING = 200;

    private Limits() {}

    public static Failure recordTooLong(long line) {
        return new Failure(line, "this record is past the limit of 4 MiB");
    }
}
