package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;

import java.util.Arrays;

/**
 * The moves that can matter in each position on the way down a search, with a rank for each. The lists lie one after
 * another: a new one starts at {@link #end}, and the caller sets that back when it is done.
 */
final class MoveLists {
    private static final int CELL_BITS = 16;

    private final LineCounts board;

    /** A rank above the number of a cell. */
    private long[] moves = new long[256];

    /** For each cell, its place in the list that is being made, if it has one there. */
    private final int[] places;

    private int start;
    int end;

    MoveLists(LineCounts board) {
        this.board = board;
        places = new int[board.cells];
    }

    /** Starts a list, and returns where. */
    int open() {
        start = end;
        if (moves.length < end + board.cells) {
            moves = Arrays.copyOf(moves, 2 * (end + board.cells));
        }
        return start;
    }

    boolean has(int cell) {
        int place = places[cell];
        return place >= start && place < end && cellAt(place) == cell;
    }

    /** Lists a cell, or adds to its rank. */
    void add(int cell, long rank) {
        if (!has(cell)) {
            places[cell] = end;
            moves[end++] = cell;
        }
        moves[places[cell]] += rank << CELL_BITS;
    }

    /** Adds the empty cells of a player's lines of one need. */
    void addGaps(int player, int need, long rank) {
        for (int line = board.nextLine(player, need, 0); line != NONE; line = board.nextLine(player, need, line + 1)) {
            addGapsOf(line, rank);
        }
    }

    void addGapsOf(int line, long rank) {
        for (int place = 0; place < board.k; place++) {
            int cell = board.cell(line, place);
            if (board.isEmpty(cell)) {
                add(cell, rank);
            }
        }
    }

    /** Drops from the newest list the moves that rank below this. */
    void keepFrom(long rank) {
        int kept = start;
        for (int at = start; at < end; at++) {
            if (rankAt(at) >= rank) {
                moves[kept++] = moves[at];
            }
        }
        end = kept;
    }

    int cellAt(int place) {
        return (int) moves[place] & ((1 << CELL_BITS) - 1);
    }

    long rankAt(int place) {
        return moves[place] >> CELL_BITS;
    }

    /** Brings the highest ranked of some moves to their front, and returns its cell. Often no other is wanted. */
    int takeBest(int from, int to) {
        int best = from;
        for (int at = from + 1; at < to; at++) {
            if (moves[at] > moves[best]) {
                best = at;
            }
        }
        long move = moves[best];
        moves[best] = moves[from];
        moves[from] = move;
        return cellAt(from);
    }
}
