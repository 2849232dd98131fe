package kinarow.solve;

/**
 * Sees, with no search, what the other player achieves at four in a row by always answering on top of the mover's
 * stone. That shares out the empty cells: the answerer gets the top cell of each column and every second one below it,
 * and the mover the rest.
 *
 * <p>A column may have an odd number of cells left. Such columns are paired: when the mover takes the lowest free cell
 * of one, the answerer takes that of another. We do not know which, so the mover is credited with them all.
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

    /**
     * Whether the mover gets the rows that are not the answerer's, if the board fills up. On 7x6 those are rows 1, 3
     * and 5.
     */
    boolean moverHasOddRows(long all) {
        return (Long.bitCount(cells ^ all) & 1) == 0;
    }

    long moverRows(long all) {
        return moverHasOddRows(all) ? cells ^ answerRows : answerRows;
    }

    /**
     * A score that the mover cannot beat: a loss if answering wins, 0 if it stops every four of the mover's, and
     * otherwise {@link ConnectFourSearch#MOST_CELLS}.
     */
    int highest(long own, long all, long playable, long otherThreats) {
        long waiting = otherThreats & ~playable;
        if (moverHasOddRows(all)) {
            return highest(own, all, playable, waiting, answerRows);
        }
        // With an odd number of cells left the answers run out, unless a threat on one of the mover's rows ends its
        // column early. The answerer then takes the other rows in that column, up to the threat.
        for (long left = waiting & ~answerRows; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            long column = ((1L << height) - 1) << (63 - Long.numberOfLeadingZeros(bottom & (-1L >>> (63 - bit))));
            int highest = highest(own, all, playable, waiting, answerRows ^ column);
            if (highest < 0) {
                return highest;
            }
        }
        return ConnectFourSearch.MOST_CELLS;
    }

    private int highest(long own, long all, long playable, long waiting, long rows) {
        long answers = (cells ^ all) & rows & ~playable;
        long wins = waiting & answers;
        // Subtracting borrows up to the lowest win of each column. Play never gets above that cell.
        long tops = wins | bottom << height;
        long reached = (tops - bottom) ^ tops;
        long mover = (own | (cells ^ all ^ answers)) & reached;
        long other = (all ^ own) | (answers & reached);
        long falling = fours(other, height);
        long across = fours(other, height + 1);
        long rising = fours(other, height + 2);
        // A four that lies just above one of the answerer's is finished later than it.
        long moverFours = fours(mover, 1)
                | (fours(mover, height) & ~(falling << 1))
                | (fours(mover, height + 1) & ~(across << 1))
                | (fours(mover, height + 2) & ~(rising << 1));
        if (moverFours != 0) {
            return ConnectFourSearch.MOST_CELLS;
        } else if ((falling | across | rising | wins) == 0) {
            return 0;
        }
        // Before the winning move, its own cell is empty, and so is each other win with the cell under it.
        int otherWins = Math.max(0, Long.bitCount(wins & reached) - 1);
        return -(1 + 2 * otherWins + Long.bitCount(cells & ~reached));
    }

    /** The first cell of each four in a row whose cells are that many bits apart. */
    static long fours(long stones, int step) {
        long pairs = stones & stones >>> step;
        return pairs & pairs >>> step >>> step;
    }
}
