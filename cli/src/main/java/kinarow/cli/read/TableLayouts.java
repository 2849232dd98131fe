package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.cli.read.TableSample.Row;
import kinarow.text.Quote;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Tries the start of a file as a table: finds its header, its board columns and the line where its data starts. */
final class TableLayouts {
    /** A comma and a space is a separator of its own only so that a board's leading spaces can count. */
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", " ", ", ");

    private static final int ROWS_SCORED = 200;

    private final Head head;
    private final ReadOptions options;
    private final TableSample sample;
    private final List<Row> filled;

    private TableLayouts(Head head, ReadOptions options, TableSample sample) {
        this.head = head;
        this.options = options;
        this.sample = sample;
        filled = sample.filled();
    }

    static Guess best(Head head, ReadOptions options) {
        Guess best = Guess.NONE;
        int widest = 0;
        for (String separator : SEPARATORS) {
            if (!separator.equals(",") && (best.share() > 0.98 || !head.mentions(separator))) {
                continue;
            }
            TableSample sample = TableSample.of(head, separator, options);
            if (!sample.filled().isEmpty() && (sample.width() > 1 || separator.equals(","))) {
                Guess guess = new TableLayouts(head, options, sample).guess();
                // Where nothing reads, the separator that gives most columns has the most useful complaint.
                boolean wider = sample.width() > widest && (widest < 2 || !separator.endsWith(" "));
                best = best.share() == 0 && wider ? guess.unlessBeatenBy(best) : best.unlessBeatenBy(guess);
                widest = Math.max(widest, sample.width());
            }
        }
        return best;
    }

    private Guess guess() {
        int firstSolid = IntStream.range(0, Math.min(filled.size(), Limits.LEADING_LINES + 1))
                .filter(index -> holdsBoardOrCells(filled.get(index)))
                .findFirst()
                .orElse(Math.min(1, filled.size() - 1));
        Row header = header(filled.get(firstSolid).line());
        List<Row> body = filled.subList(firstSolid, filled.size()).stream()
                .filter(row -> row.fields().size() == sample.width() && !row.equals(header))
                .toList();
        List<String> names = header == null ? sample.attributes() : names(header, body);
        List<Columns> candidates = options.field() != null
                ? named(options.field(), names)
                : !options.columns().isEmpty()
                        ? numbered(names)
                        : new ColumnFinder(options, body, names, sample.width()).candidates();
        if (candidates.isEmpty()) {
            return Guess.inDoubt(0, nothingFound(names, body));
        }
        Guess guess = read(candidates.get(0), header, names, body);
        if (candidates.size() == 1) {
            return guess;
        }
        String choices = candidates.stream()
                .limit(8)
                .map(columns -> columns.option(names))
                .collect(Collectors.joining(" or "));
        String size =
                options.choice().fixedShape().isEmpty() && !candidates.get(0).holdWholeBoard()
                        ? "; for a board of another size, give --size and --k"
                        : "";
        return Guess.inDoubt(
                guess.share(),
                "the board could be in " + candidates.size() + " places; say which with " + choices
                        + (candidates.size() > 8 ? " or ..." : "") + size);
    }

    private boolean holdsBoardOrCells(Row row) {
        long symbols = row.fields().stream().filter(this::isSymbol).count();
        long blanks = row.fields().stream().filter(String::isBlank).count();
        int fewestCells = options.choice().flatShapes().get(0).cells().length();
        boolean isCount = symbols == 1 && blanks == row.fields().size() - 1 && Preamble.isCount(row.field(0));
        return (symbols > 0 && !isCount && 3 * (symbols + blanks) >= 2L * fewestCells)
                || row.fields().stream().anyMatch(field -> field.length() > 1 && board(field) != null);
    }

