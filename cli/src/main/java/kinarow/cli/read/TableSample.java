package kinarow.cli.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The first rows of a file, cut by one dialect.
 *
 * @param rows the rows, comments included
 * @param attributes the column names of an ARFF file; otherwise empty
 * @param width the usual number of fields
 */
record TableSample(Dialect dialect, List<Row> rows, List<String> attributes, int width) {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_FIELDS = 100_000;

    /** {@code line} counts from 0, as in {@link Head}. */
    record Row(int line, List<String> fields, boolean isComment) {
        String field(int column) {
            return column < fields.size() ? fields.get(column) : "";
        }

        boolean isBlank() {
            return fields.stream().allMatch(String::isBlank);
        }
    }

    static TableSample of(Head head, String separator, ReadOptions options) {
        List<String> attributes = new ArrayList<>();
        int from = readArffHeader(head, attributes);
        boolean apostrophes = false;
        boolean padsQuotes = false;
        for (int number = from; number < from + 100 && head.line(number) != null; number++) {
            String line = String.valueOf(head.line(number));
            apostrophes |= from > 0 && line.contains("'") && !line.startsWith("%");
            padsQuotes |= !separator.equals(" ")
                    && (line.contains(separator + " \"") || line.contains("\" " + separator) || line.endsWith("\" "));
        }
        char comment = from > 0 || options.reader().meaning("#").isPresent() ? '%' : '#';
        Dialect dialect = new Dialect(separator, apostrophes ? '\'' : '"', comment, padsQuotes);
        List<Row> rows = read(head, from, dialect, options);
        // Titles have one field, so they do not vote. Among equally common widths, the widest wins.
        List<Integer> widths = rows.stream()
                .filter(row ->
                        !row.isComment() && !row.isBlank() && row.fields().size() > 1)
                .map(row -> -row.fields().size())
                .sorted()
                .toList();
        return new TableSample(
                dialect,
                rows,
                attributes,
                Probe.commonest(widths, width -> -width).orElse(1));
    }

    /** The rows that could be records. */
    List<Row> filled() {
        return rows.stream().filter(row -> !row.isComment() && !row.isBlank()).toList();
    }

    private static List<Row> read(Head head, int start, Dialect dialect, ReadOptions options) {
        List<Row> rows = new ArrayList<>();
        int fields = 0;
        for (int from = start, faults = 0; faults < Limits.LEADING_LINES && head.line(from) != null; faults++) {
            RowHandler handler = new RowHandler(dialect, from, options);
            try {
                for (Row row : dialect.open(head.sampleFrom(from), handler, true)) {
                    rows.add(row);
                    fields += row.fields().size();
                    if (rows.size() >= MOST_ROWS || fields > MOST_FIELDS) {
                        return rows;
                    }
                }
                return head.isWholeFile() || rows.size() < 2 ? rows : rows.subList(0, rows.size() - 1);
            } catch (CsvParseException e) {
                // A title may have stray quotes. If this is damage to the data, reading in earnest reports it.
                from += (int) handler.line();
                rows.add(new Row(from - 1, List.of(String.valueOf(head.line(from - 1))), false));
            }
        }
        return rows;
    }

    /** Returns the line after {@code @data}, or 0 if the file is not ARFF. */
    private static int readArffHeader(Head head, List<String> attributes) {
        for (int number = 0; head.line(number) != null; number++) {
            String line = String.valueOf(head.line(number)).strip().toLowerCase(Locale.ROOT);
            if (line.startsWith("@data") && !attributes.isEmpty()) {
                return number + 1;
            } else if (line.startsWith("@attribute")) {
                attributes.add(line.replaceFirst("@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*", "$1$2$3"));
            } else if (!line.isEmpty()
                    && !line.startsWith("%")
                    && !line.startsWith("@")
                    && number > Limits.LEADING_LINES) {
                break;
            }
        }
        attributes.clear();
        return 0;
    }

    private static final class RowHandler extends Dialect.Handler<Row> {
        private final Dialect dialect;
        private final int from;
        private final ReadOptions options;
        private List<String> fields = new ArrayList<>();
        private boolean isComment;

        RowHandler(Dialect dialect, int from, ReadOptions options) {
            super(dialect);
            this.dialect = dialect;
            this.from = from;
            this.options = options;
        }

        @Override
        void begin() {
            fields = new ArrayList<>();
            isComment = false;
        }

        @Override
        void field(char[] text, int offset, int size, boolean quoted) {
            fields.add(new String(text, offset, Math.min(size, 200_000)));
            isComment |= count == 0 && !quoted && Preamble.isComment(fields.get(0) + " ", options);
        }

        /** A comment may be a header, as NumPy writes one. */
        @Override
        protected void handleComment(char[] text, int offset, int size) {
            String comment = new String(text, offset, Math.min(size, 200_000));
            fields = List.of(
                    (dialect.separator().equals(" ") ? comment.strip() : comment).split(dialect.separator(), -1));
            isComment = true;
        }

        @Override
        protected Row buildRecord() {
            return new Row((int) line() - 1 + from, fields, isComment);
        }
    }
}
