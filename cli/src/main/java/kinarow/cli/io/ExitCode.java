package kinarow.cli.io;

/** The exit codes that scripts rely on. */
public final class ExitCode {
    public static final int YES = 0;
    public static final int NO = 1;
    public static final int FAILED = 2;
    public static final int UNDECIDED = 3;

    private ExitCode() {}

    public static int of(boolean failed, boolean unreachable, boolean undecided) {
        return failed ? FAILED : unreachable ? NO : undecided ? UNDECIDED : YES;
    }
}
