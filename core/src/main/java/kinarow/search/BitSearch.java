package kinarow.search;

/**
 * {@link GravityOrder} for a board whose stones fit in a long for each player, with a spare bit after each row. The top
 * rows are the low bits, so the lowest set bit of a set of stones is the one in the tallest column. Hard boards are
 * left to the full search.
 */
public final class BitSearch {
    public static final int STUCK = 0;
    public static final int FOUND = 1;
    public static final int UNKNOWN = 2;

    private static final int TABLE_BITS = 12;
    private static final int MOST_STEPS = 16_384;

    private final int width;
    private final int height;
    private final int stride;

    // A lossy table of dead ends. Each entry belongs to one search, so the table is never cleared.
    private long[] deadEnds = new long[0];
    private long[] owners = new long[0];
    private long searches;
    private final long leftColumn;

    /** The column of each bit in the layout of {@link #hang}. */
    private final int[] columns = new int[64];

    /** Going forwards, the bit that was dropped when so many stones were left. */
    private final int[] dropped = new int[64];

    private long last;
    private long other;
    private long finals;
    private long hungFinals;
    private int stepsLeft;

    public BitSearch(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 1;
        long left = 0;
        for (int column = 0; column < width; column++) {
            for (int row = 0; row < height; row++) {
                columns[row * stride + width - 1 - column] = column;
                left |= 1L << (row * stride);
            }
        }
        leftColumn = left;
    }

    /**
     * Starts on a board, with no dead ends known.
     *
     * @param last the stones of the player who moved last
     * @param finals those of them that can have been the last move; all bits, if nobody has won
     */
    public void load(long last, long other, long finals) {
        this.last = last;
        this.other = other;
        this.finals = finals;
        searches += 2;
    }

    /**
     * Whether there is an order that {@link GravityOrder} would find in its first turn. Both try the columns in one
     * order, and this search tries every move that the other does, so if it needs no more steps than a turn has, they
     * find the same game.
     */
    public boolean findsFirstProof() {
        return walk(true, GravityOrder.turn(width * height)) == FOUND;
    }

    /** After {@link #findsFirstProof}, the column of the move that was made with so many stones left to drop. */
    public int column(int stonesLeft) {
        return columns[dropped[stonesLeft]];
    }

    public int findOrder() {
        if (takeBackGreedily()) {
            return FOUND;
        }
        int answer = UNKNOWN;
        for (int turn = 0; answer == UNKNOWN && 32 << (turn / 2) <= MOST_STEPS; turn++) {
            answer = walk(turn % 2 == 0, 32 << (turn / 2));
        }
        return answer;
    }

    int walk(boolean forwards, int steps) {
        if (deadEnds.length == 0) {
            deadEnds = new long[1 << TABLE_BITS];
            owners = new long[1 << TABLE_BITS];
        }
        stepsLeft = steps;
        if (!forwards) {
            return takeBack(last, other, finals);
        }
        long all = last | other;
        hungFinals = finals == -1L ? finals : hang(finals, all);
        return drop(hang(Long.bitCount(all) % 2 == 1 ? last : other, all), hang(all, all));
    }

    /**
     * Slides each column up to the top and mirrors the board. The highest bit that can drop is then in the leftmost
     * column of those with most stones left, which {@link ColumnWalk} tries first.
     */
    private long hang(long stones, long all) {
        long hung = 0;
        for (int column = 0; column < width; column++) {
            int gap = Long.numberOfTrailingZeros(all >>> column & leftColumn);
            hung = hung << 1 | (stones >>> column & leftColumn) >>> gap;
        }
        return hung;
    }

    /** One pass with no going back, which settles most boards from real play. */
    private boolean takeBackGreedily() {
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

    private int takeBack(long mover, long waiting, long allowed) {
        long left = mover | waiting;
        if (left == 0) {
            return FOUND;
        } else if (isDeadEnd(left, searches)) {
            return STUCK;
        }
        stepsLeft--;
        if (stepsLeft < 0) {
            return UNKNOWN;
        }
        for (long choices = mover & ~(left << stride) & allowed; choices != 0; choices &= choices - 1) {
            int answer = takeBack(waiting, mover ^ Long.lowestOneBit(choices), -1L);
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
