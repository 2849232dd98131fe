package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinarow.cli.read.QuickReader.EIGHT_BYTES;
import static kinarow.cli.read.QuickReader.ONES;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;

/** Some whole lines, as bytes. A line ends with LF, CRLF or CR, or at the end of the file. */
final class Lines {
    /** Spare bytes after the text, so that it can be read eight at a time. */
    private static final int SLACK = 8;

    final byte[] bytes;
    final int start;
    final int end;
    final long firstLine;

    private Lines(byte[] bytes, int start, int end, long firstLine) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.firstLine = firstLine;
    }

    static Lines of(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        return new Lines(Arrays.copyOf(bytes, bytes.length + SLACK), 0, bytes.length, 1);
    }

    /** Hands over lines as soon as they have arrived, about {@code size} bytes at a time at most. */
    static void cut(InputStream in, long firstLine, int size, Consumer<Lines> consumer) {
        long line = firstLine;
        byte[] buffer = new byte[size + SLACK];
        int held = 0;
        boolean afterReturn = false;
        for (int read = 0; read >= 0; ) {
            if (held > Limits.RECORD) {
                throw Limits.recordTooLong(line);
            } else if (held + SLACK == buffer.length) {
                buffer = Arrays.copyOf(buffer, Math.min(held * 2, Limits.RECORD + size) + SLACK);
            }
            try {
                read = in.read(buffer, held, Math.min(size, buffer.length - SLACK - held));
            } catch (IOException e) {
                throw new Failure(line, Input.reason(e));
            }
            int end = read < 0 ? held : lastLineEnd(buffer, held, held + read);
            held += Math.max(read, 0);
            if (end > 0) {
                Lines lines = new Lines(buffer, afterReturn && buffer[0] == '\n' ? 1 : 0, end, line);
                afterReturn = buffer[end - 1] == '\r';
                held -= end;
                buffer = new byte[held + size + SLACK];
                System.arraycopy(lines.bytes, end, buffer, 0, held);
                line += lines.count();
                consumer.accept(lines);
            }
        }
    }

    private static int lastLineEnd(byte[] bytes, int from, int to) {
        for (int at = to; at > from; at--) {
            if (bytes[at - 1] == '\n' || bytes[at - 1] == '\r') {
                return at;
            }
        }
        return 0;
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

    String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    /** The number of line endings. */
    private int count() {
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
