package kinarow;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@link GravityOrder} for a {@link Bitboard}. The top rows are the low bits, so the lowest set bit of a set of stones
 * is the one in the tallest column. Hard boards are left to the full search.
 */
final class BitSearch {
    static final int STUCK = 0;
    static final int FOUND = 1;
    static final int UNKNOWN = 2;

    private static final int TABLE_BITS = 12;
    private static final int MOST_STEPS = 16_384;

    private final Game game;
    private final int stride;

    // A lossy table of dead ends. Each entry belongs to one search, so the table is never cleared.
    private long[] deadEnds = new long[0];
    private long[] owners = new long[0];
    private long searches;
    private final long leftColumn;

    /** Column by column, from the bottom. */
    private final Cell[] cells;

    /** The column of each bit in the layout of {@link #hang}. */
    private final int[] columns = new int[64];

    /** Going forwards, the bit that was dropped when so many stones were left. */
    private final int[] dropped = new int[64];

    private long finals;
    private long hungFinals;
    private int stepsLeft;

    BitSearch(Game game) {
        this.game = game;
        stride = game.width() + 1;
        cells = new Cell[game.width() * game.height()];
        long left = 0;
        for (int column = 0; column < game.width(); column++) {
            for (int row = 0; row < game.height(); row++) {
                cells[column * game.height() + row] = new Cell(column, row);
                columns[row * stride + game.width() - 1 - column] = column;
                left |= 1L << (row * stride);
            }
        }
        leftColumn = left;
    }

    /**
     * The game that {@link GravityOrder} finds in its first turn, if this finds it in as many steps. Both try the columns
     * in one order, and this one tries every move that the other does, so the other cannot have needed more steps.
     */
    @Nullable
    List<Cell> firstProof(Bitboard board, Player starter) {
        prepare(board, starter);
        if (walk(board, starter, true, GravityOrder.turn(game)) != FOUND) {
            return null;
        }
        Cell[] moves = new Cell[board.stones(Player.X) + board.stones(Player.O)];
        int[] heights = new int[game.width()];
        for (int move = 0; move < moves.length; move++) {
            int column = columns[dropped[moves.length - move]];
            moves[move] = cells[column * game.height() + heights[column]++];
        }
        return List.of(moves);
    }

    int findOrder(Bitboard board) {
        int ifX = Checklist.canHaveStarted(game, board, Player.X) ? findOrder(board, Player.X) : STUCK;
        if (ifX != STUCK || !Checklist.canHaveStarted(game, board, Player.O)) {
            return ifX;
        }
        return findOrder(board, Player.O);
    }

    private int findOrder(Bitboard board, Player starter) {
        Player lastMover = Checklist.lastMover(board, starter);
        prepare(board, starter);
        if (takeBackGreedily(board.mask(lastMover), board.mask(lastMover.opponent()))) {
            return FOUND;
        }
        int answer = UNKNOWN;
        for (int turn = 0; answer == UNKNOWN && 32 << (turn / 2) <= MOST_STEPS; turn++) {
            answer = walk(board, starter, turn % 2 == 0, 32 << (turn / 2));
        }
        return answer;
    }

    /** Starts a search with no dead ends known. */
    void prepare(Bitboard board, Player starter) {
        Player lastMover = Checklist.lastMover(board, starter);
        finals = board.hasLine(lastMover) ? board.finalStones(lastMover) : -1L;
        if (deadEnds.length == 0) {
            deadEnds = new long[1 << TABLE_BITS];
            owners = new long[1 << TABLE_BITS];
        }
        searches += 2;
    }

    int walk(Bitboard board, Player starter, boolean forwards, int steps) {
        stepsLeft = steps;
        Player mover = forwards ? starter : Checklist.lastMover(board, starter);
        long own = board.mask(mover);
        long all = own | board.mask(mover.opponent());
        if (!forwards) {
            return takeBack(own, all ^ own, finals);
        }
        hungFinals = finals == -1L ? finals : hang(finals, all);
        return drop(hang(own, all), hang(all, all));
    }

    /**
     * Slides each column up to the top and mirrors the board. The highest bit that can drop is then in the leftmost
     * column of those with most stones left, which {@link ColumnWalk} tries first.
     */
    private long hang(long stones, long all) {
        long hung = 0;
        for (int column = 0; column < game.width(); column++) {
            int gap = Long.numberOfTrailingZeros(all >>> column & leftColumn);
            hung = hung << 1 | (stones >>> column & leftColumn) >>> gap;
        }
        return hung;
    }

    /** One pass with no going back, which settles most boards from real play. */
    private boolean takeBackGreedily(long last, long other) {
        long mover = last;
        long left = last | other;
        for (long allowed = finals; left != 0; allowed = -1L) {
            long choices = mover & left & ~(left << stride) & allowed;
            if (choices == 0) {
                return false;
            }
            left ^= Long.lowestOneBit(choices);
            mover = ~mover;
        }
        return true;
    }

    private int takeBack(long mover, long other, long allowed) {
        long left = mover | other;
        if (left == 0) {
            return FOUND;
        } else if (isDeadEnd(left, searches)) {
            return STUCK;
        } else if (--stepsLeft < 0) {
            return UNKNOWN;
        }
        for (long choices = mover & ~(left << stride) & allowed; choices != 0; choices &= choices - 1) {
            int answer = takeBack(other, mover ^ Long.lowestOneBit(choices), -1L);
            if (answer != STUCK) {
                return answer;
            }
        }
        return deadEnd(left, searches);
    }

    private int drop(long mover, long left) {
        if (left == 0) {
            return FOUND;
        } else if ((left & hungFinals) == 0 || isDeadEnd(left, searches + 1)) {
            return STUCK;
        }
        for (long choices = mover & left & ~(left >>> stride); choices != 0; ) {
            int bit = 63 - Long.numberOfLeadingZeros(choices);
            choices ^= 1L << bit;
            dropped[Long.bitCount(left)] = bit;
            int answer = --stepsLeft < 0 ? UNKNOWN : drop(~mover, left ^ 1L << bit);
            if (answer != STUCK) {
                return answer;
            }
        }
        return deadEnd(left, searches + 1);
    }

    private boolean isDeadEnd(long left, long owner) {
        int slot = slot(left);
        return deadEnds[slot] == left && owners[slot] == owner;
    }

    private int deadEnd(long left, long owner) {
        int slot = slot(left);
        deadEnds[slot] = left;
        owners[slot] = owner;
        return STUCK;
    }

    private static int slot(long left) {
        return (int) ((left * 0x9E3779B97F4A7C15L) >>> (64 - TABLE_BITS));
    }
}
