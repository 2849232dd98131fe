package kinarow.solve;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.LongConsumer;

/**
 * The search for four or more in a row under gravity. Each column has a spare bit on top, which stops lines from
 * wrapping round. A threat is an empty cell that would complete a four. On a board 3 high:
 *
 * <pre>
 * .  .  .
 * 2  6 10
 * 1  5  9
 * 0  4  8
 * </pre>
 */
final class ConnectFourSearch extends Search {
    /** No board that it serves has as many. */
    static final int MOST_CELLS = 64;

    private final OpeningBook book;
    private final int width;
    private final int height;
    private final long bottom;
    private final long cells;
    private final FollowUp followUp;
    private final BoundsTable table;

    /** For each bit, how many columns lie between it and the nearer side. */
    private final int[] nearness = new int[Long.SIZE];

    /** The moves of each position on the way down, as a rank above the number of a bit. */
    private final long[] moves;

    /** For the same positions, the mover's threats after each listed move, from left to right. */
    private final long[] threatsAfter;

    static boolean serves(Rules rules) {
        return rules.gravity()
                && rules.k() == 4
                && !rules.exact()
                && rules.width() * (rules.height() + 1) <= Long.SIZE
                && rules.height() < 20;
    }

    ConnectFourSearch(int width, int height, OpeningBook book, LongConsumer progress) {
        super(progress);
        this.book = book;
        this.width = width;
        this.height = height;
        long lowest = 0;
        for (int column = 0; column < width; column++) {
            lowest |= bit(column, 0);
            int first = column * (height + 1);
            Arrays.fill(nearness, first, first + height, Math.min(column, width - 1 - column));
        }
        bottom = lowest;
        cells = bottom * ((1L << height) - 1);
        followUp = new FollowUp(height, cells, bottom);
        table = new BoundsTable(width * (height + 1));
        moves = new long[width * (MOST_CELLS + 1)];
        threatsAfter = new long[moves.length];
    }

    private long bit(int column, int row) {
        return 1L << (column * (height + 1) + row);
    }

    private long bit(int cell) {
        return bit(cell % width, height - 1 - cell / width);
    }

    @Override
    public Node position(String board, char mover) {
        long own = 0;
        long all = 0;
        for (int cell = 0; cell < board.length(); cell++) {
            own |= board.charAt(cell) == mover ? bit(cell) : 0;
            all |= board.charAt(cell) != '.' ? bit(cell) : 0;
        }
        return new Position(own, all);
    }

    private final class Position implements Node {
        private final long own;
        private final long all;

        Position(long own, long all) {
            this.own = own;
            this.all = all;
        }

        @Override
        public int emptyCells() {
            return ConnectFourSearch.this.emptyCells(all);
        }

        @Override
        public boolean winsAtOnce() {
            return (threats(own, all) & playable(all)) != 0;
        }

        @Override
        public boolean wins(int cell) {
            return (threats(own, all) & bit(cell)) != 0;
        }

        @Override
        public Node after(int cell) {
            return new Position(all ^ own, all | bit(cell));
        }

        @Override
        public int bound(int target) {
            return search(own, all, threats(own, all), threats(all ^ own, all), target, 0);
        }

        @Override
        public OptionalInt scoreInBook() {
            return book.score(own, all ^ own);
        }
    }

    @Override
    boolean knowsThreats() {
        return false;
    }

    /** A table of 2 MB stays in the processor's cache, and is the quickest for all that standard Connect Four needs. */
    @Override
    void clearTable(int emptyCells, long maxSteps) {
        table.restart(emptyCells <= 34 ? Math.min(17, emptyCells - 12) : emptyCells - 17);
    }

