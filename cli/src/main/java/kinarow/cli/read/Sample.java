package kinarow.cli.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** The start of a file, kept so that its layout can be told before it is read in earnest. */
public final class Sample {
    private static final int MOST_BYTES = Limits.RECORD + (1 << 16);
    private static final int ENOUGH_BYTES = 1 << 20;
    private static final int MOST_LINES = 2000;

    private InputStream rest;
    private byte[] bytes = new byte[1 << 16];
    private int length;
    private boolean atEnd;
    private boolean damaged;

    public Sample(InputStream in) {
        rest = CloseShieldInputStream.wrap(in);
    }

    /** Reads until there is enough to tell a layout by: a megabyte, or more where lines are few. */
    void fill() {
        while ((length < ENOUGH_BYTES || wholeLines().count() <= 2 * Limits.LEADING_LINES) && readMore()) {
            // Each turn reads what has arrived.
        }
    }

    /** Reads what has arrived, waiting if nothing has. Returns whether there may be more. */
    boolean readMore() {
        if (atEnd || damaged || length == MOST_BYTES) {
            return false;
        } else if (length + Lines.SLACK == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(MOST_BYTES, length * 4) + Lines.SLACK);
        }
        try {
            int read = rest.read(bytes, length, bytes.length - Lines.SLACK - length);
            atEnd = read < 0;
            length += Math.max(read, 0);
        } catch (IOException e) {
            // The records before the damage are still judged, and reading meets it again at its own line.
            rest = new BrokenInputStream(e);
            damaged = true;
        }
        return true;
    }

    private Lines wholeLines() {
        return new Lines(bytes, 0, atEnd ? length : Lines.lastEnd(bytes, 0, length), 1);
    }

    List<String> lines() {
        return lines(MOST_LINES);
    }

    /** The first whole lines, without their endings. */
    List<String> lines(int most) {
        List<String> texts = new ArrayList<>();
        Lines whole = wholeLines();
        Lines first = new Lines(bytes, 0, whole.from(most).start, 1);
        first.forEach((number, from, to, next) -> texts.add(first.text(from, to)));
        return texts;
    }

    /** The sample's bytes after so many lines. It may end anywhere. */
    InputStream after(int lines) {
        int start = wholeLines().from(lines + 1L).start;
        return new ByteArrayInputStream(bytes, start, length - start);
    }

    byte[] startOfLine(int index) {
        int start = wholeLines().from(index + 1L).start;
        return Arrays.copyOfRange(bytes, start, Math.min(length, start + 100));
    }

    /** Whether the sample has more control characters than any text does. */
    boolean looksBinary() {
        int looked = Math.min(length, 8192);
        int controls = 0;
        for (int at = 0; at < looked; at++) {
            controls += bytes[at] >= 0 && bytes[at] < ' ' && "\t\r\n\f\u001b".indexOf(bytes[at]) < 0 ? 1 : 0;
        }
        return controls * 20 > looked;
    }

    /** Whether the sample is all of the file, which can then be read again and again. */
    public boolean isWholeFile() {
        return atEnd;
    }

    /** The file from its start. */
    public InputStream file() {
        return atEnd ? after(0) : new SequenceInputStream(after(0), rest);
    }
}
