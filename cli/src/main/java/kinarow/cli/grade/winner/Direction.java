package kinarow.cli.grade.winner;

import kinarow.Cell;

/** The ways in which a line can run. */
enum Direction {
    RIGHT(1, 0),
    UP(0, 1),
    RISING(1, 1),
    FALLING(1, -1);

    private final int across;
    private final int up;

    Direction(int across, int up) {
        this.across = across;
        this.up = up;
    }

    /** The cell so many steps away, which may be off the board. */
    Cell from(Cell start, int steps) {
        return new Cell(start.column() + steps * across, start.row() + steps * up);
    }
}
