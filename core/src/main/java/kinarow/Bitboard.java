package kinarow;

/**
 * The facts about a small board, held in one long for each player. Bit i is character i of the canonical form, so the
 * bits of the slashes stay clear and stop lines from wrapping round:
 *
 * <pre>
 *  0  1  2  /
 *  4  5  6  /
 *  8  9 10
 * </pre>
 */
final class Bitboard implements Facts {
    private final Game game;
    private final int stride;
    private final long cells;
    private char[] ternary = new char[0];
    private long x;
    private long o;
    private long xLineStarts;
    private long oLineStarts;

    Bitboard(Game game) {
        this.game = game;
        stride = game.width() + 1;
        long rows = 0;
        for (int row = 0; row < game.height(); row++) {
            rows |= ((1L << game.width()) - 1) << (row * stride);
        }
        cells = rows;
    }

    static boolean fits(Game game) {
        return !game.exact() && game.width() < 32 && game.k() < 32 && (game.width() + 1) * game.height() <= 64;
    }

    void requireCells(long x, long o) {
        if (((x & o) | ((x | o) & ~cells)) != 0) {
            throw new IllegalArgumentException("the masks overlap, or have bits that are no cells");
        }
    }

    /** Whether the board is as small as tic-tac-toe's, so that its arrangements can be numbered. */
    boolean hasNumbers() {
        return cells >= 0 && cells < 1 << 11 && Long.bitCount(cells) <= 9;
    }

    int numbers() {
        return number(0, cells) + 1;
    }

    /** The arrangement as a number in base 3. */
    int number(long x, long o) {
        if (ternary.length == 0) {
            ternary = new char[(int) cells + 1];
            for (int mask = 1; mask <= cells; mask++) {
                int place = Long.bitCount(cells & (Integer.lowestOneBit(mask) - 1));
                ternary[mask] = (char) (ternary[mask & (mask - 1)] + (int) Math.pow(3, place));
            }
        }
        return ternary[(int) x] + 2 * ternary[(int) o];
    }

    void load(long x, long o) {
        this.x = x;
        this.o = o;
        xLineStarts = lineStarts(x);
        oLineStarts = lineStarts(o);
    }

    long pack(Board board, char stone) {
        long mask = 0;
        for (int row = 0, cell = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                mask |= (board.cells().charAt(cell++) == stone ? 1L : 0L) << (row * stride + column);
            }
        }
        return mask;
    }

    Board unpack(long x, long o) {
        StringBuilder text = new StringBuilder();
        for (long left = cells; left != 0; left &= left - 1) {
            long cell = Long.lowestOneBit(left);
            text.append((x & cell) != 0 ? 'X' : (o & cell) != 0 ? 'O' : Board.EMPTY);
        }
        return new Board(game.width(), game.height(), text.toString());
    }

    long mask(Player player) {
        return player == Player.X ? x : o;
    }

    @Override
    public int stones(Player player) {
        return Long.bitCount(mask(player));
    }

    @Override
    public boolean hasLine(Player player) {
        return (player == Player.X ? xLineStarts : oLineStarts) != 0;
    }

    @Override
    public boolean hasFinalStone(Player player) {
        return finalStones(player) != 0;
    }

    @Override
    public boolean hasFloatingStone() {
        return ((x | o) << stride & cells & ~(x | o)) != 0;
    }

    @Override
    public boolean hasNewStone() {
        return (x | o) != 0;
    }

    /** The player's stones that lie in every k in a row of theirs, and under gravity on top of their column. */
    long finalStones(Player player) {
        long stones = mask(player);
        long finals = inEveryLine(stones, 1)
                & inEveryLine(stones, stride)
                & inEveryLine(stones, stride + 1)
                & inEveryLine(stones, stride - 1);
        // Spreading every stone downwards marks all the cells that have one somewhere above.
        long covered = 0;
        for (int row = 1; game.gravity() && row < game.height(); row++) {
            covered = (covered | x | o) << stride;
        }
        return finals & ~covered;
    }

    private long inEveryLine(long stones, int step) {
        long starts = stones;
        long line = 1;
        for (int length = 1; length < game.k(); length++) {
            starts &= starts >>> step;
            line |= line << step;
        }
        long shared = stones;
        for (; starts != 0; starts &= starts - 1) {
            shared &= line << Long.numberOfTrailingZeros(starts);
        }
        return shared;
    }

    private long lineStarts(long stones) {
        long across = stones;
        long down = stones;
        long downRight = stones;
        long downLeft = stones;
        for (int length = 1; length < game.k(); length++) {
            across &= across >>> 1;
            down &= down >>> stride;
            downRight &= downRight >>> (stride + 1);
            downLeft &= downLeft >>> (stride - 1);
        }
        return across | down | downRight | downLeft;
    }
}
