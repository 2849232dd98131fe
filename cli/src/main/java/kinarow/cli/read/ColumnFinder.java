package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.cli.read.TableSample.Row;
import kinarow.text.Symbols;

/** Lists every place in a table where the board could be. More than one is a question for the user. */
final class ColumnFinder {
    private static final Pattern NOT_A_CELL = Pattern.compile("(?i)target|class|label|index|idx|id|unnamed: 0");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]+([eE][-+]?\\d+)?");
    private static final int ROWS_TRIED_AS_BOARDS = 40;

    /** Letters never mix with digits, nor 2 with -1, so a run of columns keeps to one of these. */
    private static final List<Symbols> DIGITS = List.of(Symbols.parse("1,2,0"), Symbols.parse("1,-1,0"));

    private final ReadOptions options;
    private final List<Row> body;
    private final List<String> names;
    private final int width;

    /** For each column, how often each value stands in it. */
    private final List<Map<String, Integer>> values = new ArrayList<>();

    ColumnFinder(ReadOptions options, List<Row> body, List<String> names, int width) {
        this.options = options;
        this.body = body;
        this.names = names;
        this.width = width;
        for (int column = 0; column < width; column++) {
            Map<String, Integer> counts = new HashMap<>();
            for (Row row : body) {
                counts.merge(row.field(column).strip(), 1, Integer::sum);
            }
            values.add(counts);
        }
    }

    List<Columns> candidates() {
        Optional<Columns> placed = placedByHeader(options, names);
        if (placed.isPresent()) {
            return List.of(placed.get());
        }
        Set<Columns> found = new LinkedHashSet<>();
        for (int column = 0; column < width; column++) {
            if (holdsBoards(column)) {
                found.add(new Columns(List.of(column), false));
            }
        }
        found.addAll(cellRuns(true));
        return List.copyOf(found.isEmpty() ? cellRuns(false) : found);
    }

    /** The columns whose names are exactly the cells of one board of the game. */
    static Optional<Columns> placedByHeader(ReadOptions options, List<String> names) {
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < names.size(); column++) {
            columns.merge(names.get(column).toLowerCase(Locale.ROOT), column, (first, second) -> -1);
        }
        int width = 0;
        int height = 0;
        while (width < Board.MAX_SIDE && columns.containsKey(new Cell(width, 0).toString())) {
            width++;
        }
        while (height < Board.MAX_SIDE && columns.containsKey(new Cell(0, height).toString())) {
            height++;
        }
        if (width * height < 2 || !options.choice().flatShapes().contains(Board.empty(width, height))) {
            return Optional.empty();
        }
        Board shape = Board.empty(width, height);
        List<Integer> numbers = IntStream.range(0, width * height)
                .mapToObj(cell -> columns.getOrDefault(shape.cellAt(cell).toString(), -1))
                .toList();
        return numbers.contains(-1) ? Optional.empty() : Optional.of(new Columns(numbers, true));
    }

    private boolean holdsBoards(int column) {
        int tried = 0;
        int boards = 0;
        for (int row = 0; row < body.size(); row += 1 + body.size() / ROWS_TRIED_AS_BOARDS) {
            String field = body.get(row).field(column);
            tried++;
            boards +=
                    field.length() > 1 && Decoder.wholeBoard(options.choice(), options.reader(), field) != null ? 1 : 0;
        }
        return boards > 0 && boards * 2 >= tried;
    }

    /** Runs of adjacent cell columns. Where one is longer than a board, each place in it is a candidate. */
    private Set<Columns> cellRuns(boolean strict) {
        Set<Columns> found = new LinkedHashSet<>();
        int families = options.reader().symbols().isPresent() ? 1 : 1 + DIGITS.size();
        for (int family = 0; family < families; family++) {
            for (int from = 0, to = 0; to <= width; to++) {
                if (to == width || !holdsCells(to, family, strict)) {
                    addWindows(from, to, found);
                    from = to + 1;
                }
            }
        }
        // Part of a board may keep to another family by chance, and that is no second reading.
        List<Columns> runs = List.copyOf(found);
        int longest = runs.stream().mapToInt(run -> run.numbers().size()).max().orElse(0);
        found.removeIf(part -> part.numbers().size() < longest
                && runs.stream()
                        .anyMatch(run ->
                                run.numbers().size() == longest && run.numbers().containsAll(part.numbers())));
        return found;
    }

    private void addWindows(int runStart, int runEnd, Set<Columns> found) {
        int cells = options.choice().flatShapes().stream()
                .map(shape -> shape.cells().length())
                .filter(count -> count <= runEnd - runStart)
                .max(Comparator.naturalOrder())
                .orElse(0);
        if (cells < 2) {
            return;
        }
        int from = runStart;
        int to = runEnd;
        // A blank column may be cells only if it has a name, or stands first, in a file that leaves empty cells blank.
        boolean showsEmpties = values.subList(from, to).stream()
                .flatMap(counts -> counts.keySet().stream())
                .anyMatch(value ->
                        !value.isEmpty() && options.reader().meaning(value).equals(Optional.of(Board.EMPTY)));
        while (to - from > cells
                && isBlank(to - 1)
                && (showsEmpties || name(to - 1).isEmpty())) {
            to--;
        }
        while (to - from > cells && ((showsEmpties && isBlank(from)) || isIndex(from))) {
            from++;
        }
        for (int start = from; start + cells <= to; start++) {
            List<Integer> numbers =
                    IntStream.range(start, start + cells).boxed().toList();
            if (!numbers.stream().allMatch(this::isBlank)) {
                found.add(new Columns(numbers, false));
            }
        }
    }

    /**
     * A stray word in a column of symbols is a typo. Other numbers mark a column of moves or scores, unless they are
     * rare, or nothing else fits and they are the minority.
     */
    private boolean holdsCells(int column, int family, boolean strict) {
        int own = 0;
        int numbers = 0;
        int words = 0;
        for (Map.Entry<String, Integer> entry : values.get(column).entrySet()) {
            String value = entry.getKey();
            if (belongs(value, family)) {
                own += value.isEmpty() ? 0 : entry.getValue();
            } else if (NUMBER.matcher(value).matches()) {
                numbers += entry.getValue();
            } else {
                words += entry.getValue();
            }
        }
        boolean mostlyOwn = strict ? words <= own && numbers * 20 <= own : 2 * (words + numbers) <= body.size();
        return mostlyOwn && !NOT_A_CELL.matcher(name(column)).matches();
    }

    private boolean belongs(String value, int family) {
        Optional<Character> meaning = options.reader().meaning(value);
        if (meaning.isEmpty() || options.reader().symbols().isPresent()) {
            return meaning.isPresent() || value.isEmpty();
        }
        boolean isDigit = DIGITS.stream().anyMatch(digits -> digits.includes(value));
        boolean isLetter = value.length() == 1 && Character.isLetter(value.charAt(0));
        return family == 0 ? !isDigit : DIGITS.get(family - 1).includes(value) || (!isDigit && !isLetter);
    }

    private boolean isBlank(int column) {
        return values.get(column).keySet().equals(Set.of(""));
    }

    /** The first column, if it is the only one with no name or it counts the rows. */
    private boolean isIndex(int column) {
        boolean counts = body.size() > 2;
        for (int row = 0; counts && row < body.size(); row++) {
            counts = body.get(row).field(column).strip().equals(String.valueOf(row));
        }
        return column == 0 && (counts || (!names.isEmpty() && name(0).isEmpty()));
    }

    private String name(int column) {
        return column < names.size() ? names.get(column) : "";
    }
}
