package kinarow.cli.layout;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.cli.io.Question;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.Entry;
import kinarow.cli.read.JsonFormat;
import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Resemblance;
import kinarow.internal.Prose;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardFormatException.Kind;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** What to tell somebody in whose file no layout reads a record: what it looks like, and the option that would read it. */
record MissingLayout(Sample sample, ReadOptions options, List<Trial> trials, TableFinder tables, GridFinder grids) {
    /** The faults that have a remedy, the most telling first. */
    private static final List<Kind> TELLING =
            List.of(Kind.MOVE_LIST, Kind.OTHER_SYMBOLS, Kind.PLANES, Kind.OTHER_ORDER, Kind.OPEN_SIZE, Kind.OTHER_GAME);

    private static final int MOST_KEYS = 20;
    private static final int MOST_TOKENS = 100_000;

    /** Throws a question if there is one thing to say about the whole file. */
    void requireNoRemedy() {
        boolean seeksBoards = options.key().equals("board") && options.field() == null;
        if (seeksBoards
                && tables.tried.stream()
                        .anyMatch(table -> !table.named("moves").isEmpty()
                                && table.named("board").isEmpty())) {
            throw new Question("found no boards, but a column 'moves'" + Remedy.MOVES);
        }
        List<Trial> suspects = new ArrayList<>(trials);
        if (seeksBoards && options.columns().isEmpty()) {
            suspects.addAll(0, suspectColumns());
        }
        for (Kind kind : TELLING) {
            suspects.forEach(trial -> requireNoCommonFault(trial, kind));
        }
        trials.stream()
                .filter(trial -> !tables.isTable(trial))
                .limit(1)
                .forEach(trial -> requireNoOtherKey(trial, sample));
        List<String> lines = sample.content().limit(100).mapToObj(sample::line).toList();
        if (2
                        * lines.stream()
                                .filter(line -> line.matches("\"([^\"]|\"\"){0,400}[,;\t].*\"")
                                        && !line.matches(".*[^\"]\"[,;\t].*"))
                                .count()
                > lines.size()) {
            throw new Question(
                    "each row is wholly in quotes, which makes it one field; save the file without those quotes");
        }
    }

    /** The places in tables that hold something like a board, whose faults can say what is wrong with it. */
    private List<Trial> suspectColumns() {
        List<Trial> suspects = new ArrayList<>();
        for (Table table : tables.tried) {
            if (table.width() > 1 && !table.extraColumns(options).contains(-1)) {
                PlaceFinder places = new PlaceFinder(options, table);
                Set<String> commonest = GridFinder.commonest(
                                table.body().stream().flatMap(List::stream).map(String::strip))
                        .limit(3)
                        .collect(Collectors.toSet());
                Stream.of(
                                places.named(),
                                places.wholeColumns(this::isOtherNotation),
                                places.itemColumns(field -> commonest.contains(field.strip())))
                        .flatMap(found -> found.stream().limit(2))
                        .forEach(place ->
                                suspects.add(tables.trial(table, place, table.headerStart(), Resemblance.NONE)));
            }
        }
        return suspects;
    }

    private boolean isOtherNotation(String field) {
        try {
            options.given().boards().read(field);
            return false;
        } catch (BoardFormatException e) {
            return e.kind() != Kind.MALFORMED
                    && field.length() > 8
                    && !Prose.is(field.replaceAll("[A-Z]", ""), options.kind()::isItem);
        }
    }

    /** A lone line says itself what is wrong with it. Lines that make a squat grid are not asked for their size. */
    private void requireNoCommonFault(Trial trial, Kind kind) {
        List<Trial.Refused> faults = trial.refused.stream()
                .filter(each -> each.fault().kind() == kind)
                .toList();
        if (faults.isEmpty() || 2 * faults.size() < trial.unread) {
            return;
        }
        List<String> choices = GridFinder.commonest(
                        faults.stream().map(each -> each.fault().choices()))
                .findFirst()
                .orElseThrow();
        Trial.Refused example = faults.stream()
                .filter(each -> each.fault().choices().equals(choices))
                .findFirst()
                .orElseThrow();
        boolean isLine = example.text().role() == Entry.Role.LINE;
        if (!(isLine
                && (trial.unread == 1
                        || (kind == Kind.OPEN_SIZE
                                && grids.atAnySize().counts.sizes().keySet().stream()
                                        .anyMatch(GridFinder::isSquat))))) {
            throw new Question(
                    example.text().first(),
                    example.fault().reason()
                            + (kind == Kind.OTHER_SYMBOLS
                                    ? symbols(choices, faults)
                                    : Remedy.of(example.fault(), example.text().toString(), options.given(), true)));
        }
    }

