package kinarow.cli.read;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.InputStream;
import kinarow.cli.io.Failure;

/**
 * How a table's text is cut into fields.
 *
 * @param padsQuotes whether there are spaces outside quotes, which needs FastCSV's slower parser
 */
record Dialect(String separator, char quote, char comment, boolean padsQuotes) {
    /** Takes a row's fields, with runs of separating spaces counted once, and keeps the row within the limits. */
    abstract static class Handler<T> extends AbstractBaseCsvCallbackHandler<T> {
        private final boolean spaced;
        int count;
        private int length;
        private int lineBreaks;

        Handler(Dialect dialect) {
            spaced = dialect.separator.equals(" ");
        }

        abstract void begin();

        abstract void field(char[] text, int offset, int size, boolean quoted);

        @Override
        protected final void handleBegin(long line) {
            count = 0;
            length = 0;
            lineBreaks = 0;
            begin();
        }

        @Override
        protected final void handleField(int index, char[] text, int offset, int size, boolean quoted) {
            length += size + 1;
            if (length > Limits.RECORD) {
                throw Limits.recordTooLong(0);
            } else if (count == Limits.COLUMNS) {
                throw new Failure("this row is past the limit of " + Limits.COLUMNS + " columns");
            }
            for (int at = offset; quoted && at < offset + size; at++) {
                boolean afterReturn = at > offset && text[at - 1] == '\r';
                lineBreaks += text[at] == '\r' || (text[at] == '\n' && !afterReturn) ? 1 : 0;
            }
            if (size > 0 || quoted || !spaced) {
                field(text, offset, size, quoted);
                count++;
            }
        }

        long line() {
            return getStartingLineNumber();
        }

        int lineBreaks() {
            return lineBreaks;
        }
    }

    /** A lenient reader lets the text end inside quotes, as the start of a longer file may. */
    <T> CsvReader<T> open(InputStream in, Handler<T> handler, boolean lenient) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .commentCharacter(comment)
                .commentStrategy(CommentStrategy.READ)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padsQuotes)
                .allowUnclosedQuote(lenient)
                .maxBufferSize(Limits.RECORD)
                .build(handler, in);
    }

    String describe() {
        return switch (separator.charAt(0)) {
            case ',' -> "commas";
            case ';' -> "semicolons";
            case '\t' -> "tabs";
            default -> "spaces";
        };
    }
}
