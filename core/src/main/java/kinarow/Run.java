package kinarow;

import java.util.ArrayList;
import java.util.List;

/** An unbroken line of one player's stones, with no more of them at either end. */
record Run(Player owner, int start, int stride, int length) {
    /** Every run of at least that length. Each cell is visited twice per direction, whatever the length. */
    static List<Run> atLeast(int shortest, Board board) {
        Grid grid = new Grid(board);
        List<Run> runs = new ArrayList<>();
        for (int cell = 0; cell < board.cells().length(); cell++) {
            char stone = grid.get(cell);
            if (stone == Board.EMPTY) {
                continue;
            }
            for (Direction direction : Direction.ALL) {
                int length = grid.holds(stone, cell, direction, -1) ? 0 : 1 + grid.beside(stone, cell, direction, 1);
                if (length >= shortest) {
                    int stride = direction.down * board.width() + direction.right;
                    runs.add(new Run(stone == 'X' ? Player.X : Player.O, cell, stride, length));
                }
            }
        }
        return runs;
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
