package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.read.Columns;
import kinarow.cli.read.ReadOptions;
import kinarow.internal.Prose;

/** Finds the row that may name a table's columns, and says what names show about where the record is. */
final class Header {
    private static final Pattern NO_RECORD = Pattern.compile("(?i)target|class|label|index|idx|id|unnamed: 0");
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,5})(\\D*)");
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");

    private Header() {}

    /**
     * The table under its likeliest header: a row with a name that the options ask for, the first full row, or the row
     * above that. Whether it is a record after all can be told only once some have been read.
     */
    static Optional<Table> find(Table table, ReadOptions options) {
        List<Table.Row> top =
                table.rows().stream().limit(OtherLines.MOST_TITLES + 1).toList();
        List<Table.Row> likely = new ArrayList<>();
        top.stream().filter(row -> asksFor(options, names(row, table))).forEach(likely::add);
        IntStream.range(0, top.size())
                .filter(at -> top.get(at).fields().size() == table.width()
                        && !top.get(at).looksLikeComment()
                        && (table.width() == 1
                                ? isLastAboveRecords(top, at, options)
                                : !top.get(at).hasOnlyFirstField()))
                .findFirst()
                .ifPresent(at -> likely.addAll(List.of(top.get(at), top.get(Math.max(0, at - 1)))));
        return likely.stream()
                .map(row -> table.withHeader(row, names(row, table)))
                .filter(named ->
                        named.names().size() == table.width() && (asksFor(options, named.names()) || areNames(named)))
                .findFirst();
    }

    /** In a table of one column a title is a full row too. The name is the one that the records follow. */
    private static boolean isLastAboveRecords(List<Table.Row> top, int at, ReadOptions options) {
        return top.stream()
                .skip(at + 1)
                .limit(1)
                .allMatch(row -> !Prose.is(row.fields().get(0), options.kind()::isItem)
                        || !row.fields().get(0).matches("[A-Za-z_ ]+"));
    }

    /** Whether the options call a column by one of these names. A number may be a column's place instead. */
    static boolean asksFor(ReadOptions options, List<String> names) {
        return names.stream()
                .anyMatch(name -> options.key().equalsIgnoreCase(name)
                        || (options.extras().indexOf(name) >= 0 && !name.matches("\\d+")));
    }

    /** NumPy writes its header as a comment. R leaves out the index column's name, and a row may end in a separator. */
    private static List<String> names(Table.Row row, Table table) {
        List<String> names =
                new ArrayList<>(row.fields().stream().map(String::strip).toList());
        if (row.looksLikeComment()) {
            names.set(0, names.get(0).substring(1).strip());
            names.removeIf(name -> name.isEmpty() && table.dialect().separator().equals(" "));
        }
        if (names.size() == table.width() - 1
                && (names.size() > 1 || String.join("", names).matches("[A-Za-z_]\\w*"))) {
            boolean endsBlank = table.body().stream()
                    .allMatch(fields -> fields.get(table.width() - 1).isBlank());
            names.add(endsBlank ? names.size() : 0, "");
        }
        return names;
    }

    /** Names mostly differ from each other and from the values below them, and are numbers only where they count. */
    private static boolean areNames(Table table) {
        List<String> names = table.names();
        List<String> filled = names.stream().filter(name -> !name.isEmpty()).toList();
        List<List<String>> body = table.body();
        boolean repeatsValue = IntStream.range(0, names.size())
                .filter(column -> names.get(column).length() > 1
                        && !NUMBER.matcher(names.get(column)).matches())
                .anyMatch(column ->
                        body.stream().anyMatch(row -> row.get(column).strip().equals(names.get(column))));
        return 2 * Set.copyOf(filled).size() > filled.size()
                && !repeatsValue
                && (names.stream().noneMatch(name -> NUMBER.matcher(name).matches()) || count(names));
    }

    /** Whether the names that are numbers count up from 0 or 1, as pandas' own do. */
    static boolean count(List<String> names) {
        List<String> numbers =
                names.stream().filter(name -> NUMBER.matcher(name).matches()).toList();
        int base = numbers.contains("0") ? 0 : 1;
        return (numbers.size() > 1 || (numbers.size() == 1 && names.lastIndexOf("") == 0))
                && IntStream.range(0, numbers.size())
                        .allMatch(at -> numbers.get(at).equals(String.valueOf(base + at)));
    }

    /** Whether a column's name says that it is no part of the record. pandas gives its index no name. */
    static boolean rulesOut(Table table, int column) {
        return NO_RECORD.matcher(table.name(column)).matches()
                || (column == 0 && table.names().size() > 1 && table.name(0).isEmpty());
    }

    /** What the names of cell columns have in common: {@code V1} and {@code V12}, or {@code TL} and {@code BR}. */
    static String pattern(String name) {
        return name.replaceAll("\\d+", "0").replaceAll("[a-z]", "a").replaceAll("[A-Z]", "A");
    }

    /** The columns whose names are exactly the cells of one board of the game, {@code a1} and so on. */
    static Optional<Columns> placed(List<String> names, GameChoice choice) {
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < names.size(); column++) {
            columns.merge(names.get(column).toLowerCase(Locale.ROOT), column, (first, second) -> -1);
        }
        for (Size size : choice.flatSizes()) {
            Board board = Board.empty(size.width(), size.height());
            List<Integer> numbers = IntStream.range(0, size.cells())
                    .mapToObj(cell -> columns.getOrDefault(board.cellAt(cell).toString(), -1))
                    .toList();
            boolean goesOn = Stream.of(new Cell(size.width(), 0), new Cell(0, size.height()))
                    .anyMatch(cell -> columns.containsKey(cell.toString()));
            if (size.cells() > 1 && !numbers.contains(-1) && !goesOn) {
                return Optional.of(new Columns(numbers, true, true));
            }
        }
        return Optional.empty();
    }

    /** Each set of columns that is numbered in sequence, {@code x1} to {@code x9}, in the order of those numbers. */
    static List<Columns> numbered(List<String> names) {
        Map<String, TreeMap<Integer, Integer>> sequences = new LinkedHashMap<>();
        for (int column = 0; column < names.size(); column++) {
            Matcher name = NUMBERED.matcher(names.get(column));
            if (name.matches()) {
                sequences
                        .computeIfAbsent(
                                name.group(1).toLowerCase(Locale.ROOT) + "\n" + name.group(3), key -> new TreeMap<>())
                        .merge(Integer.valueOf(name.group(2)), column, (first, second) -> -1);
            }
        }
        return sequences.values().stream()
                .filter(columns -> columns.size() > 2 && !columns.containsValue(-1))
                .filter(columns ->
                        columns.firstKey() <= 1 && columns.lastKey() - columns.firstKey() == columns.size() - 1)
                .map(columns -> new Columns(List.copyOf(columns.values()), true, false))
                .toList();
    }
}
