package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinarow.cli.read.QuickReader.EIGHT_BYTES;
import static kinarow.cli.read.QuickReader.ONES;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;

/** Some whole lines, as bytes. A line ends with LF, CRLF or CR, or at the end of the file. */
final class Lines {
    /** Spare bytes after the text, so that it can be read eight at a time. */
    static final int SLACK = 8;

    final byte[] bytes;
    final int start;
    final int end;
    final long firstLine;

    Lines(byte[] bytes, int start, int end, long firstLine) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.firstLine = firstLine;
    }

    static Lines of(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        return new Lines(Arrays.copyOf(bytes, bytes.length + SLACK), 0, bytes.length, 1);
    }

    /** Where the text of the line that starts here ends. */
    int endOfLine(int from) {
        for (int at = from; at < end; at += 8) {
            long text = (long) EIGHT_BYTES.get(bytes, at);
            long breaks = matches(text, '\n') | matches(text, '\r');
            if (breaks != 0) {
                return Math.min(end, at + Long.numberOfTrailingZeros(breaks) / 8);
            }
        }
        return end;
    }

    /** Where the next line starts, given where this one's text ends. */
    int next(int endOfLine) {
        return endOfLine + (bytes[endOfLine] == '\r' && bytes[endOfLine + 1] == '\n' ? 2 : 1);
    }

    InputStream stream() {
        return new ByteArrayInputStream(bytes, start, end - start);
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    boolean contains(char c) {
        for (int at = start; at < end; at += 8) {
            long found = matches((long) EIGHT_BYTES.get(bytes, at), c);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / 8 < end;
            }
        }
        return false;
    }

    /** The number of line endings. */
    int count() {
        int count = 0;
        int at = start;
        long returns = 0;
        for (; at + 8 <= end; at += 8) {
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

    /** The top bit of each byte that is this character. */
    private static long matches(long text, char c) {
        long differences = text ^ (c * ONES);
        long lowBits = 0x7f * ONES;
        return ~(((differences & lowBits) + lowBits) | differences | lowBits);
    }
}
