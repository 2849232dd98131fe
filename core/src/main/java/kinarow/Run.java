package kinarow;

import java.util.ArrayList;
import java.util.List;

/** An unbroken line of one player's stones, with no more of them at either end. */
record Run(Player owner, int start, int stride, int length) {
    /** Every run of at least that length. Each cell is visited twice per direction, whatever the length. */
    static List<Run> atLeast(int shortest, Board board) {
        String cells = board.cells();
        int width = board.width();
        List<Run> runs = new ArrayList<>();
        for (int row = 0, cell = 0; row < board.height(); row++) {
            for (int column = 0; column < width; column++, cell++) {
                if (cells.charAt(cell) != Board.EMPTY) {
                    int right = width - column;
                    int down = board.height() - row;
                    add(runs, shortest, cells, cell, 1, right, column > 0);
                    add(runs, shortest, cells, cell, width, down, row > 0);
                    add(runs, shortest, cells, cell, width + 1, Math.min(right, down), row > 0 && column > 0);
                    add(runs, shortest, cells, cell, width - 1, Math.min(column + 1, down), row > 0 && right > 1);
                }
            }
        }
        return runs;
    }

    /** {@code room} is how many cells there are from the start to the edge. */
    private static void add(
            List<Run> runs, int shortest, String cells, int start, int stride, int room, boolean hasCellBefore) {
        char stone = cells.charAt(start);
        if (room < shortest || (hasCellBefore && cells.charAt(start - stride) == stone)) {
            return;
        }
        int length = 1;
        while (length < room && cells.charAt(start + length * stride) == stone) {
            length++;
        }
        if (length >= shortest) {
            runs.add(new Run(stone == 'X' ? Player.X : Player.O, start, stride, length));
        }
    }

    int cell(int position) {
        return start + position * stride;
    }

    List<Cell> cells(Board board) {
        List<Cell> cells = new ArrayList<>();
        for (int position = 0; position < length; position++) {
            cells.add(board.cellAt(cell(position)));
        }
        return cells;
    }
}
