package kinarow.cli.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import kinarow.cli.io.Failure;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into {@link Lines} of about one size at most, handing each over as soon as it has arrived. */
final class LineCutter {
    private final InputStream in;
    private final int size;
    private byte[] buffer;
    private int held;
    private long line;
    private boolean afterReturn;
    private boolean atEnd;

    LineCutter(InputStream in, long firstLine, int size) {
        this.in = in;
        this.size = size;
        line = firstLine;
        buffer = new byte[size + Lines.SLACK];
    }

    @Nullable
    Lines next() {
        while (!atEnd) {
            int before = held;
            readMore();
            int end = atEnd ? held : lastLineEnd(before);
            if (end > 0) {
                Lines lines = new Lines(buffer, afterReturn && buffer[0] == '\n' ? 1 : 0, end, line);
                afterReturn = buffer[end - 1] == '\r';
                line += lines.count();
                held -= end;
                buffer = new byte[held + size + Lines.SLACK];
                System.arraycopy(lines.bytes, end, buffer, 0, held);
                return lines;
            }
        }
        return null;
    }

    /** The stream again, from the start of the lines that were handed over last. */
    InputStream rewind(Lines last) {
        InputStream text = new ByteArrayInputStream(last.bytes, last.start, last.end + held - last.start);
        return atEnd ? text : new SequenceInputStream(text, in);
    }

    private void readMore() {
        if (held > Limits.RECORD) {
            throw Limits.recordTooLong(line);
        } else if (held + Lines.SLACK == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(held * 2, Limits.RECORD + size) + Lines.SLACK);
        }
        try {
            int read = in.read(buffer, held, Math.min(size, buffer.length - Lines.SLACK - held));
            atEnd = read < 0;
            held += Math.max(read, 0);
        } catch (IOException e) {
            throw new Failure(line, Input.reason(e));
        }
    }

    private int lastLineEnd(int from) {
        for (int at = held; at > from; at--) {
            if (buffer[at - 1] == '\n' || buffer[at - 1] == '\r') {
                return at;
            }
        }
        return 0;
    }
}
