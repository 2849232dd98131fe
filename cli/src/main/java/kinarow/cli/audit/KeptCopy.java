package kinarow.cli.audit;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Locale;
import java.util.Queue;
import java.util.zip.GZIPOutputStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.WholeFile;
import org.apache.commons.io.input.ObservableInputStream;

/** The file of {@code --keep}. It holds the bytes that have been read until their records are judged, and copies all but the faulty lines. */
final class KeptCopy extends ObservableInputStream.Observer implements Closeable {
    private final Path name;
    private final WholeFile file;
    private final OutputStream out;
    private final Queue<ByteBuffer> waiting = new ArrayDeque<>();

    /** The line of the last byte that was passed, that byte, and whether the line is kept. */
    private long line;

    private byte previous = '\n';
    private boolean keepsLine;
    private long lastRecord;

    KeptCopy(Path name, boolean force, Input input, Terminal terminal) {
        this.name = name;
        try {
            if (!input.isUtf8()) {
                throw new IOException("--keep cannot filter UTF-16; save the input as UTF-8");
            }
            file = new WholeFile(name, force, start -> false, terminal);
            boolean zipped = name.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            out = new BufferedOutputStream(zipped ? new GZIPOutputStream(file.out()) : file.out(), 1 << 16);
            out.write(input.byteOrderMark());
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    InputStream watch(InputStream text) {
        return new ObservableInputStream(text, this);
    }

    @Override
    public void data(byte[] bytes, int from, int length) {
        waiting.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, from, from + length)));
    }

    @Override
    public void data(int next) {
        data(new byte[] {(byte) next}, 0, 1);
    }

    void add(Result result) {
        if (result.line() == lastRecord) {
            throw new Failure(lastRecord, "--keep filters whole lines, but this line holds several boards");
        } else if (result.isFaulty()) {
            keepThrough(result.line() - 1);
            pass(result.lastLine(), false);
        }
        lastRecord = result.line();
    }

    void keepThrough(long lastLine) {
        pass(lastLine, true);
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each piece wraps a whole array of its own.
    private void pass(long lastLine, boolean keeps) {
        for (ByteBuffer piece = waiting.peek(); piece != null; piece = waiting.peek()) {
            byte[] bytes = piece.array();
            int from = piece.position();
            if (startsLine(bytes[from])) {
                if (line >= lastLine) {
                    return;
                }
                line++;
                keepsLine = keeps;
            }
            int to = from;
            do {
                previous = bytes[to++];
            } while (to < bytes.length && !startsLine(bytes[to]));
            write(bytes, from, keepsLine ? to : from);
            if (!piece.position(to).hasRemaining()) {
                waiting.remove();
            }
        }
    }

    private boolean startsLine(byte next) {
        return previous == '\n' || (previous == '\r' && next != '\n');
    }

    private void write(byte[] bytes, int from, int to) {
        try {
            out.write(bytes, from, to - from);
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    void finish() {
        keepThrough(Long.MAX_VALUE);
        try {
            out.close();
            file.publish();
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
