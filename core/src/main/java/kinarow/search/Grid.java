package kinarow.search;

import java.util.function.IntPredicate;

/** A board that can be written on, with its cells numbered as in {@link Problem}. */
final class Grid {
    /** A way that a line can run, as steps right and down. */
    private record Axis(int right, int down) {}

    private static final Axis[] AXES = {new Axis(1, 0), new Axis(0, 1), new Axis(1, 1), new Axis(-1, 1)};

    private final int width;
    private final int height;
    private final char[] cells;

    Grid(int width, String cells) {
        this.width = width;
        height = cells.length() / width;
        this.cells = cells.toCharArray();
    }

    char get(int cell) {
        return cells[cell];
    }

    void set(int cell, char symbol) {
        cells[cell] = symbol;
    }

    /** Whether the cell so many steps away (back, if negative) is on the board and holds the stone. */
    private boolean holds(char stone, int cell, Axis axis, int steps) {
        int column = cell % width + steps * axis.right;
        int row = cell / width + steps * axis.down;
        return column >= 0 && column < width && row >= 0 && row < height && cells[row * width + column] == stone;
    }

    /** How many such stones follow the cell without a gap, going ahead (sign 1) or back (sign -1). */
    private int beside(char stone, int cell, Axis axis, int sign) {
        int count = 0;
        while (holds(stone, cell, axis, sign * (count + 1))) {
            count++;
        }
        return count;
    }

    /** Whether the stone, put in the cell, would be part of a winning run. */
    boolean placingWins(IntPredicate wins, char stone, int cell) {
        for (Axis axis : AXES) {
            if (wins.test(beside(stone, cell, axis, -1) + 1 + beside(stone, cell, axis, 1))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a winning run would be left beside the cell with its stone taken back. */
    boolean removingLeavesWin(IntPredicate wins, int cell) {
        char stone = cells[cell];
        for (Axis axis : AXES) {
            if (wins.test(beside(stone, cell, axis, -1)) || wins.test(beside(stone, cell, axis, 1))) {
                return true;
            }
        }
        return false;
    }
}
