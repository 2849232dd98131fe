package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.cli.read.Columns;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.RecordKind;

/** Lists every place in a table where the record could be. */
final class PlaceFinder {
    static final int MOST_PLACES = 8;
    private static final int ROWS_READ = 40;

    /** A column whose values are no longer than {@code -12} may be a score. */
    private static final int LONGEST_SCORE = 3;

    /** With fewer rows, a first column of 0, 1, 2 may as well be a cell. */
    private static final int FEWEST_INDEXED = 4;

    private final ReadOptions options;
    private final RecordKind kind;
    private final Table table;
    private final List<List<String>> body;
    private final List<Integer> extras;
    private final Map<String, Boolean> items = new HashMap<>();

    PlaceFinder(ReadOptions options, Table table) {
        this.options = options;
        this.table = table;
        kind = options.kind();
        body = table.body();
        extras = table.extraColumns(options);
    }

    /** The options decide; then names of cells; then what the columns hold, as far as their names allow. */
    List<Columns> places() {
        List<Integer> given = options.columns();
        List<Integer> lengths = kind.lengths();
        Optional<Columns> placed =
                lengths.isEmpty() ? Optional.empty() : Header.placed(table.names(), options.choice());
        if (!given.isEmpty()) {
            Columns columns = placed.filter(cells -> Set.copyOf(cells.numbers()).equals(Set.copyOf(given)))
                    .orElse(new Columns(given, given.size() > 1 && allows(given.size()), false));
            return Collections.max(given) < table.width() ? List.of(columns) : List.of();
        } else if (options.field() != null || (lengths.isEmpty() && !named().isEmpty())) {
            return named();
        } else if (placed.isPresent()) {
            return List.of(placed.get());
        }
        List<Columns> found = new ArrayList<>(wholeColumns());
        if (found.isEmpty() || !lengths.isEmpty()) {
            found.addAll(itemColumns(this::isItem));
        }
        return found;
    }

    /** The columns that have the name of the record. */
    List<Columns> named() {
        return table.named(options.key()).stream()
                .map(column -> Columns.run(column, 1))
                .toList();
    }

    /** The columns that have no value in the sample, and so could not be ruled out. */
    List<Integer> blankColumns(Columns place) {
        boolean isChosen = options.field() != null || !options.columns().isEmpty();
        return open().filter(column -> !isChosen && !place.numbers().contains(column))
                .filter(column -> body.stream().allMatch(row -> row.get(column).isBlank()))
                .boxed()
                .toList();
    }

    /** The columns in which most values pass a test, not counting blank ones or columns of single items. */
    List<Columns> wholeColumns(Predicate<String> test) {
        return open().filter(column -> !body.stream().allMatch(row -> isItem(row.get(column))))
                .mapToObj(column -> Columns.run(column, 1))
                .filter(column -> mostlyHolds(column, test))
                .toList();
    }

    /** Solvers write a short score after each game. A short column anywhere else could be the game itself. */
    private List<Columns> wholeColumns() {
        List<Columns> found = new ArrayList<>(wholeColumns(kind::isRecord));
        if (!found.isEmpty() && !isShort(found.get(0))) {
            found.removeIf(this::isShort);
        } else if (!found.isEmpty() && found.stream().allMatch(this::isShort)) {
            return open().mapToObj(column -> Columns.run(column, 1))
                    .filter(column -> mostlyHolds(column, kind::isRecord))
                    .toList();
        }
        return found;
    }

    private boolean isShort(Columns column) {
        return body.stream().allMatch(row -> column.text(row).strip().length() <= LONGEST_SCORE);
    }

