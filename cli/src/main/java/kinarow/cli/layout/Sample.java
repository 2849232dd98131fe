package kinarow.cli.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kinarow.cli.read.SkipRule;
import kinarow.cli.scan.Limits;
import kinarow.cli.scan.LineBlock;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** The start of a file, kept so that its layout can be found before it is read in earnest. Its lines count from 0. */
public final class Sample {
    /** How many lines are looked at, not counting the comments or ARFF declarations at the top. */
    static final int MOST_LINES = 2000;

    private static final int FEWEST_LINES = 40;
    private static final int MOST_BYTES = Limits.RECORD + (1 << 16);
    private static final int ENOUGH_BYTES = 1 << 20;
    private static final Pattern TOP_LINE = Pattern.compile("(?si)|(#|%|//)(\\s.*)?|\\s*@(relation|attribute)\\s.*");

    private final long skippedLines;
    private InputStream rest;
    private byte[] bytes = new byte[1 << 16];
    private int length;
    private boolean atEnd;
    private boolean damaged;
    private final List<String> lines = new ArrayList<>();
    private final List<Integer> offsets = new ArrayList<>(List.of(0));
    private int start;

    /** The text starts after the lines of {@code --skip}. */
    public Sample(InputStream text, long skippedLines) {
        this.skippedLines = skippedLines;
        rest = CloseShieldInputStream.wrap(text);
    }

    /** Reads until there is enough to find a layout by: a megabyte, or more where lines are few. */
    void fill() {
        while ((length < ENOUGH_BYTES || lines.size() <= FEWEST_LINES) && readMore()) {
            // Each turn reads what has arrived.
        }
    }

    /** Reads what has arrived, waiting if nothing has. Returns whether there may be more. */
    boolean readMore() {
        if (atEnd || damaged || length == MOST_BYTES) {
            return false;
        } else if (length + LineBlock.SLACK == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(MOST_BYTES, length * 4) + LineBlock.SLACK);
        }
        int searched = Math.max(offsets.get(lines.size()), length - 1);
        try {
            int read = rest.read(bytes, length, bytes.length - LineBlock.SLACK - length);
            atEnd = read < 0;
            length += Math.max(read, 0);
        } catch (IOException e) {
            // The records before the damage are still judged, and reading meets it again at its own line.
            rest = new BrokenInputStream(() -> e);
            damaged = true;
        }
        int end = atEnd ? length : LineBlock.lastEnd(bytes, searched, length);
        LineBlock arrived = new LineBlock(bytes, offsets.get(lines.size()), end, lines.size());
        arrived.forEach((index, from, to, next) -> {
            if (index < start + MOST_LINES) {
                lines.add(arrived.text(from, to));
                offsets.add(next);
                start += start == index && TOP_LINE.matcher(lines.get(start)).matches() ? 1 : 0;
            }
        });
        return true;
    }

    /** The number in the file of one of the sample's lines. */
    long lineNumber(long index) {
        return skippedLines + index + 1;
    }

    /** The first whole lines, without their endings. */
    List<String> lines() {
        return lines;
    }

    /** The first line after any empty ones, comments and ARFF declarations at the top. */
    int start() {
        return start;
    }

    /** The lines from the start on that are neither blank nor like a comment. */
    IntStream content() {
        return IntStream.range(start, lines.size())
                .filter(index -> !LineBlock.isBlank(lines.get(index)) && !SkipRule.looksLikeComment(lines.get(index)));
    }

    /** The {@link #lines()} from one on. */
    InputStream linesFrom(int index) {
        return new ByteArrayInputStream(bytes, offsets.get(index), offsets.get(lines.size()) - offsets.get(index));
    }

    /** All that has been read, from a line on. It may end anywhere. */
    InputStream bytesFrom(int index) {
        return new ByteArrayInputStream(bytes, offsets.get(index), length - offsets.get(index));
    }

    /** A line, or as much as has been read of the one after the last. */
    String line(int index) {
        int from = offsets.get(index);
        return index < lines.size() ? lines.get(index) : new String(bytes, from, length - from, UTF_8);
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

    /** Whether the file has more lines than were looked at. */
    boolean hasMoreLines() {
        return lines.size() > FEWEST_LINES && !damaged && (!atEnd || offsets.get(lines.size()) < length);
    }

    /** Whether the sample is all of the file, which can then be read again and again. */
    public boolean isWholeFile() {
        return atEnd;
    }

    /** The file from the sample's start. */
    public InputStream file() {
        return atEnd ? bytesFrom(0) : new SequenceInputStream(bytesFrom(0), rest);
    }
}
