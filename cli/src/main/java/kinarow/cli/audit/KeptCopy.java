package kinarow.cli.audit;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.WholeFile;
import kinarow.cli.read.Input;

/** The file of {@code --keep}. It follows behind the audit with a stream of its own, copying all but the bad lines. */
final class KeptCopy implements Closeable {
    private final Path name;
    private final WholeFile file;
    private final OutputStream out;
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int at;
    private int end;
    private long line = 1;

    KeptCopy(Input original, Path name) {
        if (!original.isUtf8()) {
            throw new Failure("--keep cannot filter UTF-16; save the file as UTF-8");
        }
        this.name = name;
        in = original.text();
        try {
            file = new WholeFile(name);
            boolean zipped = name.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            out = new BufferedOutputStream(zipped ? new GZIPOutputStream(file.out()) : file.out(), buffer.length);
            out.write(original.byteOrderMark());
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    void leaveOut(Judge.Result result) {
        if (result.sharedLine > 0) {
            throw new Failure(result.sharedLine, "--keep filters whole lines, but this line holds several boards");
        }
        try {
            for (Judge.LineRange range : result.dropped) {
                passTo(range.first(), out);
                passTo(range.last() + 1, OutputStream.nullOutputStream());
            }
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    void finish() {
        try {
            passTo(Long.MAX_VALUE, out);
            out.close();
            file.publish();
        } catch (IOException e) {
            throw WholeFile.cannotWrite(name, e);
        }
    }

    /** Moves on to the start of a line, writing what it passes. */
    private void passTo(long target, OutputStream destination) throws IOException {
        while (line < target && fill()) {
            int from = at;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            byte ending = at < end ? buffer[at++] : 0;
            destination.write(buffer, from, at - from);
            if (ending == '\r' && fill() && buffer[at] == '\n') {
                destination.write(buffer[at++]);
            }
            line += ending == 0 ? 0 : 1;
        }
    }

    private boolean fill() throws IOException {
        if (at == end) {
            at = 0;
            end = Math.max(in.read(buffer), 0);
        }
        return at < end;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
