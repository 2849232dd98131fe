package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.cli.io.Failure;

/**
 * The start of a file as one dialect cuts it.
 *
 * @param names the names of the columns; empty if there is no header
 * @param skipped how many lines come before the data
 * @param headerLines how many of those are the header
 * @param body the first rows that have the usual number of fields
 */
record Table(Dialect dialect, List<String> names, int skipped, int headerLines, int width, List<List<String>> body) {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_FIELDS = 200_000;

    static Table ofArff(Sample sample, Arff arff) {
        List<List<String>> rows = rows(sample, Dialect.ARFF, arff.lines());
        rows.removeIf(row -> row.size() != arff.names().size());
        return new Table(
                Dialect.ARFF,
                arff.names(),
                arff.lines(),
                arff.lines(),
                arff.names().size(),
                rows);
    }

    /** The table with this separator, if the file has two columns by it, or the dialect is the plain one. */
    static Optional<Table> of(Sample sample, List<String> lines, String separator, ReadOptions options) {
        Noise noise = new Noise(options);
        List<Integer> leading = noise.leading(lines);
        if (leading.isEmpty()
                || (!separator.equals(",")
                        && leading.stream().noneMatch(index -> lines.get(index).contains(separator)))) {
            return Optional.empty();
        }
        boolean padsQuotes = !separator.equals(" ")
                && lines.stream()
                        .limit(100)
                        .anyMatch(line -> line.contains(separator + " \"")
                                || line.contains("\" " + separator)
                                || line.endsWith("\" "));
        Dialect dialect = new Dialect(separator, padsQuotes, !options.isSymbol("#"));
        int solid = leading.stream()
                .filter(index -> holdsData(lines.get(index), dialect.fields(lines.get(index)), options))
                .findFirst()
                .orElse(leading.get(Math.min(1, leading.size() - 1)));
        List<List<String>> rows = rows(sample, dialect, solid);
        int width = rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
        rows.removeIf(row -> row.size() != width);
        if (width < (separator.equals(",") ? 1 : 2)) {
            return Optional.empty();
        }
        Table bare = new Table(dialect, List.of(), 0, 0, width, rows);
        for (int index = 0; index < Math.max(solid, leading.get(0) + 1); index++) {
            String line = lines.get(index);
            // NumPy writes its header as a comment.
            boolean isComment = noise.isComment(line);
            List<String> names = bare.namesIn(isComment ? line.stripLeading().substring(1) : line);
            if (((!isComment && width > 1) || index >= solid - 1) && Header.is(names, bare, options, index < solid)) {
                return Optional.of(new Table(dialect, names, index + 1, 1, width, rows));
            }
        }
        return Optional.of(bare.withoutHeader(lines, options));
    }

    /** The data then starts with the first line that has a row's fields, or could be a record. */
    Table withoutHeader(List<String> lines, ReadOptions options) {
        Noise noise = new Noise(options);
        // A spreadsheet pads a title to the table's width. Where cells may be blank, that is an empty board with a
        // name.
        boolean namesEmptyBoards = body.stream().anyMatch(row -> Collections.frequency(row, "") > 1)
                && !Limits.isMost(
                        body.stream()
                                .filter(row -> options.isSymbol(row.get(0)))
                                .count(),
                        body.size());
        int titles = 0;
        for (int index : noise.leading(lines)) {
            List<String> fields = dialect.fields(lines.get(index));
            boolean isRow = fields.size() == width
                    && (fields.stream().filter(field -> !field.isBlank()).count() > 1
                            || namesEmptyBoards
                            || options.isSymbol(fields.get(0)))
                    && !(dialect.separator().equals(" ")
                            && fields.stream().noneMatch(options::isSymbol)
                            && noise.isTitle(lines.get(index)));
            if (isRow || !noise.isTitle(lines.get(index))) {
                break;
            }
            titles = index + 1;
        }
        return new Table(dialect, List.of(), titles, 0, width, body);
    }

    /** The columns of that name; in any letter case, if none has it exactly. */
    List<Integer> named(String name) {
        return IntStream.range(0, names.size())
                .filter(column -> names.contains(name)
                        ? name(column).equals(name)
                        : name(column).equalsIgnoreCase(name))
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

    String name(int column) {
        return column < names.size() ? names.get(column) : "";
    }

    /** R leaves out the name of the index column, so a header that is one short lines up with the right-hand end. */
    private List<String> namesIn(String line) {
        List<String> fields =
                new ArrayList<>(dialect.fields(line).stream().map(String::strip).toList());
        if (fields.size() == width - 1 && (width > 2 || fields.get(0).matches("\\w+"))) {
            fields.add(body.stream().allMatch(row -> row.get(width - 1).isBlank()) ? fields.size() : 0, "");
        }
        return fields;
    }

    private static boolean holdsData(String line, List<String> fields, ReadOptions options) {
        long symbols = fields.stream()
                .filter(field -> !field.isBlank() && options.isSymbol(field))
                .count();
        long blanks = fields.stream().filter(String::isBlank).count();
        boolean hasCells = symbols > 0
                && Limits.isMost(
                        symbols + blanks,
                        Math.max(
                                options.choice().flatSizes().get(0).cells(),
                                options.columns().size()));
        boolean opensGrid = line.chars().filter(c -> c == '"').count() % 2 == 1
                && !new Noise(options).isTitle(line.substring(line.lastIndexOf('"') + 1));
        return Header.numbered(fields, options).isEmpty()
                && (hasCells
                        || opensGrid
                        || fields.stream().anyMatch(field -> field.length() > 1 && options.holdsRecord(field)));
    }

    private static List<List<String>> rows(Sample sample, Dialect dialect, int after) {
        List<List<String>> rows = new ArrayList<>();
        try {
            dialect.parse(sample.after(after), after + 1L, true, new Dialect.Rows() {
                private List<String> fields = new ArrayList<>();
                private int total;

                @Override
                public void field(char[] text, int offset, int length) {
                    fields.add(new String(text, offset, length));
                }

                @Override
                public void end(long first, long last) {
                    total += fields.size();
                    if (!fields.stream().allMatch(String::isEmpty)
                            && (fields.size() > 1 || !fields.get(0).matches("(?s)\\s*([#%].*)?"))) {
                        rows.add(fields);
                    }
                    fields = new ArrayList<>();
                    if (rows.size() == MOST_ROWS || total > MOST_FIELDS) {
                        throw new Failure("the sample is large enough");
                    }
                }
            });
        } catch (Failure e) {
            // The rows so far will do, unless there are none. Reading in earnest reports any damage.
            if (rows.isEmpty() && dialect.equals(Dialect.ARFF)) {
                throw e;
            }
        }
        return rows;
    }
}
