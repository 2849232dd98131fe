package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.cli.io.Failure;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The start of a file, kept so that its layout can be told before it is read in earnest. Lines count from 0 here. */
final class Head {
    private static final int MOST_BYTES = Limits.RECORD + (1 << 16);
    private static final int MOST_LINES = 100_000;

    private final InputStream in;
    private final List<Integer> starts = new ArrayList<>(List.of(0));
    private byte[] bytes = new byte[1 << 16];
    private int length;
    private int scanned;
    private int ended;
    private boolean atEnd;

    Head(InputStream in) {
        this.in = in;
    }

    /** A line without its ending, waiting for it if need be; null past the end of the file or of the head. */
    @Nullable
    String line(int index) {
        while (ended <= index && index < MOST_LINES && (scan() || readMore())) {
            // Each turn finds one more line or reads more bytes.
        }
        if (index >= starts.size() || (index >= ended && (!atEnd || starts.get(index) == length))) {
            return null;
        }
        int start = starts.get(index);
        int end = index + 1 < starts.size() ? starts.get(index + 1) : length;
        while (end > start && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
            end--;
        }
        return new String(bytes, start, end - start, UTF_8);
    }

    private boolean scan() {
        for (; scanned < length; scanned++) {
            if (bytes[scanned] == '\n' && scanned > 0 && bytes[scanned - 1] == '\r') {
                starts.set(ended, scanned + 1);
            } else if (bytes[scanned] == '\n' || bytes[scanned] == '\r') {
                starts.add(++scanned);
                ended++;
                return true;
            }
        }
        return false;
    }

    private boolean readMore() {
        if (atEnd || length == MOST_BYTES) {
            return false;
        } else if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(MOST_BYTES, length * 4));
        }
        try {
            int read = in.read(bytes, length, bytes.length - length);
            atEnd = read < 0;
            length += Math.max(read, 0);
            return !atEnd;
        } catch (IOException e) {
            while (scan()) {
                // Counts the lines that came before the damage.
            }
            throw new Failure(ended + 1L, Input.reason(e));
        }
    }

    /** Whether the head holds the whole file. */
    boolean isWholeFile() {
        while (readMore()) {
            // Fills the head.
        }
        return atEnd;
    }

    /** Whether the file has nothing at or after a line that {@link #line} found missing. */
    boolean endsBefore(int index) {
        return atEnd && start(index) == length;
    }

    /** The first character from a line on that is not white space, or 0. It works for lines too long to hold. */
    char firstCharacter(int index) {
        for (int at = start(index); at < length; at++) {
            if ((bytes[at] & 0xff) > ' ') {
                return (char) bytes[at];
            }
        }
        return 0;
    }

    /** Whether the text stands anywhere in what has been read. */
    boolean mentions(String text) {
        return new String(bytes, 0, length, ISO_8859_1).contains(text);
    }

    /** Whether the bytes read so far have more control characters than any text does. */
    boolean looksBinary() {
        int looked = Math.min(length, 8192);
        int controls = 0;
        for (int at = 0; at < looked; at++) {
            controls += bytes[at] >= 0 && bytes[at] < ' ' && "\t\r\n\f\u001b".indexOf(bytes[at]) < 0 ? 1 : 0;
        }
        return controls * 20 > looked;
    }

    /** The head's bytes from a line on. */
    InputStream sampleFrom(int index) {
        isWholeFile();
        return held(index);
    }

    /** The whole file from a line on. After this, the head must not be used. */
    InputStream fileFrom(int index) {
        return atEnd ? held(index) : new SequenceInputStream(held(index), CloseShieldInputStream.wrap(in));
    }

    private InputStream held(int index) {
        int start = start(index);
        return new ByteArrayInputStream(bytes, start, length - start);
    }

    private int start(int index) {
        if (index > 0) {
            line(index);
        }
        return starts.get(Math.min(index, starts.size() - 1));
    }
}
