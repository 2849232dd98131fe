package kinarow;

import java.util.Arrays;

/**
 * The facts about a board of any size without gravity, in the bit layout of {@link Bitboard} continued over as many longs
 * as it takes. In an exact game it speaks only for boards with no overline, on which exactness changes nothing.
 */
final class WideBitboard implements Facts {
    private final Game game;
    private final int stride;
    private final int[] steps;
    private final long[] cells;
    private final long[] starts;
    private final long[][] players = new long[2][];
    private final int[] counts = new int[2];
    private final boolean[] lines = new boolean[2];
    private boolean hasOverline;

    WideBitboard(Game game) {
        this.game = game;
        stride = game.width() + 1;
        steps = new int[] {1, stride, stride + 1, stride - 1};
        cells = new long[(stride * game.height() + 63) / 64];
        starts = new long[cells.length];
        for (int bit = 0; bit < stride * game.height(); bit++) {
            cells[bit >> 6] |= bit % stride < game.width() ? 1L << bit : 0;
        }
    }

    void load(long[] x, long[] o) {
        long wrong = x.length == cells.length && o.length == cells.length ? 0 : 1;
        for (int word = 0; wrong == 0 && word < cells.length; word++) {
            wrong = (x[word] & o[word]) | ((x[word] | o[word]) & ~cells[word]);
        }
        if (wrong != 0) {
            throw new IllegalArgumentException("the masks overlap, or have bits that are no cells");
        }
        hasOverline = false;
        load(0, x);
        load(1, o);
    }

    private void load(int player, long[] stones) {
        players[player] = stones;
        counts[player] = 0;
        for (long word : stones) {
            counts[player] += Long.bitCount(word);
        }
        lines[player] = false;
        for (int direction = 0; direction < steps.length && counts[player] >= game.k(); direction++) {
            if (findStarts(stones, steps[direction])) {
                lines[player] = true;
                hasOverline |= game.exact() && keepWhereSet(steps[direction]);
            }
        }
    }

    /** Whether the facts are not to be relied on. */
    boolean hasOverline() {
        return hasOverline;
    }

    /** Leaves in {@link #starts} the first cell of each k in a row, doubling the length each time, and says if there is any. */
    private boolean findStarts(long[] stones, int step) {
        System.arraycopy(stones, 0, starts, 0, starts.length);
        boolean any = true;
        for (int length = 1; length < game.k() && any; ) {
            int more = Math.min(length, game.k() - length);
            any = keepWhereSet(more * step);
            length += more;
        }
        return any;
    }

    /** Keeps the starts that have another so many bits on. */
    private boolean keepWhereSet(int distance) {
        long any = 0;
        for (int word = 0, from = distance >> 6; word < starts.length; word++, from++) {
            long low = from < starts.length ? starts[from] : 0;
            long high = from + 1 < starts.length ? starts[from + 1] : 0;
            starts[word] &= low >>> distance | high << 1 << ~distance;
            any |= starts[word];
        }
        return any != 0;
    }

    long[] pack(Board board, char stone) {
        long[] mask = new long[cells.length];
        for (int row = 0, cell = 0; row < board.height(); row++) {
            for (int bit = row * stride; bit < row * stride + board.width(); bit++) {
                mask[bit >> 6] |= board.cells().charAt(cell++) == stone ? 1L << bit : 0;
            }
        }
        return mask;
    }

    Board unpack() {
        char[] text = new char[game.width() * game.height()];
        Arrays.fill(text, Board.EMPTY);
        for (int player = 0; player < 2; player++) {
            for (int word = 0; word < cells.length; word++) {
                for (long left = players[player][word]; left != 0; left &= left - 1) {
                    int bit = 64 * word + Long.numberOfTrailingZeros(left);
                    text[bit - bit / stride] = "XO".charAt(player);
                }
            }
        }
        return new Board(game.width(), game.height(), new String(text));
    }

    @Override
    public int stones(Player player) {
        return counts[player == Player.X ? 0 : 1];
    }

    @Override
    public boolean hasLine(Player player) {
        return lines[player == Player.X ? 0 : 1];
    }

    /** A final stone lies in every k in a row, so it is one of the first that is found. */
    @Override
    public boolean hasFinalStone(Player player) {
        int[] candidates = new int[game.k()];
        int left = -1;
        for (int step : steps) {
            findStarts(players[player == Player.X ? 0 : 1], step);
            for (int word = 0; word < starts.length; word++) {
                for (long bits = starts[word]; bits != 0 && left != 0; bits &= bits - 1) {
                    int start = 64 * word + Long.numberOfTrailingZeros(bits);
                    int kept = 0;
                    for (int i = 0; i < (left < 0 ? game.k() : left); i++) {
                        int cell = left < 0 ? start + i * step : candidates[i];
                        if (cell >= start && cell < start + game.k() * step && (cell - start) % step == 0) {
                            candidates[kept++] = cell;
                        }
                    }
                    left = kept;
                }
            }
        }
        return left > 0;
    }

    @Override
    public boolean hasFloatingStone() {
        return false;
    }

    @Override
    public boolean hasNewStone() {
        return counts[0] + counts[1] > 0;
    }
}
