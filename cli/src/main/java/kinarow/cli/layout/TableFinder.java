package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.cli.io.Question;
import kinarow.cli.read.Columns;
import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.RecordKind;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.SkipRule;
import kinarow.cli.read.TableFormat;
import kinarow.cli.scan.Dialect;
import kinarow.cli.scan.LineBlock;

/** Tries the sample as a table: finds its header, and the one place in a row where the record is. */
final class TableFinder {
    private final Sample sample;
    private final ReadOptions options;
    private final RecordKind kind;

    /** Every table that was tried, under its header if it may have one. */
    final List<Table> tried = new ArrayList<>();

    /** The questions about tables with several places, by how many. They wait, since the file may be no table at all. */
    private final TreeMap<Integer, String> doubts = new TreeMap<>();

    private final List<Trial> found = new ArrayList<>();

    /** Whether a table with several places has nothing but cells. To read its lines in another way would be to pick one of them. */
    boolean hasOnlyCells;

    TableFinder(Sample sample, ReadOptions options) {
        this.sample = sample;
        this.options = options;
        kind = options.kind();
    }

    /** The separator that cuts most rows alike goes first, since another may only stand inside its fields. */
    Optional<Trial> find(String... separators) {
        List<String> lines = sample.content().limit(100).mapToObj(sample::line).toList();
        boolean commasJoin = 2 * lines.stream().filter(kind::hasCommasInItems).count() >= lines.size();
        List<Table> tables = Stream.of(separators)
                .filter(separator -> !(commasJoin && separator.startsWith(",")))
                .filter(separator -> lines.stream().anyMatch(line -> line.contains(separator)))
                .map(separator -> Table.of(sample, dialect(separator)))
                .filter(table -> table.width() > 1)
                .sorted(Comparator.comparing(Table::evenness).reversed())
                .toList();
        return tables.stream().flatMap(table -> find(table).stream()).max(Comparator.comparing(Trial::fits));
    }

    /** A table of one column is plain text, unless its quotes or its name matter. */
    Optional<Trial> findOneColumn() {
        Table table = Table.of(sample, dialect(","));
        boolean matters = options.namesFields()
                || !options.columns().isEmpty()
                || sample.lines().stream().anyMatch(line -> line.contains("\""));
        return table.width() == 1
                ? find(table).filter(trial -> matters || trial.layout.format().headerLines() > 0)
                : Optional.empty();
    }

    private Dialect dialect(String separator) {
        boolean padsQuotes = !separator.equals(" ")
                && sample.content()
                        .limit(100)
                        .mapToObj(sample::line)
                        .anyMatch(line -> line.contains(separator + " \"")
                                || line.contains("\" " + separator)
                                || line.endsWith("\" "));
        return new Dialect(separator, padsQuotes, !kind.isItem("#"));
    }

    Optional<Trial> find(Table table) {
        List<Table> readings = readings(table);
        tried.add(readings.get(0));
        boolean mayEndEarly = kind.lengths().isEmpty()
                && options.field() == null
                && options.columns().size() != 1;
        if (mayEndEarly
                && table.names().isEmpty()
                && readings.stream().flatMap(each -> places(each).stream()).allMatch(Columns::areItems)) {
            readings = readings(table.padded(options.columns().stream().reduce(0, Math::max) + 1));
        }
        for (Table each : readings) {
            List<Columns> places = places(each);
            if (!places.isEmpty()) {
                Trial first = trial(each, places.get(0), each.headerStart(), Resemblance.NONE);
                if (readings.size() == 1 || each.names().isEmpty() || hasHeader(each, places, first.resemblance())) {
                    return choose(each, places, first);
                }
            }
        }
        return Optional.empty();
    }

    /** The table under its likeliest header, and then under none. */
    private List<Table> readings(Table table) {
        Optional<Table> named = table.names().isEmpty() ? Header.find(table, options) : Optional.empty();
        return Stream.concat(named.stream(), Stream.of(table)).toList();
    }

    private List<Columns> places(Table table) {
        return table.extraColumns(options).contains(-1) ? List.of() : new PlaceFinder(options, table).places();
    }

    /** A header has a name over each place, and neither it nor a row above it is like a record. */
    private boolean hasHeader(Table table, List<Columns> places, Resemblance like) {
        List<String> names = table.names();
        boolean counts = (Header.count(names)
                        && places.get(0).in(names).stream().allMatch(name -> name.matches("\\d+")))
                || Header.numbered(names).stream().anyMatch(run -> run.numbers().size() == names.size());
        if (names.stream().allMatch(name -> !name.isEmpty() && kind.isItem(name))) {
            if (counts
                    && options.skip() == null
                    && table.rows().stream().allMatch(row -> !row.fields().contains(""))) {
                throw new Question(
                        sample.lineNumber(table.headerStart()),
                        "this line could be a header or a " + kind.noun() + "; say which with --skip "
                                + table.bodyStart() + " or --skip " + table.headerStart());
            }
            return false;
        }
        return places.stream()
                .allMatch(place -> namesPlace(place.in(names))
                        && (counts || Header.asksFor(options, names) || !holdsRecord(names, place, like))
                        && table.rows().stream()
                                .filter(row -> row.first() < table.headerStart()
                                        && row.fields().size() == table.width())
                                .noneMatch(row -> holdsRecord(row.fields(), place, like)));
    }

