package kinarow.cli.read;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Size;

/** What the names of a table's columns say. When they speak, they outrank the contents. */
final class Header {
    private static final Pattern NOT_A_CELL = Pattern.compile("(?i)target|class|label|index|idx|id|unnamed: 0");
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,5})(\\D*)");

    private Header() {}

    /** Whether a row is names and not a damaged record: its fields differ, and are unlike the values below them. */
    static boolean is(List<String> names, Table table, ReadOptions options, boolean isAboveData) {
        if (names.size() != table.width()) {
            return false;
        } else if (names.stream().anyMatch(options::isNamed)
                || !numbered(names, options).isEmpty()) {
            return true;
        }
        boolean counts = IntStream.range(1, Math.min(names.size(), 4))
                        .allMatch(column -> names.get(column).matches("\\d+"))
                && names.size() > 4;
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            int at = column;
            boolean isValue = name.length() > 1
                    && table.body().stream().anyMatch(row -> row.get(at).strip().equals(name) && !row.equals(names));
            if (!counts && (isValue || name.matches("-?[\\d.]+"))) {
                return false;
            }
        }
        return isAboveData
                && 2 * names.stream().filter(name -> !name.isEmpty()).distinct().count() > names.size();
    }

    static boolean rulesOutCells(String name) {
        return NOT_A_CELL.matcher(name).matches();
    }

    /** The columns whose names are exactly the cells of one board of the game, {@code a1} and so on. */
    static Optional<Columns> placed(List<String> names, ReadOptions options) {
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < names.size(); column++) {
            columns.merge(names.get(column).toLowerCase(Locale.ROOT), column, (first, second) -> -1);
        }
        for (Size size : options.choice().flatSizes()) {
            Board board = Board.empty(size.width(), size.height());
            List<Integer> numbers = IntStream.range(0, size.cells())
                    .mapToObj(cell -> columns.getOrDefault(board.cellAt(cell).toString(), -1))
                    .toList();
            boolean goesOn = Stream.of(new Cell(size.width(), 0), new Cell(0, size.height()))
                    .anyMatch(cell -> columns.containsKey(cell.toString()));
            if (size.cells() > 1 && !numbers.contains(-1) && !goesOn) {
                return Optional.of(new Columns(numbers, true));
            }
        }
        return Optional.empty();
    }

    /** Each set of columns that is numbered in sequence, {@code x1} to {@code x9}, and as large as a board. */
    static List<Columns> numbered(List<String> names, ReadOptions options) {
        Map<String, TreeMap<Integer, Integer>> sequences = new LinkedHashMap<>();
        for (int column = 0; column < names.size(); column++) {
            Matcher name = NUMBERED.matcher(names.get(column).strip());
            if (name.matches()) {
                sequences
                        .computeIfAbsent(
                                name.group(1).toLowerCase(Locale.ROOT) + "\n" + name.group(3), key -> new TreeMap<>())
                        .merge(Integer.valueOf(name.group(2)), column, (first, second) -> -1);
            }
        }
        return sequences.values().stream()
                .filter(columns ->
                        columns.size() > 3 && options.isFlatSize(columns.size()) && !columns.containsValue(-1))
                .filter(columns ->
                        columns.firstKey() <= 1 && columns.lastKey() - columns.firstKey() == columns.size() - 1)
                .map(columns -> new Columns(List.copyOf(columns.values()), false))
                .toList();
    }
}
