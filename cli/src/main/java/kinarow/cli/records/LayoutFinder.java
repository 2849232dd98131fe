package kinarow.cli.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kinarow.cli.io.Failure;
import kinarow.cli.rows.Blocks;
import kinarow.cli.rows.Format;
import kinarow.cli.rows.Lines;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;
import kinarow.options.Options;

/** Tries the formats in one order, and takes the first that has a place in which most records read. */
public record LayoutFinder(Start start, ReadOptions options) {
    /** A layout is tried on this many rows, besides empty ones and comments. */
    private static final int ROWS_TRIED = 100;

    /** A line that is a value of JSON, or a board with slashes. */
    private static final Pattern STREAM = Pattern.compile("\\s*(\\{.*}|\\[.*]|\".*\"|[^\\s\\d,;/]*/[^\\s\\d,;]*)\\s*");

    /** How well a layout fits, the worst first. Short of a good fit, later formats are tried too. */
    private enum Fit {
        NONE,
        NO_EVIDENCE,
        MOSTLY_SKIPPED,
        GOOD
    }

    /** Throws a question, or says why no layout fits. */
    public Layout find() throws IOException {
        if (start.text().lines().limit(20).anyMatch(Blocks.PISKVORK.startsRow()) && !options.needsFields()) {
            Table table = Table.of(start.cut(Blocks.PISKVORK, Start.MOST_ROWS));
            Kind games = new PiskvorkGames(options.given().choice());
            return Layout.learn(options, games, Place.of(table, 0), table.cut().rows())
                    .withNumbering();
        }
        Layout layout = choose().orElse(null);
        if (layout == null) {
            throw new Refusals(start, options, tablesTried(), this::readsWith).best();
        }
        List<Row> rows = start.cut(layout.format(), Start.MOST_ROWS).rows();
        return Layout.learn(options, options.kind(), layout.place(), rows).withNumbering();
    }

    /**
     * The layout of a stream whose first line, which is all that has been read, leaves no doubt that each line is a
     * record.
     */
    public Optional<Layout> findFromFirstLine() {
        if (!STREAM.matcher(start.text()).matches()) {
            return Optional.empty();
        }
        Optional<Place> place = choose().filter(layout ->
                        layout.format().namesFields() || layout.format().equals(Lines.WHOLE))
                .map(Layout::place);
        if (place.isEmpty() && start.text().stripLeading().startsWith("{")) {
            place = Optional.of(Place.of(table(new Formats(start, options).json(options.key()), ROWS_TRIED), 0));
        }
        return place.map(
                found -> Layout.learn(options, options.kind(), found, List.of()).withNumbering());
    }

    private boolean readsWith(Options other) {
        return !new LayoutFinder(start, options.with(other)).bestFitting().isEmpty();
    }

    private Optional<Layout> choose() {
        if (options.kind().isGame() && !options.given().namesGame()) {
            throw new Failure("a list of moves does not show its game; name it, as in --game connect4");
        }
        List<Layout> fitting = bestFitting();
        return fitting.isEmpty()
                ? Optional.empty()
                : Optional.of(new Questions(start, options).only(withRivalKeys(fitting)));
    }

    private List<Layout> bestFitting() {
        TreeMap<Fit, List<Layout>> best = new TreeMap<>();
        List<Table> earlier = new ArrayList<>();
        for (List<Format> rivals : new Formats(start, options).inOrder()) {
            if (best.containsKey(Fit.GOOD)) {
                break;
            }
            List<Table> tables = tables(rivals);
            byFit(tables, earlier).forEach(best::putIfAbsent);
            tables.stream().filter(Table::hasSeparatedColumns).forEach(earlier::add);
        }
        return best.isEmpty() ? List.of() : best.lastEntry().getValue();
    }

    /** A key with the usual name may hold a count of the moves. If it shows no game, any key that does is its rival. */
    private List<Layout> withRivalKeys(List<Layout> fitting) {
        Layout first = fitting.get(0);
        boolean mayBeCount = options.kind().isGame()
                && options.field().isEmpty()
                && first.format().namesFields()
                && first.contents().stream().noneMatch(Content::isEvidence);
        if (!mayBeCount || fitting.size() > 1) {
            return fitting;
        }
        List<Layout> all = new ArrayList<>(fitting);
        List<Table> underOtherKeys = tables(new Formats(start, options).underOtherKeys());
        all.addAll(byFit(underOtherKeys, List.of()).getOrDefault(Fit.GOOD, List.of()));
        return all;
    }