    /** Most columns have a name, or one word stands for them all. A letter or two among blanks is a board with a typo. */
    private static boolean namesPlace(List<String> names) {
        return 2 * Collections.frequency(names, "") < names.size()
                || names.stream().anyMatch(name -> name.length() > 2);
    }

    /** Whether a row has a record in the place, however damaged. */
    private boolean holdsRecord(List<String> row, Columns place, Resemblance like) {
        List<String> fields =
                place.in(row).stream().filter(field -> !field.isBlank()).toList();
        if (place.areItems()) {
            return 2 * fields.stream().filter(kind::isItem).count() > fields.size();
        }
        return !fields.isEmpty() && (kind.isRecord(place.text(row)) || like.test(place.text(row)));
    }

    private Optional<Trial> choose(Table table, List<Columns> places, Trial first) {
        Columns place = places.get(0);
        if (place.areItems() && kind.lengths().isEmpty() && options.columns().isEmpty()) {
            // An id or a result looks just like a move, so only names can say which columns are moves.
            boolean isNamed = !table.names().isEmpty()
                    && place.in(table.names()).stream()
                                    .map(Header::pattern)
                                    .distinct()
                                    .count()
                            == 1;
            boolean hasIndex = new PlaceFinder(options, table).hasIndex()
                    && place.numbers().get(0) == 0;
            if (table.names().isEmpty() && place.numbers().size() == table.width() && !hasIndex) {
                return Optional.empty(); // Each line is a list as it stands.
            } else if (!isNamed || places.size() > 1) {
                Stream<Columns> shorter =
                        hasIndex ? Stream.of(Columns.run(1, place.numbers().size() - 1)) : Stream.empty();
                throw new Question("the columns do not show which of them are moves; say so, as in "
                        + options(table, Stream.concat(shorter, places.stream()).toList()));
            }
        } else if (places.size() > 1) {
            boolean maybeOtherSize = place.areItems() && options.choice().size().isEmpty();
            doubts.putIfAbsent(
                    places.size(),
                    "the " + kind.key() + " could be in several places; say which with " + options(table, places)
                            + (maybeOtherSize ? "; for a board of another size, give --size and --k" : ""));
            hasOnlyCells |= place.areItems()
                    && places.stream()
                                    .flatMap(each -> each.numbers().stream())
                                    .distinct()
                                    .count()
                            == table.width();
            return Optional.empty();
        }
        Resemblance like = first.resemblance();
        found.add(
                trial(table, place, table.names().isEmpty() ? titles(table, place, first) : table.headerStart(), like));
        return Optional.of(found.get(found.size() - 1));
    }

    private static String options(Table table, List<Columns> places) {
        return places.stream()
                        .limit(PlaceFinder.MOST_PLACES)
                        .map(place -> place.option(table.names()))
                        .collect(Collectors.joining(" or "))
                + (places.size() > PlaceFinder.MOST_PLACES ? " or ..." : "");
    }

    /** Without a header, the data starts at the first row that is like a record, or has as many values as one. */
    private int titles(Table table, Columns place, Trial trial) {
        Resemblance like = trial.resemblance();
        boolean namesEmptyBoards = trial.counts.conventions(options).hasBlankBoards()
                && place.areItems()
                && !place.numbers().contains(0);
        BitSet data = new BitSet();
        for (Table.Row row : table.rows()) {
            boolean isFull = row.fields().size() == table.width() && !row.looksLikeComment();
            boolean hasValues =
                    !table.dialect().separator().equals(" ") && (!row.hasOnlyFirstField() || namesEmptyBoards);
            if (isFull && (hasValues || holdsRecord(row.fields(), place, like))) {
                data.set(row.first());
                break;
            }
        }
        BitSet empty = trial.linesOf(trial.empty);
        return OtherLines.countTitles(
                sample,
                trial,
                index -> data.get(index) || (empty.get(index) && LineBlock.isBlank(sample.line(index))),
                index -> like.test(sample.line(index).replaceFirst("[\\s,;]+$", ""))
                        || holdsRecord(table.dialect().fields(sample.line(index)), place, like));
    }

    Trial trial(Table table, Columns place, int titles, Resemblance like) {
        TableFormat format = new TableFormat(
                table.dialect(),
                table.names(),
                table.bodyStart() - table.headerStart(),
                table.width(),
                place,
                table.extraColumns(options),
                new PlaceFinder(options, table).blankColumns(place));
        return new Trial(
                Layout.of(options, format).skipping(titles, new SkipRule(like, Set.of(), false)), sample.linesFrom(0));
    }

    /** Whether a table has records, but a wrong quote stopped it before most could be read. That is for the user to hear. */
    boolean stopsAtQuote(Trial trial) {
        return isTable(trial) && trial.isStopped && trial.unread <= trial.read();
    }

    boolean isTable(Trial trial) {
        return found.contains(trial);
    }

    void requireNoDoubt() {
        if (!doubts.isEmpty()) {
            throw new Question(doubts.firstEntry().getValue());
        }
    }
}
