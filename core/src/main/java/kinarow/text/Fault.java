package kinarow.text;

import java.util.List;
import kinarow.text.BoardFormatException.Kind;

/** What was seen in place of a board, at an offset of the input. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int offset;
    final String reason;
    final Kind kind;
    final String[] choices;

    Fault(int offset, String reason) {
        this(offset, reason, Kind.MALFORMED, List.of());
    }

    Fault(int offset, String reason, Kind kind, List<String> choices) {
        super(reason, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.kind = kind;
        this.choices = choices.toArray(new String[0]);
    }

    static Fault tooLarge(int offset) {
        return new Fault(offset, "the board is past the limit of 100x100 cells");
    }

    static Fault secondBoard(int offset) {
        return new Fault(offset, "this looks like a second board", Kind.SEVERAL_BOARDS, List.of());
    }

    BoardFormatException in(String text) {
        int line = 1;
        int lineStart = 0;
        for (int at = 0; at < offset; at++) {
            if (text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1))) {
                line++;
                lineStart = at + 1;
            }
        }
        return new BoardFormatException(this, line, offset - lineStart + 1);
    }

    BoardFormatException inArray() {
        return new BoardFormatException(this, 0, 0);
    }
}