    private List<Table> tables(List<Format> formats) {
        return formats.stream().map(format -> table(format, ROWS_TRIED)).toList();
    }

    private Map<Fit, List<Layout>> byFit(List<Table> rivals, List<Table> earlier) {
        Map<Fit, List<Layout>> byFit = new TreeMap<>();
        for (Table table : rivals) {
            for (Place place : places(table)) {
                Layout layout =
                        Layout.learn(options, options.kind(), place, table.cut().rows());
                Fit fit = fit(layout);
                if (fit != Fit.NONE && earlier.stream().noneMatch(other -> onlySkipsMore(layout, other))) {
                    byFit.computeIfAbsent(fit, any -> new ArrayList<>()).add(layout);
                }
            }
        }
        return byFit;
    }

    /**
     * Whether a layout skips rows of a table that was tried before, and finds no more records than one of its columns
     * has.
     */
    private boolean onlySkipsMore(Layout layout, Table other) {
        SkipRule skips = layout.skips();
        Set<Long> lines = other.cut().rows().stream()
                .filter(row -> row.fields().size() == other.width())
                .map(Row::line)
                .collect(Collectors.toSet());
        if (skips.others.stream().noneMatch(row -> lines.contains(row.line()) && skips.allowsBelow(row))) {
            return false;
        }
        long found = layout.contents().stream().filter(Content::isEvidence).count();
        return SparseColumn.of(other, options.kind())
                .filter(column -> column.records() >= found)
                .isPresent();
    }

    /** The start in each format that cuts it, for saying why none fits. */
    private List<Table> tablesTried() {
        return new Formats(start, options)
                .inOrder().stream()
                        .flatMap(List::stream)
                        .filter(format -> !format.equals(Blocks.WHOLE))
                        .map(format -> table(format, Start.MOST_ROWS))
                        .toList();
    }

    private Table table(Format format, int mostRows) {
        Table table = Table.of(start.cut(format, mostRows));
        return table.names().isEmpty() && hasColumns(table) ? HeaderFinder.find(table, options) : table;
    }

    /** One field is a column only where it is named, or where quotes hold a record's lines together. */
    private boolean hasColumns(Table table) {
        boolean spansLines = table.body().stream().anyMatch(row -> row.lastLine() > row.line());
        return table.width() > 1
                || !table.names().isEmpty()
                || (table.cut().format().separator().isPresent() && (options.needsFields() || spansLines));
    }

    private List<Place> places(Table table) {
        Format format = table.cut().format();
        if (!format.keys().isEmpty()) {
            return List.of(Place.of(table, 0));
        } else if (hasColumns(table)) {
            boolean hasAll = options.names().stream().map(table::find).allMatch(Optional::isPresent);
            return hasAll ? new PlaceFinder(table, options).find() : List.of();
        }
        boolean isBare = !options.needsFields() && format.separator().isEmpty() && !format.namesFields();
        return isBare && table.width() == 1 ? List.of(Place.of(table, 0)) : List.of();
    }

    /**
     * At least half of the records must read. Under the user's own or the usual name one will do, and JSON with no key
     * needs more.
     */
    private Fit fit(Layout layout) {
        SkipRule skips = layout.skips();
        long lastRecord = start.isWholeFile()
                ? skips.records.stream().mapToLong(Row::line).max().orElse(0)
                : Long.MAX_VALUE;
        long skipped = skips.others.stream()
                .filter(row -> row.line() > lastRecord ? skips.allowsBelow(row) : skips.allows(row))
                .count();
        long malformed = skips.others.size() - skipped;
        long found = skips.records.size();
        Place place = layout.place();
        if (found > 0 && new PlaceFinder(place.table(), options).named().equals(Optional.of(place))) {
            return Fit.GOOD;
        } else if (found < layout.format().fewestRecords(malformed)) {
            return Fit.NONE;
        } else if (place.columns().size() > 1 || layout.contents().stream().anyMatch(Content::isEvidence)) {
            return skipped > found && !skips.hasCaptions ? Fit.MOSTLY_SKIPPED : Fit.GOOD;
        }
        // Empty boards, or games of a move or two, are records only where a file has nothing else.
        boolean isPlain = !options.kind().isGame() || layout.format().equals(Lines.WHOLE);
        return isPlain && malformed == 0 && !skips.hasCaptions ? Fit.NO_EVIDENCE : Fit.NONE;
    }
}