    /** The sets of columns that hold one item each. Names of one pattern go before mere neighbours. */
    List<Columns> itemColumns(Predicate<String> isItem) {
        BitSet hold = new BitSet();
        open().filter(column -> isMost(
                        body.stream()
                                .filter(row -> isItem.test(row.get(column)))
                                .count(),
                        body.size()))
                .forEach(hold::set);
        List<Columns> named = Header.numbered(table.names()).stream()
                .filter(run -> allows(run.numbers().size())
                        && isMost(
                                run.numbers().stream().filter(hold::get).count(),
                                run.numbers().size()))
                .toList();
        if (named.isEmpty() && !table.names().isEmpty()) {
            named = runs(hold, column -> Header.pattern(table.name(column))).stream()
                    .filter(run -> allows(run.numbers().size()))
                    .toList();
        }
        if (!named.isEmpty()) {
            return named;
        }
        List<Columns> windows = runs(hold, column -> "").stream()
                .flatMap(this::windows)
                .limit(2 * MOST_PLACES)
                .toList();
        List<Columns> reading = windows.size() > 1 ? readingBest(windows) : windows;
        // Among windows of which some were never tried, one that reads is no proof that it is the only one.
        return reading.isEmpty() || windows.size() == 2 * MOST_PLACES ? windows : reading;
    }

    /** Each stretch of two or more such columns that are all of one group. */
    private List<Columns> runs(BitSet hold, IntFunction<String> group) {
        List<Columns> runs = new ArrayList<>();
        for (int from = hold.nextSetBit(0), to = from; from >= 0; from = hold.nextSetBit(to), to = from) {
            while (hold.get(to) && group.apply(to).equals(group.apply(from))) {
                to++;
            }
            runs.add(Columns.run(from, to - from));
        }
        runs.removeIf(run -> !run.areItems());
        return runs;
    }

    /** Each place in a run for the longest record that fits it. */
    private Stream<Columns> windows(Columns run) {
        int size = run.numbers().size();
        int length = IntStream.rangeClosed(2, size).filter(this::allows).max().orElse(size + 1);
        return IntStream.rangeClosed(0, size - length)
                .mapToObj(offset -> Columns.run(run.numbers().get(offset), length))
                .filter(window -> !body.stream().allMatch(window::isBlank));
    }

    private boolean allows(int length) {
        return kind.lengths().isEmpty() || kind.lengths().contains(length);
    }

    /** The columns that neither the options nor their names rule out, nor an index of the rows. */
    private IntStream open() {
        boolean hasIndex = hasIndex() && !kind.lengths().isEmpty();
        return IntStream.range(hasIndex ? 1 : 0, table.width())
                .filter(column -> !extras.contains(column) && !Header.rulesOut(table, column));
    }

    /** Whether the first column numbers the rows, in any order. */
    boolean hasIndex() {
        Set<String> values = body.stream().map(row -> row.get(0).strip()).collect(Collectors.toSet());
        return body.size() >= FEWEST_INDEXED
                && values.size() == body.size()
                && IntStream.range(1, body.size()).allMatch(row -> values.contains(String.valueOf(row)));
    }

    /** The places that read in most rows, less those that read in clearly fewer than another: one typo decides nothing. */
    private List<Columns> readingBest(List<Columns> places) {
        List<Double> shares =
                places.stream().map(place -> share(place, kind::isRecord)).toList();
        double least = Math.max(0.5, Collections.max(shares) - Math.max(0.25, 1.01 / body.size()));
        return IntStream.range(0, places.size())
                .filter(at -> shares.get(at) >= least)
                .mapToObj(places::get)
                .toList();
    }

    private boolean mostlyHolds(Columns place, Predicate<String> test) {
        return share(place, test) >= 0.5;
    }

    /** The share of some rows, spread over those in which the place is not blank, that pass a test there. */
    private double share(Columns place, Predicate<String> test) {
        List<List<String>> filled =
                body.stream().filter(row -> !place.isBlank(row)).toList();
        int tried = Math.min(filled.size(), ROWS_READ);
        return IntStream.range(0, tried)
                .map(at -> test.test(place.text(filled.get(at * filled.size() / tried))) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private boolean isItem(String field) {
        return items.computeIfAbsent(field, kind::isItem);
    }

    /** Half is enough here, so that one typo in two rows leads to a question and not to another place. */
    private static boolean isMost(long some, long all) {
        return some > 0 && 2 * some >= all;
    }
}