    /** The row above the data that is most like a list of names. A comment counts only if it is the last and complete. */
    private @Nullable Row header(int dataLine) {
        List<Row> above = sample.rows().stream()
                .filter(row -> row.line() < dataLine || (row.equals(filled.get(0)) && hasWantedField(row)))
                .toList();
        Optional<Row> header = above.stream()
                .filter(row -> !row.isComment()
                        && row.fields().size() >= Math.max(sample.width() - 1, Math.min(2, sample.width())))
                .filter(row -> 2 * distinctNames(row) > sample.width() || hasWantedField(row))
                .max(Comparator.comparing(this::hasWantedField)
                        .thenComparing(TableLayouts::distinctNames)
                        .thenComparing(row -> sample.width() == 1 ? row.line() : 0));
        Row last = above.isEmpty() ? null : above.get(above.size() - 1);
        if (header.isEmpty() && last != null && last.fields().size() == sample.width() && last.isComment()) {
            return distinctNames(last) >= sample.width() - 1 && sample.width() > 1 ? last : null;
        }
        return sample.attributes().isEmpty() ? header.orElse(null) : null;
    }

    private boolean hasWantedField(Row row) {
        String wanted = options.field() == null ? "board" : options.field().strip();
        return row.fields().stream().anyMatch(field -> field.strip().equalsIgnoreCase(wanted));
    }

    private static long distinctNames(Row row) {
        return row.fields().stream()
                .filter(field -> !field.isBlank())
                .distinct()
                .count();
    }

    /** R leaves out the name of the index column, so a header that is one short lines up with the right-hand end. */
    private List<String> names(Row header, List<Row> body) {
        List<String> names =
                new ArrayList<>(header.fields().stream().map(String::strip).toList());
        if (names.size() < sample.width()
                && !body.stream().allMatch(row -> row.field(names.size()).isBlank())) {
            names.add(0, "");
        }
        return names;
    }

    private List<Columns> named(String field, List<String> names) {
        return IntStream.range(0, Math.min(names.size(), sample.width()))
                .filter(column -> names.contains(field.strip())
                        ? names.get(column).equals(field.strip())
                        : names.get(column).equalsIgnoreCase(field.strip()))
                .mapToObj(column -> new Columns(List.of(column), false))
                .toList();
    }

    private List<Columns> numbered(List<String> names) {
        List<Integer> numbers = options.columns();
        if (numbers.stream().anyMatch(column -> column >= sample.width())) {
            return List.of();
        }
        return List.of(ColumnFinder.placedByHeader(options, names)
                .filter(placed -> placed.numbers().size() == numbers.size() && numbers.containsAll(placed.numbers()))
                .orElse(new Columns(numbers, false)));
    }

    private String nothingFound(List<String> names, List<Row> body) {
        if (options.field() != null) {
            String known = names.isEmpty()
                    ? "the file has no header"
                    : "they are " + Quote.shortened(String.join(", ", names), 500);
            return "no column is named " + Quote.of(options.field()) + " (--field); " + known;
        } else if (!options.columns().isEmpty()) {
            return "--columns goes past the last of the table's " + sample.width() + " columns";
        } else if (sample.width() == 1
                || sample.dialect().separator().endsWith(" ")
                || body.size() + (names.isEmpty() ? 0 : 1) < 2) {
            return "";
        }
        return "found no boards: of the " + sample.width()
                + " columns, none holds whole boards and no run of them holds"
                + " the cells of one; name them with --field NAME or --columns 1-9, other symbols with --symbols"
                + " X,O,EMPTY, and another game with --size and --k";
    }

