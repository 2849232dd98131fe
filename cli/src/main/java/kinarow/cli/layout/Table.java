package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Question;
import kinarow.cli.read.Columns;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.SkipRule;
import kinarow.cli.scan.Dialect;

/**
 * The sample as one dialect cuts it.
 *
 * @param rows those that are not blank
 * @param names the names of the columns; empty if there is no header
 * @param headerStart the header's first line, or without one, that of the first row of this width
 * @param bodyStart the line after the header
 */
record Table(Dialect dialect, List<Row> rows, int width, List<String> names, int headerStart, int bodyStart) {
    /** Wide tables are mostly one-character fields, which are made only once. */
    private static final List<String> CHARACTERS =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();

    /** A row, with its first and last line in the sample. */
    record Row(int first, int last, List<String> fields) {
        boolean looksLikeComment() {
            return SkipRule.looksLikeComment(fields.get(0))
                    && (fields.size() == 1 || fields.get(0).matches("(?s)\\s*\\S+\\s.*"));
        }

        /** A spreadsheet pads a title with empty fields. */
        boolean hasOnlyFirstField() {
            return fields.stream().skip(1).allMatch(String::isBlank);
        }
    }

    /** Its width is that of most rows. */
    static Table of(Sample sample, Dialect dialect) {
        List<Row> rows = rows(sample, dialect, Math.max(0, sample.start() - 1));
        int width = GridFinder.commonest(rows.stream()
                        .filter(row -> !row.looksLikeComment())
                        .map(row -> row.fields.size())
                        .sorted(Comparator.reverseOrder()))
                .findFirst()
                .orElse(0);
        return of(dialect, rows, width);
    }

    private static Table of(Dialect dialect, List<Row> rows, int width) {
        int first = rows.stream()
                .filter(row -> row.fields.size() == width)
                .mapToInt(Row::first)
                .findFirst()
                .orElse(0);
        return new Table(dialect, rows, width, List.of(), first, first);
    }

    static Table ofArff(Sample sample, List<String> names, int headerLines) {
        return new Table(Dialect.ARFF, rows(sample, Dialect.ARFF, headerLines), names.size(), names, 0, headerLines);
    }

    /** A line whose quotes are wrong is cut on its own, so that it hides none of the rows after it. */
    private static List<Row> rows(Sample sample, Dialect dialect, int from) {
        List<Row> rows = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        Dialect.Rows taker = new Dialect.Rows() {
            @Override
            public void field(char[] text, int offset, int length) {
                fields.add(
                        length == 1 && text[offset] < 128
                                ? CHARACTERS.get(text[offset])
                                : new String(text, offset, length));
            }

            @Override
            public void end(long first, long last) {
                rows.add(new Row((int) first, (int) last, List.copyOf(fields)));
                fields.clear();
            }
        };
        for (int next = from; next < sample.lines().size(); ) {
            try {
                dialect.parse(sample.linesFrom(next), next, taker);
                next = sample.lines().size();
            } catch (Question e) {
                throw new Question(sample.lineNumber(e.line()), String.valueOf(e.getMessage()));
            } catch (Failure e) {
                int line = (int) Math.max(next, e.line());
                rows.add(new Row(line, line, dialect.fields(sample.line(line))));
                fields.clear();
                next = line + 1;
            }
        }
        rows.removeIf(row -> row.fields.stream().allMatch(String::isBlank));
        return rows;
    }

    Table withHeader(Row header, List<String> columnNames) {
        return new Table(dialect, rows, width, columnNames, header.first, header.last + 1);
    }

    /** The table as wide as its widest row, for games that have a move in each column and end early. */
    Table padded(int leastWidth) {
        int widest = rows.stream()
                .filter(row -> !row.looksLikeComment())
                .mapToInt(row -> row.fields.size())
                .reduce(leastWidth, Math::max);
        Columns all = Columns.run(0, widest);
        return of(
                dialect,
                rows.stream()
                        .map(row -> new Row(row.first, row.last, all.in(row.fields)))
                        .toList(),
                widest);
    }

    /** The fields of the rows below the header that have the table's width. */
    List<List<String>> body() {
        return rows.stream()
                .filter(row -> row.first >= bodyStart && row.fields.size() == width && !row.looksLikeComment())
                .map(Row::fields)
                .filter(fields -> !fields.equals(names))
                .toList();
    }

    /** The share of the rows that have the table's width. */
    double evenness() {
        return (double) body().size() / rows.size();
    }

    String name(int column) {
        return column < names.size() ? names.get(column) : "";
    }

    /** The columns of that name; in any letter case, if none has it exactly. */
    List<Integer> named(String name) {
        boolean hasExactly = names.contains(name);
        return IntStream.range(0, names.size())
                .filter(column ->
                        hasExactly ? name(column).equals(name) : name(column).equalsIgnoreCase(name))
                .boxed()
                .toList();
    }

    /** The column of each extra field, by its name or else its number; -1 where there is not exactly one. */
    List<Integer> extraColumns(ReadOptions options) {
        return options.extras().names().stream()
                .map(name -> named(name).isEmpty() && name.matches("\\d{1,5}")
                        ? List.of(Integer.parseInt(name) - 1)
                        : named(name))
                .map(columns -> columns.size() == 1 && columns.get(0) < width ? columns.get(0) : -1)
                .toList();
    }
}
