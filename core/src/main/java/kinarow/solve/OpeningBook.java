package kinarow.solve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The score of every position of standard Connect Four with up to eight stones, in the bits of
 * {@link ConnectFourSearch}. Each takes a byte: the score plus 64, or 0 for a position that is finished or that play
 * cannot reach. There are no keys, since a position's place follows from its number of stones, then the heights of its
 * columns, then which stones are the mover's.
 */
public final class OpeningBook {
    public static final int MOST_STONES = 8;

    /** For any other game. */
    public static final OpeningBook NONE = new OpeningBook(new byte[0]);

    private static final int COLUMNS = 7;
    private static final int BITS_A_COLUMN = 7;

    private final byte[] entries;

    private OpeningBook(byte[] entries) {
        this.entries = entries;
    }

    public static OpeningBook empty() {
        return new OpeningBook(new byte[placesBelow(MOST_STONES + 1)]);
    }

    public static OpeningBook of(byte[] entries) {
        return new OpeningBook(entries.clone());
    }

    /** The book that comes with kinarow. */
    public static OpeningBook standard() {
        return Standard.BOOK;
    }

    /** A class of its own, so that the book is read only when it is first needed. */
    private static final class Standard {
        static final OpeningBook BOOK = read();
    }

    private static OpeningBook read() {
        try (InputStream in = Objects.requireNonNull(OpeningBook.class.getResourceAsStream("book.bin"))) {
            return new OpeningBook(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The bit of a cell, counted from the bottom left. */
    public static long bit(int column, int row) {
        return 1L << (column * BITS_A_COLUMN + row);
    }

    public int fewestStonesLeftOut() {
        return entries.length == 0 ? 0 : MOST_STONES + 1;
    }

    /** The score for the mover, if the position is in the book. */
    public OptionalInt score(long mover, long other) {
        int entry = Long.bitCount(mover | other) < fewestStonesLeftOut() ? entries[place(mover, other)] : 0;
        return entry == 0 ? OptionalInt.empty() : OptionalInt.of(entry - ConnectFourSearch.MOST_CELLS);
    }

    public void put(long mover, long other, int score) {
        entries[place(mover, other)] = (byte) (score + ConnectFourSearch.MOST_CELLS);
    }

    public byte[] bytes() {
        return entries.clone();
    }

    /**
     * Heights and colours are each a set of numbers, and the set a &lt; b &lt; c has the rank C(a,1) + C(b,2) + C(c,3).
     */
    private static int place(long mover, long other) {
        int heights = 0;
        int colours = 0;
        int stones = 0;
        int owned = 0;
        for (long left = mover | other; left != 0; left &= left - 1, stones++) {
            heights += choose(stones + Long.numberOfTrailingZeros(left) / BITS_A_COLUMN, stones + 1);
            colours += (mover & left & -left) == 0 ? 0 : choose(stones, ++owned);
        }
        return placesBelow(stones) + heights * choose(stones, stones / 2) + colours;
    }

    private static int placesBelow(int stones) {
        int places = 0;
        for (int fewer = 0; fewer < stones; fewer++) {
            places += choose(fewer + COLUMNS - 1, fewer) * choose(fewer, fewer / 2);
        }
        return places;
    }

    private static int choose(int n, int k) {
        return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
    }
}
