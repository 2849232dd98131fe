package kinarow.notation;

import java.util.List;
import kinarow.text.BoardFormatException.Kind;

/** What was seen in place of a board, at an offset of the input. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int offset;
    public final String reason;
    public final Kind kind;
    public final String[] choices;

    public Refusal(int offset, String reason) {
        this(offset, reason, Kind.MALFORMED);
    }

    public Refusal(int offset, String reason, Kind kind) {
        this(offset, reason, kind, List.of());
    }

    public Refusal(int offset, String reason, Kind kind, List<String> choices) {
        super(reason, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.kind = kind;
        this.choices = choices.toArray(new String[0]);
    }

    static Refusal tooLarge(int offset) {
        return new Refusal(offset, "the board is past the limit of 100x100 cells");
    }

    static Refusal secondBoard(int offset) {
        return new Refusal(offset, "this looks like a second board", Kind.SEVERAL_BOARDS);
    }
}
