package kinarow.text;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.Cell;

/** A board as a labelled grid of text, which {@link BoardReader} reads back. */
public final class Drawing {
    private Drawing() {}

    public static String of(Board board, List<Cell> marked) {
        return of(board, marked, "", "");
    }

    /** Marked cells stand in brackets, and between {@code before} and {@code after}, which may be colour codes. */
    public static String of(Board board, List<Cell> marked, String before, String after) {
        return of(board, marked, before, after, Map.of());
    }

    /** The same, with a note of one or two characters in place of some cells. */
    public static String of(Board board, List<Cell> marked, String before, String after, Map<Cell, String> notes) {
        Set<Integer> marks = indexes(board, marked);
        int margin = String.valueOf(board.height()).length() + 2;
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < board.height(); row++) {
            String label = String.valueOf(board.height() - row);
            StringBuilder line = new StringBuilder(" ".repeat(margin - label.length()) + label + " ");
            for (int cell = row * board.width(); cell < (row + 1) * board.width(); cell++) {
                char symbol = board.cells().charAt(cell);
                String plain =
                        (" " + notes.getOrDefault(board.cellAt(cell), String.valueOf(symbol)) + " ").substring(0, 3);
                line.append(marks.contains(cell) ? before + "[" + symbol + "]" + after : plain);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        text.append(" ".repeat(margin));
        for (int column = 0; column < board.width(); column++) {
            text.append(column < 26 ? "  " : " ").append(Cell.columnName(column));
        }
        return text.append('\n').toString();
    }

    static Set<Integer> indexes(Board board, List<Cell> cells) {
        return cells.stream().map(board::indexOf).collect(Collectors.toSet());
    }
}
