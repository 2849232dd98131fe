package kinarow.solve;

/**
 * Sees, with no search, what the other player achieves at four in a row by always answering on top of the mover's stone. That
 * shares out the empty cells: the answerer gets the top cell of each column and every second one below it, and the mover the rest.
 *
 * <p>A column may have an odd number of cells left. Such columns are paired: when the mover takes the lowest free cell of one, the
 * answerer takes that of another. We do not know which, so the mover is credited with them all.
 */
final class FollowUp {
    private final int height;
    private final long cells;
    private final long bottom;

    /** The top row, and every second row below it. */
    private final long answerRows;

    FollowUp(int height, long cells, long bottom) {
        this.height = height;
        this.cells = cells;
        this.bottom = bottom;
        long rows = 0;
        for (int row = height - 1; row >= 0; row -= 2) {
            rows |= bottom << row;
        }
        answerRows = rows;
    }

    /** Whether the mover gets the rows that are not the answerer's, if the board fills up. On 7x6 those are rows 1, 3 and 5. */
    boolean moverHasOddRows(long all) {
        return (Long.bitCount(cells ^ all) & 1) == 0;
    }

    long moverRows(long all) {
        return moverHasOddRows(all) ? cells ^ answerRows : answerRows;
    }

    /** A value that the mover cannot beat: -1 if answering wins, 0 if it stops every four of the mover's, and otherwise 1. */
    int highest(long own, long all, long playable, long otherThreats) {
        long waiting = otherThreats & ~playable;
        if (moverHasOddRows(all)) {
            return highest(own, all, playable, waiting, answerRows);
        }
        // With an odd number of cells left the answers run out, unless a threat on one of the mover's rows ends its
        // column early.
        // The answerer then takes the other rows in that column, up to the threat.
        for (long left = waiting & ~answerRows; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            long column = ((1L << height) - 1) << (63 - Long.numberOfLeadingZeros(bottom & (-1L >>> (63 - bit))));
            if (highest(own, all, playable, waiting, answerRows ^ column) < 0) {
                return -1;
            }
        }
        return 1;
    }

    private int highest(long own, long all, long playable, long waiting, long rows) {
        long answers = (cells ^ all) & rows & ~playable;
        long wins = waiting & answers;
        // Subtracting borrows up to the lowest win of each column. Play never gets above that cell.
        long tops = wins | bottom << height;
        long reached = (tops - bottom) ^ tops;
        long mover = (own | (cells ^ all ^ answers)) & reached;
        long other = (all ^ own) | (answers & reached);
        long otherFours = 0;
        long moverFours = fours(mover, 1);
        for (int step = height; step <= height + 2; step++) {
            long theirs = fours(other, step);
            otherFours |= theirs;
            // A four that lies just above one of the answerer's is finished later than it.
            moverFours |= fours(mover, step) & ~(theirs << 1);
        }
        return moverFours != 0 ? 1 : (otherFours | wins) != 0 ? -1 : 0;
    }

    /** The first cell of each four in a row whose cells are that many bits apart. */
    static long fours(long stones, int step) {
        long pairs = stones & stones >>> step;
        return pairs & pairs >>> (2 * step);
    }
}
