package kinarow;

/**
 * {@link GravityOrder} for a {@link Bitboard}, saying only whether an order exists. The top rows are the low bits, so the
 * lowest set bit of a set of stones is the one in the tallest column. Hard boards are left to the full search.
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
    private long finals;
    private int stepsLeft;

    BitSearch(Game game) {
        this.game = game;
        stride = game.width() + 1;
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
        return forwards
                ? drop(board.mask(mover), board.mask(mover.opponent()))
                : takeBack(board.mask(mover), board.mask(mover.opponent()), finals);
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

    private int drop(long mover, long other) {
        long left = mover | other;
        if (other == 0) {
            return mover == 0 || (mover & finals) != 0 ? FOUND : STUCK;
        } else if ((left & finals) == 0 || isDeadEnd(left, searches + 1)) {
            return STUCK;
        } else if (--stepsLeft < 0) {
            return UNKNOWN;
        }
        for (long choices = mover & ~(left >>> stride); choices != 0; ) {
            long stone = Long.highestOneBit(choices);
            choices ^= stone;
            int answer = drop(other, mover ^ stone);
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
