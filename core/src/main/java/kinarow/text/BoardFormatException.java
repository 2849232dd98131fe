package kinarow.text;

/** The text is not a board. An unreachable board is an answer, and never this. */
public final class BoardFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final int line;
    private final int column;

    BoardFormatException(Token place, String reason) {
        super("line " + place.line() + ", column " + place.column() + ": " + reason);
        this.reason = reason;
        line = place.line();
        column = place.column();
    }

    /** What was found and what was expected, without the line and column. */
    public String reason() {
        return reason;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }

    /** Counted from 1. */
    public int column() {
        return column;
    }
}
