package kinarow.cli.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into {@link Lines} of about one size at most, handing each over as soon as it has arrived. */
public final class LineCutter {
    private final InputStream in;
    private final int size;
    private byte[] buffer;
    private int held;
    private long line = 1;
    private boolean atEnd;
    private @Nullable Lines unread;

    public LineCutter(InputStream in, int size) {
        this.in = in;
        this.size = size;
        buffer = new byte[size + Lines.SLACK];
    }

    /** Passes over the first lines, and reports those of them that are not a header. */
    LineCutter skip(int lines, int headerLines, Consumer<Format.Chunk> consumer) {
        if (lines > headerLines) {
            consumer.accept(new Format.Chunk(0, entries -> entries.add(new Entry.Skipped(lines - headerLines))));
        }
        Lines last = null;
        while (line <= lines && !atEnd) {
            last = next();
        }
        unread = last == null ? null : last.from(lines + 1L);
        return this;
    }

    public @Nullable Lines next() {
        Lines again = unread;
        unread = null;
        while (again == null && !atEnd) {
            int before = Math.max(0, held - 1);
            readMore();
            int end = atEnd ? held : Lines.lastEnd(buffer, before, held);
            if (end > 0) {
                Lines lines = new Lines(buffer, 0, end, line);
                line += lines.count();
                held -= end;
                buffer = new byte[held + size + Lines.SLACK];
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
    void unread(Lines last) {
        unread = last;
    }

    /** The stream from the first line that has not been handed over. */
    InputStream rest() {
        InputStream text = new SequenceInputStream(new ByteArrayInputStream(buffer, 0, held), in);
        return unread == null ? text : new SequenceInputStream(unread.stream(), text);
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
}
