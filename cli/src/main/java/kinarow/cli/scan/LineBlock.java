package kinarow.cli.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Some whole lines, as bytes. A line ends with LF, CRLF or CR, or at the end of the file. Only this class knows that. */
public final class LineBlock {
    /** Spare bytes after the text, so that it can be read eight at a time. */
    public static final int SLACK = 8;

    static final VarHandle EIGHT_BYTES = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    /** Takes a line's number, where its text starts and ends, and where the next line starts. */
    public interface Visitor {
        void line(long number, int from, int to, int next);
    }

    public final byte[] bytes;
    public final int start;
    public final int end;
    public final long firstLine;

    public LineBlock(byte[] bytes, int start, int end, long firstLine) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.firstLine = firstLine;
    }

    /** Where the last whole line of a stretch ends, or 0. A final CR may be half of an ending, so it does not count. */
    public static int lastEnd(byte[] bytes, int from, int to) {
        for (int at = to; at > from; at--) {
            if (bytes[at - 1] == '\n' || (bytes[at - 1] == '\r' && at < to)) {
                return at;
            }
        }
        return 0;
    }

    public void forEach(Visitor visitor) {
        long number = firstLine;
        for (int at = start; at < end; ) {
            int to = endOfLine(at);
            int next = next(to);
            visitor.line(number++, at, to, next);
            at = next;
        }
    }

    /** These lines from the one of that number on. */
    LineBlock from(long number) {
        int at = start;
        long line = firstLine;
        for (; at < end && line < number; line++) {
            at = next(endOfLine(at));
        }
        return new LineBlock(bytes, at, end, line);
    }

    public int endOfLine(int from) {
        for (int at = from; at < end; at += 8) {
            long text = (long) EIGHT_BYTES.get(bytes, at);
            long breaks = matches(text, '\n') | matches(text, '\r');
            if (breaks != 0) {
                return Math.min(end, at + Long.numberOfTrailingZeros(breaks) / 8);
            }
        }
        return end;
    }

    boolean endsLine(int at) {
        return at < end && (bytes[at] == '\n' || bytes[at] == '\r');
    }

    public int next(int endOfLine) {
        return Math.min(end, endOfLine + (bytes[endOfLine] == '\r' && bytes[endOfLine + 1] == '\n' ? 2 : 1));
    }

    public InputStream stream() {
        return new ByteArrayInputStream(bytes, start, end - start);
    }

    public String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    /** The first byte of a line that is not a space, or 0. */
    public int firstMark(int from, int to) {
        int at = from;
        while (at < to && (bytes[at] == ' ' || bytes[at] == '\t')) {
            at++;
        }
        return at < to ? bytes[at] : 0;
    }

    /** Whether a line has nothing but padding and field separators. */
    public static boolean isBlank(String line) {
        return line.chars().allMatch(c -> " \t,;\u00a0".indexOf(c) >= 0);
    }

    /** The same, with no string made of a line that starts with a letter or a digit. */
    public boolean isBlank(int from, int to) {
        int mark = firstMark(from, to);
        return (mark <= 0 || mark == ',' || mark == ';') && LineBlock.isBlank(text(from, to));
    }

    public boolean contains(char c) {
        for (int at = start; at < end; at += 8) {
            long found = matches((long) EIGHT_BYTES.get(bytes, at), c);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / 8 < end;
            }
        }
        return false;
    }

    public int count() {
        int count = 0;
        int at = start;
        long returns = 0;
        for (; at + 8 < end; at += 8) {
            long text = (long) EIGHT_BYTES.get(bytes, at);
            count += Long.bitCount(matches(text, '\n'));
            returns |= matches(text, '\r');
        }
        if (returns != 0) {
            at = start;
            count = 0;
        }
        for (; at < end; at = next(endOfLine(at))) {
            count++;
        }
        return count;
    }

    /** How many line endings a field of a table holds. */
    static int endingsIn(char[] text, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += text[at] == '\r' || (text[at] == '\n' && (at == from || text[at - 1] != '\r')) ? 1 : 0;
        }
        return count;
    }

    /** The top bit of each byte that is this character. */
    private static long matches(long text, char c) {
        long differences = text ^ (c * ONES);
        long lowBits = 0x7f * ONES;
        return ~(((differences & lowBits) + lowBits) | differences | lowBits);
    }
}
