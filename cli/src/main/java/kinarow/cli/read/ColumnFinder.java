package kinarow.cli.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Size;
import kinarow.text.BoardFormatException;

/** Lists every place in a table where the board could be. More than one is a question for the user. */
final class ColumnFinder {
    private static final int ROWS_TRIED_AS_BOARDS = 40;
    static final int MOST_LISTED = 9;

    /** A board keeps to one pair of stones and one kind of empty cell, and so does a run of cell columns. */
    private static final List<String> STONES = List.of("XO", "12", "1-");

    private final ReadOptions options;
    private final Table table;
    private final List<Integer> extras;

    ColumnFinder(ReadOptions options, Table table) {
        this.options = options;
        this.table = table;
        extras = table.extraColumns(options);
    }

    List<Columns> places() {
        Optional<Columns> placed = Header.placed(table.names(), options);
        List<Integer> given = options.columns();
        if (options.field() != null) {
            return named(options.key());
        } else if (!given.isEmpty()) {
            boolean fits = given.stream().allMatch(column -> column < table.width());
            Columns columns = placed.filter(cells -> Set.copyOf(cells.numbers()).equals(Set.copyOf(given)))
                    .orElse(new Columns(given, false));
            return fits ? List.of(columns) : List.of();
        } else if (options.readsMoves()) {
            return named(options.key()).isEmpty() ? wholeColumns(options::holdsRecord) : named(options.key());
        } else if (placed.isPresent()) {
            return List.of(placed.get());
        }
        List<Columns> found = new ArrayList<>(wholeColumns(options::holdsRecord));
        Map<String, Character> kinds = new HashMap<>();
        List<Predicate<String>> alphabets = new ArrayList<>();
        for (String stones : STONES) {
            for (char empty : (stones.equals("XO") ? ". " : "0. ").toCharArray()) {
                alphabets.add(value -> (stones + empty).indexOf(kinds.computeIfAbsent(value, this::kind)) >= 0);
            }
        }
        List<Columns> numbered = Header.numbered(table.names(), options).stream()
                .filter(cells -> Limits.isMost(
                        cells.numbers().stream()
                                .filter(column -> holds(column, options::isSymbol))
                                .count(),
                        cells.numbers().size()))
                .toList();
        found.addAll(numbered.isEmpty() ? runs(alphabets) : numbered);
        return found;
    }

    /** Where no board reads: the places that hold something like one, whose faults can say what is wrong. */
    List<Columns> suspects() {
        List<Columns> found = new ArrayList<>(named(options.key()));
        found.addAll(Header.numbered(table.names(), options));
        found.addAll(wholeColumns(this::isOtherNotation));
        Set<String> commonest = table.body().stream()
                .flatMap(row -> row.stream().map(String::strip))
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(3)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        runs(List.of(commonest::contains)).stream().limit(1).forEach(found::add);
        return found;
    }

    private List<Columns> named(String name) {
        return table.named(name).stream().map(column -> Columns.run(column, 1)).toList();
    }

    private boolean isOtherNotation(String field) {
        try {
            options.reader().read(field);
            return true;
        } catch (BoardFormatException e) {
            return e.kind() != BoardFormatException.Kind.MALFORMED
                    && field.length() > 8
                    && !new Noise(options).isProse(field.replaceAll("[A-Z]", ""));
        }
    }

    private List<Columns> wholeColumns(Predicate<String> test) {
        int step = 1 + table.body().size() / ROWS_TRIED_AS_BOARDS;
        List<List<String>> rows = IntStream.iterate(0, row -> row < table.body().size(), row -> row + step)
                .mapToObj(table.body()::get)
                .toList();
        return IntStream.range(0, table.width())
                .filter(column -> !extras.contains(column))
                .filter(column -> Limits.isMost(
                        rows.stream()
                                .map(row -> row.get(column))
                                .filter(field -> (field.length() > 3 || options.readsMoves()) && test.test(field))
                                .count(),
                        rows.size()))
                .mapToObj(column -> Columns.run(column, 1))
                .toList();
    }

    /** The character that stands for a value in an alphabet: a stone, {@code 0}, a dot for any other mark, or a space. */
    private char kind(String value) {
        char meaning = options.reader().meaning(value).orElse('?');
        if (value.isEmpty() || meaning == '?' || options.symbols() != null || !value.matches(".*\\d.*")) {
            return value.isEmpty() ? ' ' : meaning;
        }
        return meaning == Board.EMPTY ? '0' : meaning == 'X' ? '1' : value.contains("-") ? '-' : '2';
    }

    private boolean holds(int column, Predicate<String> alphabet) {
        return Limits.isMost(
                table.body().stream()
                        .filter(row -> alphabet.test(row.get(column).strip()))
                        .count(),
                table.body().size());
    }

    /** Runs of adjacent cell columns. Where one is longer than a board, each place in it is a candidate. */
    private List<Columns> runs(List<Predicate<String>> alphabets) {
        record Run(int from, int to) {}
        List<Run> runs = new ArrayList<>();
        int fewest = options.choice().flatSizes().get(0).cells();
        for (int i = 0; i < alphabets.size() && table.width() >= fewest; i++) {
            for (int from = 0, to = 0; to <= table.width(); to++) {
                if (to == table.width()
                        || extras.contains(to)
                        || Header.rulesOutCells(table.name(to))
                        || !holds(to, alphabets.get(i))) {
                    runs.add(new Run(from, to));
                    from = to + 1;
                }
            }
            runs.removeIf(run -> run.to - run.from < Math.max(2, fewest));
        }
        // Part of a board may keep to another alphabet by chance, and that is no second reading.
        runs.sort(Comparator.comparing(run -> run.from - run.to));
        BitSet taken = new BitSet();
        Set<Columns> found = new LinkedHashSet<>();
        int longer = 0;
        for (Run run : runs) {
            int cells = boardIn(run.to - run.from);
            if (taken.get(run.from, run.to).isEmpty() || cells == longer) {
                taken.set(run.from, run.to);
                longer = cells;
                addWindows(run.from, run.to, cells, found);
            }
        }
        return List.copyOf(found);
    }

    private int boardIn(int columns) {
        return options.choice().flatSizes().stream()
                .mapToInt(Size::cells)
                .filter(cells -> cells <= columns)
                .max()
                .orElseThrow();
    }

    private void addWindows(int runStart, int runEnd, int cells, Set<Columns> found) {
        int from = runStart + (runEnd - runStart > cells && runStart == 0 && hasIndex() ? 1 : 0);
        int to = runEnd;
        while (to - from > cells
                && runEnd == table.width()
                && table.name(to - 1).isEmpty()
                && isBlank(to - 1)) {
            to--; // A separator at the end of each row.
        }
        for (int start = from; start + cells <= to && found.size() < MOST_LISTED; start++) {
            Columns window = Columns.run(start, cells);
            if (!window.numbers().stream().allMatch(this::isBlank)) {
                found.add(window);
            }
        }
    }

    private boolean isBlank(int column) {
        return table.body().stream().allMatch(row -> row.get(column).isBlank());
    }

    /** Whether the first column alone has no name, or numbers three rows or more, in any order. */
    private boolean hasIndex() {
        Set<String> values =
                table.body().stream().map(row -> row.get(0).strip()).collect(Collectors.toSet());
        int rows = table.body().size();
        boolean counts = rows > 2
                && values.size() == rows
                && IntStream.range(1, rows).allMatch(row -> values.contains(String.valueOf(row)));
        return counts || (!table.names().isEmpty() && table.name(0).isEmpty());
    }
}
