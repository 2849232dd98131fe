package kinarow.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** A file or standard input as a stream of UTF-8, unzipped and without its byte-order mark. */
public final class Input implements Closeable {

    private final long size;
    private final boolean live;
    private final @Nullable ByteOrderMark mark;
    private final InputStream text;
    private long bytesRead;
    private @Nullable Runnable beforeWaiting;

    private Input(InputStream in, long size, boolean live) throws IOException {
        this.size = size;
        this.live = live;

        PushbackInputStream start = new PushbackInputStream(watched(in), 2);
        byte[] magic = start.readNBytes(2);
        start.unread(magic);
        boolean zipped = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(zipped ? unzipped(start) : start)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        mark = marked.getBOM();
        text = isUtf8()
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get();
    }

    /** Unlike the JDK's, this stream does not pass over a damaged later member in silence. */
    private static InputStream unzipped(InputStream in) throws IOException {
        try {
            return new ProxyInputStream(GzipCompressorInputStream.builder()
                    .setInputStream(new BufferedInputStream(in, 1 << 16))
                    .setDecompressConcatenated(true)
                    .get()) {
                @Override
                protected void handleIOException(IOException e) throws IOException {
                    throw gzipFault(e);
                }
            };
        } catch (IOException e) {
            throw gzipFault(e);
        }
    }

    private static IOException gzipFault(IOException e) {
        String reason = Failure.reason(e);
        boolean isCutOff = e instanceof EOFException || reason.contains("Truncated") || reason.contains("Premature");
        return new IOException(isCutOff ? "the gzip data is cut off" : "the gzip data is damaged: " + reason, e);
    }

    public static Input of(Path file) throws IOException {
        file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder, not a file");
        }
        // Unlike a channel, this stream can be asked what is available on a pipe.
        InputStream in = new FileInputStream(file.toFile());
        try {
            return new Input(in, Files.isRegularFile(file) ? Files.size(file) : 0, false);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    public static Input live(InputStream standardInput) throws IOException {
        return new Input(standardInput, 0, true);
    }

    /** Reads a stream that should be short. More than {@code longest} characters come back only if it is not. */
    public static String shortText(InputStream in, int longest) {
        try {
            return new String(live(in).text.readNBytes(4 * longest + 4), UTF_8);
        } catch (IOException e) {
            throw new Failure("cannot read standard input: " + Failure.reason(e));
        }
    }

    public InputStream text() {
        return text;
    }

    /** Whether another program may be waiting for each answer before it writes more. */
    public boolean isLive() {
        return live;
    }

    public boolean isUtf8() {
        return mark == null || mark.equals(ByteOrderMark.UTF_8);
    }

    public byte[] byteOrderMark() {
        return mark == null ? new byte[0] : mark.getBytes();
    }

    /** How much of the file has been read, from 0 to 1; NaN if its size is not known. */
    public double share() {
        return size == 0 ? Double.NaN : (double) bytesRead / size;
    }

    /** Runs the action whenever reading is about to wait for more input. */
    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
    }

    @Override
    public void close() throws IOException {
        if (!live) {
            text.close();
        }
    }

    private InputStream watched(InputStream file) {
        return new FilterInputStream(file) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                if (beforeWaiting != null && file.available() == 0) {
                    beforeWaiting.run();
                }
                int read = file.read(buffer, offset, length);
                bytesRead += Math.max(read, 0);
                return read;
            }
        };
    }
}
