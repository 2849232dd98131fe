package kinarow.cli.scan;

import kinarow.Board;
import kinarow.Size;
import kinarow.internal.Masks;
import kinarow.options.Options;

/** Boards of one size, one after another, as their {@link Masks}. It is reused. */
public final class BoardMasks {
    public final Size size;
    public final long[] masks;

    /** The longs in one player's mask. */
    final int words;

    int count;

    BoardMasks(Size size, int most) {
        this(size, new long[2 * most * Masks.words(size.width(), size.height())]);
    }

    private BoardMasks(Size size, long[] masks) {
        this.size = size;
        this.masks = masks;
        words = Masks.words(size.width(), size.height());
        count = 1;
    }

    public static BoardMasks of(Board board) {
        return new BoardMasks(board.size(), Masks.of(board));
    }

    public int count() {
        return count;
    }

    /** Where a board's masks start. */
    public int from(int board) {
        return 2 * words * board;
    }

    public int xs(int board) {
        return Masks.count(masks, from(board), words);
    }

    public int os(int board) {
        return Masks.count(masks, from(board) + words, words);
    }

    public boolean isFull(int board) {
        return xs(board) + os(board) == size.cells();
    }

    /** Swaps the players of the boards on which X's symbol stands for O. */
    public void takeTrueColours(Options given) {
        for (int board = 0; given.isRelative() && board < count; board++) {
            boolean swaps = given.swapsColours(xs(board) + os(board));
            for (int at = from(board); swaps && at < from(board) + words; at++) {
                long x = masks[at];
                masks[at] = masks[at + words];
                masks[at + words] = x;
            }
        }
    }

    /** The same for the same board, and spread evenly. */
    public long hash(int board) {
        long hash = size.width();
        int at = from(board);
        do {
            hash = (hash ^ masks[at]) * 0x9E3779B97F4A7C15L;
            hash = (hash ^ hash >>> 32 ^ masks[at + words]) * 0xBF58476D1CE4E5B9L;
            hash ^= hash >>> 29;
        } while (++at < from(board) + words);
        return hash * 0x94D049BB133111EBL;
    }

    public Board board(int board) {
        return Masks.board(size.width(), size.height(), masks, from(board));
    }
}
