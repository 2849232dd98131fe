package kinarow.cli.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Replay;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.cli.rows.Remarks;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;
import kinarow.notation.Assignments;
import kinarow.options.Options;
import kinarow.options.Setting;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardFormatException.Kind;
import kinarow.text.MoveReader.Base;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/**
 * Says why none of the tables that were tried has records. Only the wording of a refusal depends on this class.
 *
 * @param reads whether the file has records under other options, so that advice is tried before it is given
 */
record Refusals(Start start, ReadOptions options, List<Table> tried, Predicate<Options> reads) {
    private static final Set<Kind> WITHOUT_REMEDY = Set.of(Kind.MALFORMED, Kind.SEVERAL_BOARDS, Kind.OTHER_KEY);

    /** An object whose first member is an object of single cells, or names columns. */
    private static final Pattern COLUMNS_OF_PANDAS = Pattern.compile(
            "\\s*\\{\\s*(\"[^\"]*\"\\s*:\\s*\\{\\s*\"[^\"]*\"\\s*:\\s*(-?\\d|null|\".?\")|\"columns\"\\s*:)");

    private static final int ROWS_WEIGHED = 20;

    Failure best() throws IOException {
        Optional<Failure> broken = tried.get(0).cut().failure();
        start.rest().available(); // If the start was cut short, this throws the cause.
        if (start.text().indexOf('\0') >= 0) {
            return new Failure(Layout.BINARY);
        } else if (broken.isPresent() && start.isWholeFile()) {
            return broken.get();
        }
        for (String name : options.names()) {
            if (tried.stream().allMatch(table -> table.find(name).isEmpty())) {
                return new Failure("no column or key is named " + Quote.of(name) + "; " + otherNames(name));
            }
        }
        return new Failure("found no " + options.kind().plural() + " that can be read" + cause()
                + (start.isWholeFile() ? "" : "; if the records start after 100 rows or 1 MiB, give --skip"));
    }

    private String cause() {
        String text = start.text();
        if (text.matches("(\"[^\"\\n\\[]*,[^\"\\n]*\"\\R){2}(?s).*")) {
            return "; each row is wholly in quotes, so remove those";
        } else if (COLUMNS_OF_PANDAS.matcher(text).lookingAt()) {
            return Remedy.ORIENT;
        } else if (mayBeGridsOfBlanks()) {
            return "; if these are grids with an empty row between them, write their empty cells as '.'";
        }
        Place sparse = sparsePlace().orElse(null);
        if (sparse == null) {
            return likeliestFault(tried.stream().flatMap(this::places));
        }
        return "; too few rows have one " + sparse.describe() + ", so give " + sparse.option()
                + " if that is their place" + likeliestFault(Stream.of(sparse));
    }

    /** Any column of numbers has some that read as games, so for those it shows nothing. */
    private Optional<Place> sparsePlace() {
        if (options.kind().isGame()
                || options.field().isPresent()
                || !options.columns().isEmpty()) {
            return Optional.empty();
        }
        return tried.stream()
                .flatMap(table -> SparseColumn.of(table, options.kind()).stream())
                .map(SparseColumn::place)
                .findFirst();
    }

    /** Where empty cells are blank, a spreadsheet's empty row may part two grids or belong to one. */
    private boolean mayBeGridsOfBlanks() {
        List<String> lines = start.text().lines().limit(100).toList();
        return !options.kind().isGame()
                && lines.stream().anyMatch(Remarks::isBareSeparators)
                && lines.stream()
                        .flatMap(line -> Stream.of(line.split("[,;\t]", -1)))
                        .allMatch(field -> !field.equals(".") && options.kind().isPart(field));
    }

    /** A header that is shorter than its rows names no column, but shows which is likely meant. */
    private String otherNames(String name) {
        for (Table table : tried) {
            for (Row row : table.cut().rows()) {
                int number = row.fields().indexOf(name) + 1;
                if (number > 0 && table.width() > 1) {
                    return "the header is not as long as the rows, so give the column's number, perhaps " + number;
                }
            }
            if (table.names().size() > 1) {
                return "the names are " + Quote.shortened(String.join(", ", table.names()), 200);
            }
        }
        return "a column can also be given by its number";
    }

    /** What is wrong with a row, if a record is meant to be in some place of it. */
    private record Suspect(Place place, Row row, BoardFormatException fault, boolean isDiagnosed, long substance) {
        /**
         * A fault with a remedy is likeliest, then one under a header, and then one in a longer and more varied text.
         */
        static final Comparator<Suspect> LIKELIHOOD = Comparator.comparing(Suspect::hasRemedy)
                .thenComparing(suspect -> suspect.place.table().header().isPresent())
                .thenComparing(Suspect::substance);

        static Suspect of(Place place, Row row, BoardFormatException fault) {
            String text = String.join(",", place.fields(row)).replace("\n", "");
            return new Suspect(
                    place,
                    row,
                    fault,
                    true,
                    text.length() + text.chars().distinct().count());
        }

        boolean hasRemedy() {
            return isDiagnosed && !WITHOUT_REMEDY.contains(fault.kind());
        }

        boolean looksLikeMoves() {
            return isDiagnosed && fault.kind() == Kind.MOVE_LIST;
        }

        Suspect withoutDiagnosis() {
            return new Suspect(place, row, fault, false, substance);
        }

        String reason() {
            return isDiagnosed ? fault.reason() : place.describeAsNoBoard(row);
        }
    }

