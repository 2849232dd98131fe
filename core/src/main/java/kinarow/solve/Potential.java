package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;

/**
 * Shows, with no search, that a player cannot force a win on a board without gravity.
 *
 * <p>Erdős and Selfridge: add 2^-need over the attacker's lines. If the sum is under 1 with the defender to move, the
 * defender closes them all by always taking the cell that lowers it most. An attacker's move can at most double it.
 *
 * <p>Two empty cells that lie in exactly the same lines answer each other, so those lines are left out of the sum.
 */
final class Potential {
    /** Smaller terms are rounded up to this power of a half, which keeps the sum exact and errs on the safe side. */
    private static final int FINEST = 40;

    private static final long ONE = 1L << FINEST;

    private final LineCounts board;
    private final int[] lines = new int[Long.SIZE];

    /** For each empty cell, a bit for each of those lines that it is in. */
    private final long[] memberships;

    private final int[] gaps;

    Potential(LineCounts board) {
        this.board = board;
        memberships = new long[board.cells];
        gaps = new int[board.k];
    }

    /** Only lines that need at most so many moves count. */
    boolean rulesOutWin(int attacker, int moves, boolean isAttackersTurn) {
        long limit = isAttackersTurn ? ONE / 2 : ONE;
        int most = Math.min(moves, board.k);
        long sum = 0;
        int count = 0;
        for (int need = 1; need <= most; need++) {
            int some = board.countLines(attacker, need);
            count += some;
            sum += some * term(need);
        }
        return sum < limit || (count <= Long.SIZE && sumWithoutPairs(attacker, most) < limit);
    }

    private static long term(int need) {
        return ONE >> Math.min(need, FINEST);
    }

    private long sumWithoutPairs(int attacker, int mostNeed) {
        int count = 0;
        for (int need = 1; need <= mostNeed; need++) {
            for (int line = board.nextLine(attacker, need, 0);
                    line != NONE;
                    line = board.nextLine(attacker, need, line + 1)) {
                for (int place = 0; place < board.k; place++) {
                    memberships[board.cell(line, place)] |= 1L << count;
                }
                lines[count++] = line;
            }
        }
        long left = -1L >>> (Long.SIZE - count);
        for (long before = 0; left != before; ) {
            before = left;
            for (long rest = left; rest != 0; rest &= (rest - 1) & left) {
                left &= ~linesOfPair(lines[Long.numberOfTrailingZeros(rest)], left);
            }
        }
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += (left >> at & 1) * term(board.need(attacker, lines[at]));
            for (int place = 0; place < board.k; place++) {
                memberships[board.cell(lines[at], place)] = 0;
            }
        }
        return sum;
    }

    /** Of the lines that are left, those that a pair of cells in this one closes; or none. */
    private long linesOfPair(int line, long left) {
        int count = 0;
        for (int place = 0; place < board.k; place++) {
            int cell = board.cell(line, place);
            if (board.isEmpty(cell)) {
                long own = memberships[cell] & left;
                for (int at = 0; at < count; at++) {
                    if ((memberships[gaps[at]] & left) == own) {
                        return own;
                    }
                }
                gaps[count++] = cell;
            }
        }
        return 0;
    }
}