    private Guess read(Columns columns, @Nullable Row header, List<String> names, List<Row> body) {
        Probe boards = new Probe(ROWS_SCORED);
        List<Row> scored = body.subList(0, Math.min(body.size(), ROWS_SCORED));
        for (Row row : scored) {
            List<String> cells = columns.numbers().stream().map(row::field).toList();
            Reading reading = board(columns.holdWholeBoard() ? cells.get(0) : cells);
            if (reading != null) {
                boards.board(0, 0, reading);
            }
        }
        TableSource.Blanks blanks = blanks(columns, boards);
        int start = start(columns, header, boards, blanks);
        boolean hasHeader = header != null && header.line() < start;
        String description = (sample.attributes().isEmpty()
                        ? "table with " + sample.dialect().describe()
                        : "ARFF table")
                + ", " + columns.describe(hasHeader || header == null ? names : List.of())
                + (header != null && hasHeader
                        ? Preamble.describe(header.line()) + ", header on line " + (header.line() + 1)
                        : Preamble.describe(start));
        double share = (double) boards.readings().size() / Math.max(1, scored.size()) * body.size() / filled.size();
        // A single column is plain text, unless only its quotes make sense of it.
        return Guess.of(
                sample.width() == 1 ? share * 0.9 : share,
                new TableSource(head, options, sample.dialect(), sample.width(), columns, blanks, start, description));
    }

    private TableSource.Blanks blanks(Columns columns, Probe boards) {
        if (!boards.spacesAreCells()) {
            boolean zeros = boards.usualSymbols().orElseThrow().empty().equals("0");
            return new TableSource.Blanks(
                    false, -1, zeros && options.reader().symbols().isEmpty());
        }
        boolean seen = boards.readings().stream()
                .anyMatch(reading -> reading.board().cells().contains("."));
        int cells = boards.usualShape().map(shape -> shape.cells().length()).orElse(-1);
        return new TableSource.Blanks(true, seen || columns.holdWholeBoard() ? cells : -1, false);
    }

    /** The line after the header, or an earlier row that was meant to be a board. */
    private int start(Columns columns, @Nullable Row header, Probe boards, TableSource.Blanks blanks) {
        int titles = 0;
        for (Row row : sample.rows()) {
            boolean pastHeader = header != null && row.line() > header.line();
            if (pastHeader || !sample.attributes().isEmpty()) {
                return row.line();
            }
            boolean isPlainlyHeader = row.equals(header) && (columns.placed() || hasWantedField(row));
            if (!row.isComment() && !isPlainlyHeader && isMeantAsBoard(row, columns, boards, blanks, header == null)) {
                return row.line();
            } else if (!row.isComment() && !row.isBlank() && ++titles > Limits.LEADING_LINES) {
                break;
            }
        }
        return header == null ? filled.get(0).line() : header.line() + 1;
    }

    private boolean isMeantAsBoard(
            Row row, Columns columns, Probe boards, TableSource.Blanks blanks, boolean mayBeEmpty) {
        List<String> cells = columns.numbers().stream().map(row::field).toList();
        if (cells.stream().allMatch(String::isBlank) && row.fields().size() == sample.width()) {
            return mayBeEmpty
                    && blanks.boardLength()
                            == (columns.holdWholeBoard() ? cells.get(0).length() : cells.size());
        } else if (Preamble.isCount(String.join(",", row.fields())) && !blanks.areCells()) {
            return false;
        } else if (row.fields().size() != sample.width() || columns.holdWholeBoard()) {
            List<String> texts = row.fields().size() == sample.width()
                    ? cells
                    : List.of(cells.get(0), String.join(",", row.fields()));
            return holdsBoardOrCells(row)
                    || boards.usualSymbols().stream()
                            .anyMatch(symbols -> texts.stream()
                                    .anyMatch(
                                            text -> !Preamble.isCount(text) && Preamble.isNearlyBoard(text, symbols)));
        }
        long symbols = cells.stream().filter(this::isSymbol).count();
        long blank = blanks.areCells() ? cells.stream().filter(String::isBlank).count() : 0;
        return symbols > 0 && 3 * (symbols + blank) >= 2L * cells.size();
    }

    private boolean isSymbol(String field) {
        return !field.isBlank() && options.reader().meaning(field).isPresent();
    }

    private @Nullable Reading board(Object value) {
        return Decoder.wholeBoard(options.choice(), options.reader(), value);
    }
}
