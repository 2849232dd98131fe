package kinarow.cli.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinarow.cli.io.Failure;
import org.apache.commons.io.input.BrokenInputStream;

/**
 * The start of a file, from which its layout is found.
 *
 * @param rest what follows it; if reading failed, this fails in the same way, so that the records above are still
 *     judged
 */
@SuppressWarnings("ArrayRecordComponent")
public record Start(long linesAbove, byte[] bytes, String text, boolean isWholeFile, InputStream rest) {
    public static final int MOST_ROWS = 2000;
    private static final int MOST_BYTES = 1 << 20;

    /** The first rows in some format, and the failure that ended them, if any. */
    public record Cut(Format format, List<Row> rows, Optional<Failure> failure) {}

    /** Before anything is read. */
    public static Start of(InputStream file) {
        return new Start(0, new byte[0], "", false, new BufferedInputStream(file));
    }

    /** Passes over a line above the start. */
    public Start skipLine() throws IOException {
        int next = rest.read();
        while (next >= 0 && next != '\n' && next != '\r') {
            next = rest.read();
        }
        if (next == '\r') {
            rest.mark(1);
            int after = rest.read();
            if (after != '\n') {
                rest.reset();
            }
        }
        return new Start(linesAbove + 1, bytes, text, next < 0, rest);
    }

    /** Reads on: as much as a layout is found from, or only to the end of the line, waiting for no more. */
    public Start read(boolean oneLine) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        all.writeBytes(bytes);
        byte[] piece = new byte[oneLine ? 1 : 8192];
        InputStream after = rest;
        int count = 0;
        try {
            while (count >= 0 && all.size() < MOST_BYTES && !(oneLine && piece[0] == '\n')) {
                count = rest.read(piece);
                all.write(piece, 0, Math.max(0, count));
            }
        } catch (IOException e) {
            after = new BrokenInputStream(() -> e);
        }
        return new Start(linesAbove, all.toByteArray(), all.toString(UTF_8), count < 0, after);
    }

    /** The first rows, up to so many besides empty ones and comments. */
    public Cut cut(Format format, int mostWithText) {
        List<Row> withText = new ArrayList<>();
        return cut(format, row -> {
            if (!row.isBlank() && !Remarks.isComment(row.text())) {
                withText.add(row);
            }
            return withText.size() < mostWithText;
        });
    }

    /** The rows up to the first after which no more are wanted. */
    public Cut cut(Format format, Predicate<Row> wantsMore) {
        List<Row> rows = new ArrayList<>();
        Predicate<Row> taker = row -> {
            // A wide table has very many fields but few values, and each format's rows are kept.
            List<String> shared = row.fields().stream().map(String::intern).toList();
            Row kept = new Row(row.line(), row.lastLine(), row.names(), shared);
            rows.add(kept);
            return rows.size() < MOST_ROWS && wantsMore.test(kept);
        };
        try {
            new Text(
                            new StringReader(text),
                            linesAbove,
                            row -> format.split(row).stream().allMatch(taker))
                    .cut(format);
            return new Cut(format, rows, Optional.empty());
        } catch (Failure e) {
            return new Cut(format, rows, Optional.of(e));
        }
    }

    /** The whole file below the lines that were passed over. The start is kept, so it need be read only once. */
    public InputStream file() {
        return new SequenceInputStream(new ByteArrayInputStream(bytes), rest);
    }
}
