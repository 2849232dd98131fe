package kinarow;

/** A board that can be written on. Cells are numbered as in {@link Board#cells()}. */
final class Grid {
    private final int width;
    private final int height;
    private final char[] cells;

    Grid(Board board) {
        width = board.width();
        height = board.height();
        cells = board.cells().toCharArray();
    }

    char get(int cell) {
        return cells[cell];
    }

    void set(int cell, char symbol) {
        cells[cell] = symbol;
    }

    /** Whether the cell so many steps away (back, if negative) is on the board and holds the stone. */
    boolean holds(char stone, int cell, Direction direction, int steps) {
        int column = cell % width + steps * direction.right;
        int row = cell / width + steps * direction.down;
        return column >= 0 && column < width && row >= 0 && row < height && cells[row * width + column] == stone;
    }

    /** How many such stones follow the cell without a gap, going ahead (sign 1) or back (sign -1). */
    int beside(char stone, int cell, Direction direction, int sign) {
        int count = 0;
        while (holds(stone, cell, direction, sign * (count + 1))) {
            count++;
        }
        return count;
    }

    /** Whether the stone, put in the cell, would be part of a winning run. */
    boolean placingWins(Game game, char stone, int cell) {
        for (Direction direction : Direction.ALL) {
            if (game.wins(beside(stone, cell, direction, -1) + 1 + beside(stone, cell, direction, 1))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a winning run would be left beside the cell with its stone taken back. */
    boolean removingLeavesWin(Game game, int cell) {
        char stone = cells[cell];
        for (Direction direction : Direction.ALL) {
            if (game.wins(beside(stone, cell, direction, -1)) || game.wins(beside(stone, cell, direction, 1))) {
                return true;
            }
        }
        return false;
    }

    Board toBoard() {
        return new Board(width, height, new String(cells));
    }
}
