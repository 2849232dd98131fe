package kinarow.cli.rows;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.Predicate;
import kinarow.cli.io.Failure;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;

/** Text as it is being cut into rows. It counts lines, and holds every format to the limits that keep memory flat. */
public final class Text {
    public static final int MOST_COLUMNS = 30_000;
    static final int LONGEST_RECORD = 4 << 20;

    private final BufferedReader reader;
    private final Predicate<Row> rows;
    private long line;
    private Row last;
    private long recordLength;
    private boolean isWanted = true;

    /** {@code rows} takes each row, and says whether it wants more. */
    public Text(Reader source, long linesAbove, Predicate<Row> rows) {
        this.rows = rows;
        line = linesAbove;
        last = Row.of(linesAbove, "");
        reader = new BufferedReader(new ProxyReader(source) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (recordLength > LONGEST_RECORD) {
                    throw new IOException("this record is past the limit of 4 MiB, or has an unclosed quote");
                }
                int count = isWanted ? in.read(buffer, offset, length) : -1;
                recordLength += count;
                return count;
            }
        });
    }

    /** Throws a {@link Failure} at the first row that cannot be cut. Those above it have been handed over. */
    public void cut(Format format) {
        try {
            format.cut(this);
        } catch (IOException e) {
            throw failure(Failure.reason(e));
        } catch (UncheckedIOException e) {
            throw failure(Failure.reason(e.getCause() == null ? new IOException(e) : e.getCause()));
        }
    }

    /** A failure at the row that is being cut. */
    Failure failure(String reason) {
        return new Failure(last.lastLine() + 1, reason);
    }

    Failure tooManyColumns() {
        return failure("this row is past the limit of " + MOST_COLUMNS + " columns");
    }

    void add(Row row) {
        if (row.fields().size() > MOST_COLUMNS) {
            throw tooManyColumns();
        }
        last = row;
        startRecord();
        isWanted = isWanted && rows.test(row);
    }

    /** What has been read so far is no longer held in memory. */
    void startRecord() {
        recordLength = 0;
    }

    @Nullable
    String readLine() throws IOException {
        line++;
        return reader.readLine();
    }

    /** The number of the line that was read last. */
    long line() {
        return line;
    }

    /** The text after that line, for a parser that counts its own lines. */
    Reader rest() {
        return reader;
    }
}
