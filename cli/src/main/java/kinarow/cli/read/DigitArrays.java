package kinarow.cli.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * Takes arrays of single digits straight from the bytes that a parser is reading. A large board has hundreds of cells,
 * and making a token of each would be most of the work. Any other array, and any fault, is left to the parser.
 */
final class DigitArrays {
    private static final int DEEPEST = 3;

    private final byte[] bytes;
    private final int start;
    private final int end;
    private byte[] text = new byte[0];
    private int length;

    /** The parser must have been given just this stretch, and no other thread may be using it. */
    DigitArrays(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
    }

    /** If such an array has just opened, moves the parser to its end and returns its text without spaces. */
    Entry.@Nullable Text take(JsonParser parser, long line) {
        int from = start + (int) parser.currentTokenLocation().getByteOffset();
        int to = parser.streamReadContext().getNestingDepth() + DEEPEST > Limits.NESTING ? -1 : copy(from);
        if (to < 0) {
            return null;
        }
        // A parser cannot seek, but it passes quickly over spaces.
        byte[] saved = Arrays.copyOfRange(bytes, from, to);
        Arrays.fill(bytes, from + 1, to - 1, (byte) ' ');
        parser.skipChildren();
        System.arraycopy(saved, 0, bytes, from, saved.length);
        return new Entry.Text(line, line, Arrays.copyOf(text, length + Lines.SLACK), 0, length, false);
    }

    /** Returns where the array ends, or -1. */
    private int copy(int from) {
        int count = 0;
        int depth = 0;
        boolean expectsValue = true;
        for (int at = from; at < end && depth <= DEEPEST; at++) {
            byte c = bytes[at];
            if (c == ' ') {
                continue;
            } else if (expectsValue ? c == '[' : c == ']') {
                depth += expectsValue ? 1 : -1;
            } else if (expectsValue ? c >= '0' && c <= '9' : c == ',') {
                expectsValue = !expectsValue;
            } else if (!(expectsValue && c == '-' && bytes[at + 1] == '1')) {
                return -1;
            }
            text = count == text.length ? Arrays.copyOf(text, 2 * count + 64) : text;
            text[count++] = c;
            if (depth == 0) {
                length = count;
                return at + 1;
            }
        }
        return -1;
    }
}
