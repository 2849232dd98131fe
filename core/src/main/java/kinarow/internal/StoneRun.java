package kinarow.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Player;

/** An unbroken line of one player's stones, with no more of them at either end. */
public record StoneRun(Player owner, int start, int stride, int length) {
    /** Every run of at least that length, in the order of their first cells. */
    public static List<StoneRun> atLeast(int shortest, Board board) {
        int width = board.width();
        String cells = board.cells();
        List<StoneRun> runs = new ArrayList<>();
        for (int cell = 0; cell < cells.length(); cell++) {
            if (cells.charAt(cell) != Board.EMPTY) {
                int row = cell / width;
                int column = cell % width;
                int right = width - column;
                int down = board.height() - row;
                add(runs, shortest, cells, cell, 1, right, column > 0);
                add(runs, shortest, cells, cell, width, down, row > 0);
                add(runs, shortest, cells, cell, width + 1, Math.min(right, down), row > 0 && column > 0);
                add(runs, shortest, cells, cell, width - 1, Math.min(column + 1, down), row > 0 && right > 1);
            }
        }
        return runs;
    }

    /** {@code room} is how many cells there are from the start to the edge. */
    private static void add(
            List<StoneRun> runs, int shortest, String cells, int start, int stride, int room, boolean hasCellBefore) {
        char stone = cells.charAt(start);
        if (room < shortest || (hasCellBefore && cells.charAt(start - stride) == stone)) {
            return;
        }
        int length = 1;
        while (length < room && cells.charAt(start + length * stride) == stone) {
            length++;
        }
        if (length >= shortest) {
            runs.add(new StoneRun(stone == 'X' ? Player.X : Player.O, start, stride, length));
        }
    }

    public int cell(int position) {
        return start + position * stride;
    }

    public int[] indexes() {
        int[] indexes = new int[length];
        Arrays.setAll(indexes, this::cell);
        return indexes;
    }

    public List<Cell> cells(Board board) {
        Cell[] cells = new Cell[length];
        Arrays.setAll(cells, position -> board.cellAt(cell(position)));
        return List.of(cells);
    }
}
