package kinarow.solve;

import java.util.function.LongConsumer;

/**
 * The search for four or more in a row under gravity. Each column has a spare bit on top, which stops lines from wrapping round. A
 * threat is an empty cell that would complete a four. On a board 3 high:
 *
 * <pre>
 * .  .  .
 * 2  6 10
 * 1  5  9
 * 0  4  8
 * </pre>
 */
final class ConnectFourSearch extends Search {
    private final int width;
    private final int height;
    private final long bottom;
    private final long cells;
    private final FollowUp followUp;
    private final BoundsTable table = new BoundsTable();

    /** The moves of each position on the way down, as a score above the number of a bit. */
    private final long[] moves;

    /** For the same positions, the mover's threats after the move in each place of the list. */
    private final long[] threatsAfter;

    ConnectFourSearch(int width, int height, LongConsumer progress) {
        super(progress);
        this.width = width;
        this.height = height;
        long lowest = 0;
        for (int column = 0; column < width; column++) {
            lowest |= bit(column, 0);
        }
        bottom = lowest;
        cells = bottom * ((1L << height) - 1);
        followUp = new FollowUp(height, cells, bottom);
        moves = new long[width * (MOST_CELLS + 1)];
        threatsAfter = new long[moves.length];
    }

    @Override
    public long bit(int column, int row) {
        return 1L << (column * (height + 1) + row);
    }

    @Override
    public void restart(int emptyCells) {
        table.restart(Math.max(BoundsTable.FEWEST_BITS, Math.min(BoundsTable.MOST_BITS, emptyCells - 16)));
    }

    @Override
    int search(long own, long all) {
        long ownThreats = threats(own, all);
        if ((ownThreats & (all + bottom)) != 0) {
            return 1;
        }
        long otherThreats = threats(all ^ own, all);
        // Two yes-or-no searches cost less than one with three answers. The first asks whether the player with the odd
        // rows wins.
        int alpha = followUp.moverHasOddRows(all) ? 0 : -1;
        int value = search(own, all, ownThreats, otherThreats, alpha, alpha + 1, 0);
        return value != 0 ? value : search(own, all, ownThreats, otherThreats, -1 - alpha, -alpha, 0);
    }

    /** The mover cannot win at once. The position's moves go into the lists from {@code from} on. */
    private int search(long own, long all, long ownThreats, long otherThreats, int alpha, int beta, int from) {
        long playable = playable(all);
        long safe = safeMoves(playable, otherThreats, otherThreats >>> 1);
        if (!step() || safe == 0) {
            return playable == 0 ? 0 : -1;
        } else if ((safe & (safe - 1)) == 0) {
            long after = all | safe;
            return -search(all ^ own, after, otherThreats & ~after, threats(own | safe, after), -beta, -alpha, from);
        }
        int highest = followUp.highest(own, all, playable, otherThreats);
        if (highest <= alpha) {
            return highest;
        }
        int lowest = -1;
        int end = from;
        long ownRows = followUp.moverRows(all);
        for (long left = safe; left != 0; left &= left - 1, end++) {
            long move = left & -left;
            long after = all | move;
            long threats = threats(own | move, after);
            long next = playable(after);
            if (threats != 0 && safeMoves(next, threats, threats >>> 1) == 0 && next != 0) {
                return 1;
            }
            int value = -followUp.highest(all ^ own, after, next, threats);
            if (value >= beta) {
                return value;
            }
            lowest = Math.max(lowest, value);
            // A threat just above the other's is never played. One on the mover's rows tends to last, and a stone under
            // it spoils it.
            long useful = threats & ~(otherThreats << 1);
            long score = 4L * (Long.bitCount(useful) + Long.bitCount(useful & ownRows & ~next))
                    + openFours(cells & ~(all ^ own), move)
                    + ((ownThreats & move << 1) == 0 ? 10 : 0);
            threatsAfter[end] = threats;
            insert(moves, from, end, score << 12 | (end - from) << 6 | Long.numberOfTrailingZeros(move));
        }
        long key = own + all;
        int known = table.get(key);
        lowest = Math.max(lowest, BoundsTable.lowest(known));
        highest = Math.min(highest, BoundsTable.highest(known));
        // A move that is already known to be good enough spares searching any.
        for (long left = safe; left != 0 && lowest < beta && highest > alpha; left &= left - 1) {
            lowest = Math.max(lowest, -BoundsTable.highest(table.get((all ^ own) + (all | (left & -left)))));
        }
        if (lowest >= beta || lowest == highest) {
            return lowest;
        } else if (highest <= alpha) {
            return highest;
        }
        int floor = Math.max(alpha, lowest);
        int ceiling = Math.min(beta, highest);
        long stepsBefore = steps;
        int best = lowest;
        for (int at = from; at < end && best < ceiling; at++) {
            long after = all | 1L << moves[at];
            long threats = threatsAfter[from + (int) (moves[at] >> 6 & 63)];
            best = Math.max(
                    best,
                    -search(
                            all ^ own,
                            after,
                            otherThreats & ~after,
                            threats,
                            -ceiling,
                            -Math.max(floor, best),
                            from + width));
            if (ranOut()) {
                return 0;
            }
        }
        table.put(key, best > floor ? best : lowest, best < ceiling ? best : highest, steps - stepsBefore);
        return best;
    }

    /** How many fours across or slanting through a cell lie wholly in the open cells. */
    private int openFours(long open, long cell) {
        int count = 0;
        for (int step = height; step <= height + 2; step++) {
            long starts = cell | cell >>> step;
            count += Long.bitCount(FollowUp.fours(open, step) & (starts | starts >>> (2 * step)));
        }
        return count;
    }

    @Override
    long playable(long all) {
        return (all + bottom) & cells;
    }

    @Override
    long threats(long stones, long all) {
        long threats = stones << 1 & stones << 2 & stones << 3;
        for (int step = height; step <= height + 2; step++) {
            long twoBefore = stones << step & stones << (2 * step);
            long twoAfter = stones >>> step & stones >>> (2 * step);
            threats |= (twoBefore & (stones << (3 * step) | stones >>> step))
                    | (twoAfter & (stones >>> (3 * step) | stones << step));
        }
        return threats & cells & ~all;
    }
}
