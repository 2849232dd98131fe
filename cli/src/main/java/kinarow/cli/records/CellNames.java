package kinarow.cli.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Size;

/**
 * What the names of a table's columns say about where its cells are. Names that show their places are obeyed in any
 * order. Others are as listed, unless they are in alphabetical order: the program that wrote them may have sorted them.
 */
record CellNames(Table table) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern COLUMN_FIRST =
            Pattern.compile("(?i)(.*[_ -])?(x|c|col|column)\\W?_?\\d+\\W?_?(y|r|row)\\W?_?\\d+");
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=^\\p{L})(?=\\p{L}$)");

    /** The columns that name the cells of a board, such as {@code a3} or {@code top_left}, row by row from the top. */
    Optional<List<Integer>> ofBoard(Size size, List<Integer> parts) {
        Board board = Board.empty(size.width(), size.height());
        List<Integer> named = new ArrayList<>();
        for (int cell = 0; cell < size.cells() && size.cells() <= parts.size(); cell++) {
            table.find(board.cellAt(cell).toString()).filter(parts::contains).ifPresent(named::add);
        }
        long alike = parts.stream()
                .filter(at -> table.name(at).matches("(?i)[a-z]\\d+"))
                .count();
        if (named.size() == size.cells() && alike <= size.cells()) {
            return Optional.of(named);
        }
        return size.equals(new Size(3, 3)) ? byWords(parts) : Optional.empty();
    }

    private Optional<List<Integer>> byWords(List<Integer> parts) {
        List<Integer> named = parts.stream()
                .filter(at -> placeByWords(table.name(at)).isPresent())
                .toList();
        Map<Integer, Integer> byPlace = new TreeMap<>();
        named.forEach(at -> byPlace.put(placeByWords(table.name(at)).getAsInt(), at));
        boolean isWhole = named.size() == 9 && byPlace.size() == 9;
        return isWhole ? Optional.of(List.copyOf(byPlace.values())) : Optional.empty();
    }

    /** A cell of a 3x3 board, from words or their first letters. What they leave unsaid is the middle. */
    private static OptionalInt placeByWords(String name) {
        int row = 1;
        int column = 1;
        boolean isNamed = false;
        for (String word : BETWEEN_WORDS.split(name, -1)) {
            switch (word.toLowerCase(Locale.ROOT)) {
                case "top", "upper", "north", "t", "u", "n" -> row = 0;
                case "bottom", "bot", "lower", "south", "b", "s" -> row = 2;
                case "left", "west", "l", "w" -> column = 0;
                case "right", "east", "r", "e" -> column = 2;
                case "middle", "mid", "center", "centre", "m", "c" -> isNamed = true;
                default -> {}
            }
        }
        return isNamed || row != 1 || column != 1 ? OptionalInt.of(3 * row + column) : OptionalInt.empty();
    }

    /**
     * A run of cells in the order that its names mean; nothing if they leave that in doubt.
     *
     * @param isOrderGiven whether the user has said how cells are listed
     */
    Optional<List<Integer>> inOrder(List<Integer> run, boolean isOrderGiven) {
        if (areLettersInTurn(run)) {
            return Optional.of(run);
        }
        Optional<List<Integer>> sorted = byNumbers(run, isOrderGiven);
        if (areAlphabetical(run)) {
            return sorted;
        } else if (sorted.isEmpty() || sorted.get().equals(run) || !differOnlyInNumbers(run)) {
            return Optional.of(run);
        } else if (isRegular(run, sorted.get())) {
            return isOrderGiven ? Optional.of(run) : Optional.empty();
        }
        return sorted;
    }

    /** Nothing unless each name has numbers of its own. */
    private Optional<List<Integer>> byNumbers(List<Integer> run, boolean isOrderGiven) {
        boolean turns = !isOrderGiven
                && run.stream()
                        .allMatch(at -> COLUMN_FIRST.matcher(table.name(at)).matches());
        Map<String, Integer> sorted = new TreeMap<>();
        for (int at : run) {
            if (!NUMBER.matcher(table.name(at)).find()) {
                return Optional.empty();
            }
            sorted.put(sortKey(table.name(at), turns), at);
        }
        return sorted.size() == run.size() ? Optional.of(List.copyOf(sorted.values())) : Optional.empty();
    }

    private boolean differOnlyInNumbers(List<Integer> run) {
        Stream<String> stems =
                run.stream().map(at -> NUMBER.matcher(table.name(at)).replaceAll("0"));
        return stems.distinct().count() == 1;
    }

    /**
     * Whether the numbers take one step along a line and another to the next, as a keypad's 7 8 9 4 5 6 1 2 3 do. Then
     * either the list or the numbers may run row by row.
     */
    private static boolean isRegular(List<Integer> run, List<Integer> sorted) {
        Map<Integer, Integer> ranks = new HashMap<>();
        sorted.forEach(at -> ranks.put(at, ranks.size()));
        List<Integer> listed = run.stream().map(ranks::get).toList();
        IntStream steps = IntStream.range(1, listed.size()).map(at -> listed.get(at) - listed.get(at - 1));
        return steps.distinct().count() <= 2;
    }

    /** Numbers of one length sort by their values. {@code turns} puts the row's number before the column's. */
    private static String sortKey(String name, boolean turns) {
        String padded = NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(9 - number.group().length()) + number.group());
        return (turns ? padded.substring(padded.length() - 9) : "") + padded.toLowerCase(Locale.ROOT);
    }

    private boolean areAlphabetical(List<Integer> columns) {
        List<String> names = columns.stream().map(table::name).toList();
        return ascend(names, Comparator.naturalOrder()) || ascend(names, String.CASE_INSENSITIVE_ORDER);
    }

    private static boolean ascend(List<String> names, Comparator<String> order) {
        return IntStream.range(1, names.size()).allMatch(at -> order.compare(names.get(at - 1), names.get(at)) < 0);
    }

    /** Letters that count, as a spreadsheet's do. */
    private boolean areLettersInTurn(List<Integer> run) {
        return IntStream.range(0, run.size())
                .allMatch(at -> table.name(run.get(at)).matches("(?i)(.*[_ ])?" + Cell.columnName(at)));
    }
}
