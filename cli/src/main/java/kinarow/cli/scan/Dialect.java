package kinarow.cli.scan;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import kinarow.cli.io.Failure;

/**
 * How a table's text is cut into fields.
 *
 * @param padsQuotes whether there are spaces outside quotes, which needs FastCSV's slower parser
 */
public record Dialect(String separator, boolean padsQuotes, boolean hasComments) {
    public static final Dialect ARFF = new Dialect("ARFF", false, false);

    /** Takes the fields of each row, then the row's lines. */
    public interface Rows {
        void field(char[] text, int offset, int length);

        /** Comes before a quoted field that has line endings in it, with the line on which it starts. */
        default void fieldOverLines(String field, long line) {}

        void end(long first, long last);
    }

    /** Throws a {@link Failure} at the first row that cannot be cut. */
    public void parse(InputStream text, long firstLine, Rows rows) {
        if (equals(ARFF)) {
            Arff.parse(text, firstLine, rows);
            return;
        }
        Handler handler = new Handler(firstLine, rows);
        try {
            for (Boolean ignored : builder(false, hasComments).build(handler, text)) {
                rows.end(handler.first(), handler.first() + handler.lineEndings);
            }
        } catch (UncheckedIOException | CsvParseException e) {
            // The parser wraps what a row's taker throws.
            if (e.getCause() instanceof Failure failure) {
                throw failure;
            }
            throw new Failure(handler.first(), reason(e));
        }
    }

    /** The fields of a line on its own, whatever its quotes do. */
    public List<String> fields(String line) {
        try {
            List<String> fields = new ArrayList<>(
                    builder(true, false).ofSingleCsvRecord(line + "\n").getFields());
            fields.removeIf(field -> field.isEmpty() && separator.equals(" "));
            return fields;
        } catch (CsvParseException e) {
            return List.of(line);
        }
    }

    private CsvReader.CsvReaderBuilder builder(boolean lenient, boolean comments) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(comments ? CommentStrategy.READ : CommentStrategy.NONE)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padsQuotes)
                .allowUnclosedQuote(lenient)
                .maxBufferSize(Limits.RECORD);
    }

    private static String reason(RuntimeException e) {
        String message = String.valueOf(e.getMessage());
        if (e.getCause() instanceof IOException cause) {
            return Failure.reason(cause);
        } else if (message.contains("buffer size")) {
            return "this row is past the limit of 4 MiB, or has an unclosed quote";
        } else if (message.contains("after closing quote")) {
            return "this row has an unclosed quote, or text after a closing one";
        }
        return message.contains("Unclosed") ? "this row has an unclosed quote" : message;
    }

    public String describe() {
        return switch (separator.charAt(0)) {
            case ',' -> "table with commas";
            case ';' -> "table with semicolons";
            case '\t' -> "table with tabs";
            case ' ' -> "table with spaces";
            default -> "ARFF table";
        };
    }

    /** Passes fields on, with runs of separating spaces counted once, and keeps a row within the limits. */
    private final class Handler extends AbstractBaseCsvCallbackHandler<Boolean> {
        private final long firstLine;
        private final Rows rows;
        private final boolean spaced = separator.equals(" ");
        private int count;
        private int length;
        private int lineEndings;

        Handler(long firstLine, Rows rows) {
            this.firstLine = firstLine;
            this.rows = rows;
        }

        long first() {
            return firstLine - 1 + getStartingLineNumber();
        }

        @Override
        protected void handleBegin(long line) {
            count = 0;
            length = 0;
            lineEndings = 0;
        }

        @Override
        protected void handleField(int index, char[] text, int offset, int size, boolean quoted) {
            length += size + 1;
            if (length > Limits.RECORD) {
                throw Limits.recordTooLong(first());
            } else if (size > 0 || quoted || !spaced) {
                if (++count > Limits.COLUMNS) {
                    throw new Failure(first(), "this row is past the limit of " + Limits.COLUMNS + " columns");
                }
                int endings = quoted ? LineBlock.endingsIn(text, offset, offset + size) : 0;
                if (endings > 0) {
                    rows.fieldOverLines(new String(text, offset, size), first() + lineEndings);
                    lineEndings += endings;
                }
                rows.field(text, offset, size);
            }
        }

        /** It may be a row all the same. Taken on its own, a comment's stray quote cannot swallow the next lines. */
        @Override
        protected void handleComment(char[] text, int offset, int size) {
            fields("#" + new String(text, offset, size))
                    .forEach(field -> rows.field(field.toCharArray(), 0, field.length()));
        }

        @Override
        protected Boolean buildRecord() {
            return true;
        }
    }
}