    /** The position's moves go into the lists from {@code from} on. */
    private int search(long own, long all, long ownThreats, long otherThreats, int target, int from) {
        int empty = emptyCells(all);
        long safe = safeMoves(playable(all), otherThreats, otherThreats >>> 1);
        if (!step(1) || safe == 0) {
            return Math.min(0, 1 - empty);
        }
        int lowest = Math.min(0, 3 - empty);
        int highest = Math.max(0, empty - 2);
        if (lowest >= target) {
            return lowest;
        } else if (highest < target) {
            return highest;
        }
        long other = all ^ own;
        if ((safe & (safe - 1)) == 0) {
            long after = all | safe;
            return -search(other, after, otherThreats & ~after, threats(own | safe, after), 1 - target, from);
        }
        long key = own + all;
        int known = table.get(key);
        lowest = Math.max(lowest, BoundsTable.lowest(known));
        highest = Math.min(highest, BoundsTable.highest(known));
        if (lowest >= target) {
            return lowest;
        } else if (highest < target) {
            return highest;
        }

        // A move that is seen to be good enough spares searching any, and one that is known to fall short is left out.
        int best = lowest;
        int end = from;
        long open = 0;
        for (long left = safe; left != 0; left &= left - 1) {
            long move = left & -left;
            long after = all | move;
            int reply = table.get(other + after);
            long threats = threats(own | move, after);
            long next = playable(after);
            if (threats != 0 && safeMoves(next, threats, threats >>> 1) == 0) {
                return empty - 2;
            }
            int atLeast = -Math.min(BoundsTable.highest(reply), followUp.highest(other, after, next, threats));
            if (atLeast >= target) {
                return atLeast;
            } else if (-BoundsTable.lowest(reply) < target) {
                best = Math.max(best, -BoundsTable.lowest(reply));
            } else {
                open |= move;
                threatsAfter[end++] = threats;
            }
        }
        // No move wins in three.
        highest = Math.min(highest, Math.max(0, empty - 4));
        if (highest < target) {
            return highest;
        }
        listMoves(own, all, open, ownThreats, otherThreats, target > 0, from);

        long stepsBefore = steps;
        for (int at = from; at < end && best < target; at++) {
            long after = all | 1L << moves[at];
            long threats = threatsAfter[from + (int) (moves[at] >> 6 & 63)];
            best = Math.max(best, -search(other, after, otherThreats & ~after, threats, 1 - target, from + width));
            if (ranOut()) {
                return 0;
            }
        }
        table.put(key, best >= target ? best : lowest, best < target ? best : highest, steps - stepsBefore);
        return best;
    }

    /** Lists the moves, the most promising first. The weights are those that took fewest steps on random positions. */
    private void listMoves(
            long own, long all, long open, long ownThreats, long otherThreats, boolean mustWin, int from) {
        long ownRows = followUp.moverRows(all);
        int end = from;
        for (long left = open; left != 0; left &= left - 1, end++) {
            long move = left & -left;
            int bit = Long.numberOfTrailingZeros(move);
            long next = playable(all | move);
            long threats = threatsAfter[end];
            // A threat just above the other's is never played, and a stone under one's own spoils it.
            long useful = threats & ~(otherThreats << 1);
            int rank = 2 * openFours(cells & ~(all ^ own), move)
                    + 8 * Long.bitCount(threats & next << 1)
                    + ((ownThreats & move << 1) == 0 ? 40 : 0);
            if (mustWin) {
                rank += 8
                                * (Long.bitCount(useful)
                                        + Long.bitCount(threats & next)
                                        + Long.bitCount(threats & threats << 1))
                        + 2 * nearness[bit];
            } else {
                // A defender gains by forcing moves, by lasting threats on their own rows, and by blocking.
                rank += 32 * Long.bitCount(threats & next)
                        + 16 * Long.bitCount(useful)
                        + 8 * Long.bitCount(useful & ownRows & ~next)
                        + 2 * openFours(cells & ~own, move)
                        + 3 * nearness[bit];
            }
            insert(moves, from, end, rank << 12 | (end - from) << 6 | bit);
        }
    }

    /** How many fours across or slanting through a cell lie wholly in the open cells. */
    private int openFours(long open, long cell) {
        return openFours(open, cell, height) + openFours(open, cell, height + 1) + openFours(open, cell, height + 2);
    }

    private static int openFours(long open, long cell, int step) {
        long starts = cell | cell >>> step;
        return Long.bitCount(FollowUp.fours(open, step) & (starts | starts >>> (2 * step)));
    }

    /**
     * The playable cells that do not let the other player win next: the one that blocks their threat, if they have any,
     * and none that is just below a threat.
     */
    private static long safeMoves(long playable, long threats, long belowThreats) {
        long blocks = playable & threats;
        return (blocks == 0 ? playable : (blocks & (blocks - 1)) == 0 ? blocks : 0) & ~belowThreats;
    }

    /** Inserts a move among those from {@code from} to {@code end}, keeping the highest rank first. */
    private static void insert(long[] moves, int from, int end, long move) {
        int at = end;
        for (; at > from && moves[at - 1] < move; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = move;
    }

    private int emptyCells(long all) {
        return Long.bitCount(cells ^ all);
    }

    private long playable(long all) {
        return (all + bottom) & cells;
    }

    /** The empty cells, playable or not, with which a player would win. */
    private long threats(long stones, long all) {
        long upright = stones << 1 & stones << 2 & stones << 3;
        return (upright | gaps(stones, height) | gaps(stones, height + 1) | gaps(stones, height + 2)) & cells & ~all;
    }

    /** The cells that make four with three stones that are so many bits apart. */
    private static long gaps(long stones, int step) {
        long before = stones << step;
        long after = stones >>> step;
        long twoBefore = before & before << step;
        long twoAfter = after & after >>> step;
        return (twoBefore & (twoBefore << step | after)) | (twoAfter & (twoAfter >>> step | before));
    }
}