    private String likeliestFault(Stream<Place> places) {
        Suspect likeliest = places.flatMap(this::suspectsWithAdviceTried)
                .max(Suspect.LIKELIHOOD)
                .orElse(null);
        if (likeliest == null) {
            return "";
        }
        int columns = likeliest.place.columns().size();
        return "; on line " + likeliest.row.line() + (columns > 1 ? ", in " + columns + " cell columns, " : ", ")
                + likeliest.reason() + remedy(likeliest);
    }

    /** Text that looks like moves is called so only if it plays as games. */
    private Stream<Suspect> suspectsWithAdviceTried(Place place) {
        List<Suspect> suspects = suspects(place, ROWS_WEIGHED).toList();
        if (suspects.stream().noneMatch(Suspect::looksLikeMoves) || holdsGames(place)) {
            return suspects.stream();
        }
        return suspects.stream().map(suspect -> suspect.looksLikeMoves() ? suspect.withoutDiagnosis() : suspect);
    }

    /** Whether most of the first rows are legal in the game that is named, or else in a standard one. */
    private boolean holdsGames(Place place) {
        Options given = options.given();
        Stream<Options> candidates = given.namesGame()
                ? Stream.of(given)
                : Options.GAMES.stream().map(game -> given.with(Map.of(Setting.GAME, game)));
        List<Row> rows = place.table().body().stream().limit(ROWS_WEIGHED).toList();
        return candidates.anyMatch(candidate -> {
            Games games = new Games(candidate.moves());
            List<Content> legal = rows.stream()
                    .flatMap(row -> games.tryRead(place.fields(row)).stream())
                    .filter(Refusals::isLegalGame)
                    .toList();
            // Any digit is a game of one move, so such a column shows nothing unless the row has no other.
            boolean areGames = place.table().width() == 1 || legal.stream().anyMatch(Content::isEvidence);
            return areGames && 2 * legal.size() > rows.size();
        });
    }

    private static boolean isLegalGame(Content content) {
        return content instanceof Content.Moves game && game.moves().replay() instanceof Replay.Legal;
    }

    private Stream<Suspect> suspects(Place place, int mostRows) {
        List<Suspect> suspects = new ArrayList<>();
        for (Row row : place.table().body().stream().limit(mostRows).toList()) {
            try {
                options.kind().read(place.fields(row), Base.NONE);
            } catch (BoardFormatException fault) {
                suspects.add(Suspect.of(place, row, fault));
            } catch (IllegalArgumentException unlikeTheOthers) {
                // It says nothing about how the file is written.
            }
        }
        return suspects.stream();
    }

    private String remedy(Suspect suspect) {
        if (suspect.looksLikeMoves()) {
            return Remedy.MOVES;
        } else if (suspect.fault.kind() == Kind.OTHER_GAME && !readsWith(Setting.K, "3")) {
            return "";
        } else if (suspect.fault.kind() != Kind.OTHER_SYMBOLS) {
            return Remedy.of(suspect.fault, options.given(), true);
        }
        // One board may lack a symbol, so the offers are for those that the whole start shows.
        Set<String> shown = new LinkedHashSet<>(symbolsOf(suspect.fault));
        for (Suspect other : suspects(suspect.place, Start.MOST_ROWS).toList()) {
            List<String> symbols = symbolsOf(other.fault);
            if (shown.size() < 3
                    && Stream.concat(shown.stream(), symbols.stream())
                                    .distinct()
                                    .count()
                            <= 3) {
                shown.addAll(symbols);
            }
        }
        List<String> offers = Assignments.of(List.copyOf(shown));
        if (offers.isEmpty() || !readsWith(Setting.SYMBOLS, offers.get(0))) {
            return "";
        }
        return Remedy.symbols(offers)
                + (shown.size() < 3
                        ? "; the first rows show only " + Prose.count(shown.size(), "symbol")
                                + ", so put in any other of yours"
                        : "");
    }

    private boolean readsWith(Setting setting, String value) {
        return reads.test(options.given().with(Map.of(setting, value)));
    }

    /** The symbols that every offer has are the board's own. */
    private static List<String> symbolsOf(BoardFormatException fault) {
        if (fault.kind() != Kind.OTHER_SYMBOLS) {
            return List.of();
        }
        List<String> symbols = new ArrayList<>(List.of(fault.choices().get(0).split(",", -1)));
        fault.choices().forEach(choice -> symbols.retainAll(List.of(choice.split(",", -1))));
        return symbols;
    }

    /**
     * The place that is named; or else each run of columns that hold the table's three commonest values, and each
     * column.
     */
    private Stream<Place> places(Table table) {
        PlaceFinder finder = new PlaceFinder(table, options);
        if (finder.named().isPresent() || options.field().isPresent()) {
            return finder.named().stream();
        }
        List<String> symbols = new ArrayList<>();
        for (int count = 0; count < 3; count++) {
            Stream<String> values = table.body().stream().flatMap(row -> row.fields().stream());
            Table.commonest(values.filter(value -> !symbols.contains(value))).ifPresent(symbols::add);
        }
        Stream<Place> singles = IntStream.range(0, Math.min(table.width(), 50)).mapToObj(at -> Place.of(table, at));
        return Stream.concat(
                finder.runs(finder.parts(symbols::contains)).stream().map(run -> Place.of(table, run)), singles);
    }
}
