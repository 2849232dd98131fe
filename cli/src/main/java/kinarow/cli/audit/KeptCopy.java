package kinarow.cli.audit;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import java.util.zip.GZIPOutputStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.WholeFile;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.LineCutter;
import org.jspecify.annotations.Nullable;

/** The file of {@code --keep}. It follows behind the audit with a stream of its own, copying all but the bad lines. */
final class KeptCopy implements Closeable {
    private final Path name;
    private final Input original;
    private final WholeFile file;
    private final OutputStream out;
    private final LineCutter cutter;
    private final Queue<ChunkResult.LineRange> dropped = new ArrayDeque<>();
    private @Nullable LineBlock ahead;

    KeptCopy(Path source, Audit.Keep keep) throws IOException {
        name = keep.name();
        original = Input.of(source);
        cutter = new LineCutter(original.text(), 1 << 16, 1);
        try {
            if (!original.isUtf8()) {
                throw new IOException("--keep cannot filter UTF-16; save the input as UTF-8");
            }
            file = new WholeFile(name, keep.force(), start -> false, keep.terminal());
            boolean zipped = name.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            out = new BufferedOutputStream(zipped ? new GZIPOutputStream(file.out()) : file.out(), 1 << 16);
            out.write(original.byteOrderMark());
        } catch (IOException e) {
            original.close();
            throw WholeFile.cannotWrite(name, e);
        }
    }

    void leaveOut(ChunkResult result) {
        if (result.sharedLine > 0) {
            throw new Failure(result.sharedLine, "--keep filters whole lines, but this line holds several boards");
        } else if (!result.dropped.isEmpty()) {
            dropped.addAll(result.dropped);
            copyBefore(result.dropped.get(0).first());
        }
    }

    void finish() {
        copyBefore(Long.MAX_VALUE);
        try {
            out.close();
            file.publish();
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    /** Copies the pieces of the file that end before a line. Every verdict up to there is known. */
    private void copyBefore(long line) {
        for (ahead = ahead == null ? cutter.next() : ahead;
                ahead != null && cutter.nextLine() <= line;
                ahead = cutter.next()) {
            byte[] bytes = ahead.bytes;
            ahead.forEach((number, from, to, next) -> copy(number, bytes, from, next));
        }
    }

    private void copy(long line, byte[] bytes, int from, int to) {
        while (!dropped.isEmpty() && dropped.element().last() < line) {
            dropped.remove();
        }
        try {
            if (dropped.isEmpty() || dropped.element().first() > line) {
                out.write(bytes, from, to - from);
            }
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (original) {
            file.close();
        }
    }
}