    /** One board may lack a symbol, or have a typo, so the choices of all of them are tried on all of them. */
    private String symbols(List<String> commonest, List<Trial.Refused> faults) {
        Stream<String> others = GridFinder.commonest(faults.stream().flatMap(each -> each.fault().choices().stream()));
        return Remedy.symbols(
                Stream.concat(commonest.stream(), others).distinct().toList(),
                faults.stream().map(each -> each.text().toString()).toList(),
                options.given());
    }

    /** Throws a question if JSON has its records under another key. */
    static void requireNoOtherKey(Trial trial, Sample sample) {
        Layout layout = trial.layout;
        ReadOptions options = layout.options();
        int start = sample.content()
                .filter(index -> Signatures.opensJson(sample.line(index)))
                .findFirst()
                .orElse(layout.titleLines());
        List<String> keys = keysIn(sample.bytesFrom(start));
        if (keys.stream().anyMatch(options.key()::equalsIgnoreCase)) {
            return;
        }
        List<String> holding = keys.stream()
                .filter(key -> new Trial(
                                        Layout.of(options.with(options.kind(), key), new JsonFormat()),
                                        sample.bytesFrom(start))
                                .read()
                        > 0)
                .toList();
        if (!holding.isEmpty()) {
            throw new Question("found no key " + Quote.of(options.key()) + ", but records under another; give "
                    + Remedy.either("--field", holding));
        } else if (!options.kind().key().equals("moves") && keys.stream().anyMatch("moves"::equalsIgnoreCase)) {
            throw new Question("found no boards, but a key 'moves'" + Remedy.MOVES);
        }
    }

    /** The first keys that hold an array or a string. */
    private static List<String> keysIn(InputStream text) {
        Set<String> keys = new LinkedHashSet<>();
        try (JsonParser parser = JsonFormat.parser(text)) {
            for (int tokens = 0;
                    tokens < MOST_TOKENS && keys.size() < MOST_KEYS && parser.nextToken() != null;
                    tokens++) {
                boolean holds = parser.currentToken() == JsonToken.START_ARRAY
                        || parser.currentToken() == JsonToken.VALUE_STRING;
                if (holds && parser.currentName() != null) {
                    keys.add(parser.currentName());
                }
            }
        } catch (JacksonException e) {
            // The keys before the damage, or before the end of the sample, are enough.
        }
        return List.copyOf(keys);
    }

    /** The layout in which each record can say what is wrong with it: that of a signature or the options, or of a short file. */
    Trial layoutToReportIn() {
        Optional<Trial> table = trials.stream().filter(tables::isTable).findFirst();
        if (table.isPresent() || (trials.size() == 1 && tables.tried.isEmpty())) {
            return table.orElse(trials.get(0));
        } else if (trials.isEmpty()) {
            throw new Question(noColumn());
        }
        Optional<Trial> fewest = trials.stream()
                .filter(trial -> !trial.isStopped
                        && trial.refused.stream().noneMatch(each -> each.fault().kind() == Kind.SEVERAL_BOARDS))
                .min(Comparator.comparing(trial -> trial.unread));
        boolean isTable = tables.tried.stream()
                .anyMatch(each -> each.width() > 1
                        && !each.names().isEmpty()
                        && !each.dialect().separator().equals(" "));
        if (isTable) {
            throw new Question(noColumn());
        } else if (sample.hasMoreLines()) {
            throw new Question(
                    "found no " + options.kind().noun() + "s at the start of the file, and the limit of that search is "
                            + Sample.MOST_LINES + " lines or 1 MiB; if they start further down, give --skip N");
        }
        return fewest.orElse(trials.get(0));
    }

    private String noColumn() {
        String none = "found no " + options.kind().noun() + "s";
        Table table = tables.tried.stream()
                .max(Comparator.comparing((Table each) -> !each.names().isEmpty() && each.width() > 1)
                        .thenComparing(Table::width))
                .orElseThrow(() -> new Question(none));
        int missing = table.extraColumns(options).indexOf(-1);
        if (missing >= 0) {
            return noColumn(
                    table,
                    options.extras().names().get(missing),
                    options.extras().options().get(missing));
        } else if (options.field() != null) {
            return noColumn(table, options.key(), "--field");
        } else if (!options.columns().isEmpty()) {
            return "--columns goes past the last of the table's " + table.width() + " columns";
        }
        return none + " in the table's " + table.width()
                + " columns; name their place with --field NAME or --columns 1-9,"
                + " or another game with --size and --k";
    }

    private static String noColumn(Table table, String name, String option) {
        return (table.named(name).isEmpty() ? "no column is" : "several columns are") + " named " + Quote.of(name)
                + " (" + option + "); "
                + (table.names().isEmpty()
                        ? "the file has no header"
                        : "they are " + Quote.shortened(String.join(", ", table.names()), 500));
    }
}
