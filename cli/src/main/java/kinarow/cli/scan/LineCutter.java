package kinarow.cli.scan;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import kinarow.cli.io.Failure;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into {@link LineBlock} of about one size at most, handing each over as soon as it has arrived. */
public final class LineCutter {
    private final InputStream in;
    public final int size;
    private byte[] buffer;
    private int held;
    private long line;
    private boolean atEnd;
    private @Nullable LineBlock unread;

    public LineCutter(InputStream in, int size, long firstLine) {
        line = firstLine;
        this.in = in;
        this.size = size;
        buffer = new byte[size + LineBlock.SLACK];
    }

    /** Passes over so many lines. */
    public LineCutter skip(long lines) {
        long wanted = line + lines;
        LineBlock last = null;
        while (line < wanted && !atEnd) {
            last = next();
        }
        unread = last == null ? null : last.from(wanted);
        return this;
    }

    public @Nullable LineBlock next() {
        LineBlock again = unread;
        unread = null;
        while (again == null && !atEnd) {
            int before = Math.max(0, held - 1);
            readMore();
            int end = atEnd ? held : LineBlock.lastEnd(buffer, before, held);
            if (end > 0) {
                LineBlock lines = new LineBlock(buffer, 0, end, line);
                line += lines.count();
                held -= end;
                buffer = new byte[held + size + LineBlock.SLACK];
                System.arraycopy(lines.bytes, end, buffer, 0, held);
                return lines;
            }
        }
        return again;
    }

    /** The number of the line after those handed over. */
    public long nextLine() {
        return line;
    }

    /** Takes back the lines that were handed over last. */
    public void unread(LineBlock last) {
        unread = last;
    }

    /** The stream from the first line that has not been handed over. */
    public InputStream rest() {
        InputStream text = new SequenceInputStream(new ByteArrayInputStream(buffer, 0, held), in);
        return unread == null ? text : new SequenceInputStream(unread.stream(), text);
    }

    private void readMore() {
        if (held > Limits.RECORD) {
            throw Limits.recordTooLong(line);
        } else if (held + LineBlock.SLACK == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(held * 2, Limits.RECORD + size) + LineBlock.SLACK);
        }
        try {
            int read = in.read(buffer, held, Math.min(size, buffer.length - LineBlock.SLACK - held));
            atEnd = read < 0;
            held += Math.max(read, 0);
        } catch (IOException e) {
            throw new Failure(line, Failure.reason(e));
        }
    }
}
