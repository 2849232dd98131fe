package kinarow.cli.scan;

import java.util.Arrays;
import kinarow.Size;
import org.jspecify.annotations.Nullable;

/** A text with holes for cells of one byte each. It reads what stands in the holes, eight bytes at a time. */
final class CellScanner {
    /** So many lines are read at one go, which lets each later step be a short loop of its own. */
    static final int MOST_RECORDS = 64;

    /** Multiplying by this moves the low bit of each byte into the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    final int length;
    final BoardMasks stones;

    // For each eight bytes: the empty board's text, and the cells in it.
    private final long[] emptyText;
    private final long[] isCell;

    /** For each byte that is a cell, its bit in the stones; null if that is the byte's own number. */
    private final int @Nullable [] bits;

    // How each stone's byte differs from the empty cell's. The first has a bit in that which the second has not.
    private final boolean xIsFirst;
    private final long firstChange;
    private final long secondChange;
    private final int firstBit;
    private final int secondBit;

    /**
     * @param places for each byte of the text its bit in the stones, or -1 if it is no cell
     * @param codes the bytes of X, O and an empty cell
     */
    CellScanner(byte[] text, int[] places, String codes, Size size) {
        length = places.length;
        stones = new BoardMasks(size, MOST_RECORDS);
        emptyText = new long[(length + 7) / 8];
        isCell = new long[emptyText.length];
        boolean canonical = emptyText.length <= 8 * stones.words;
        for (int at = 0; at < length; at++) {
            canonical &= places[at] < 0 || places[at] == at;
            isCell[at / 8] |= (places[at] < 0 ? 0 : 1L) << (at % 8 * 8);
            emptyText[at / 8] |= (places[at] < 0 ? text[at] & 0xffL : codes.charAt(2)) << (at % 8 * 8);
        }
        bits = canonical ? null : places;
        int xChange = codes.charAt(0) ^ codes.charAt(2);
        int oChange = codes.charAt(1) ^ codes.charAt(2);
        xIsFirst = (xChange & ~oChange) != 0;
        firstChange = xIsFirst ? xChange : oChange;
        secondChange = xIsFirst ? oChange : xChange;
        firstBit = Long.numberOfTrailingZeros(firstChange & ~secondChange);
        secondBit = Long.numberOfTrailingZeros(secondChange);
    }

    /**
     * Fills {@link #stones} with records for as long as they fit, and returns how many did. Each must be followed by the
     * same few bytes as the first, and the array must have eight more after the last.
     */
    int read(byte[] bytes, int from, int endingLength, int most) {
        if (bits != null) {
            Arrays.fill(stones.masks, 0, stones.from(most), 0);
        }
        long[] empty = emptyText;
        long[] cells = isCell;
        long inEnding = (1L << (8 * endingLength)) - 1;
        long ending = (long) LineBlock.EIGHT_BYTES.get(bytes, from + length);
        int firstMask = xIsFirst ? 0 : stones.words;
        int secondMask = stones.words - firstMask;
        int count = 0;
        for (int at = from; count < most; count++, at += length + endingLength) {
            long wrong = ((long) LineBlock.EIGHT_BYTES.get(bytes, at + length) ^ ending) & inEnding;
            // The words are read from the last, which may reach past the record.
            long inText = -1L >>> (8 * (8 * empty.length - length));
            long firsts = 0;
            long seconds = 0;
            int word = empty.length;
            do {
                do {
                    word--;
                    long change = ((long) LineBlock.EIGHT_BYTES.get(bytes, at + 8 * word) ^ empty[word]) & inText;
                    long isFirst = change >>> firstBit & cells[word];
                    long isSecond = change >>> secondBit & cells[word] & ~isFirst;
                    // Rebuild the change from those two bits. Any byte that is no symbol, or no cell, leaves a
                    // difference.
                    wrong |= change ^ isFirst * firstChange ^ isSecond * secondChange;
                    firsts = firsts << 8 | (isFirst * GATHER) >>> 56;
                    seconds = seconds << 8 | (isSecond * GATHER) >>> 56;
                    inText = -1L;
                } while ((word & 7) != 0);
                store(firsts, word >> 3, stones.from(count) + firstMask);
                store(seconds, word >> 3, stones.from(count) + secondMask);
            } while (word > 0);
            if (wrong != 0) {
                break;
            }
        }
        stones.count = count;
        return count;
    }

    /** Puts the stones that were found in a block of 64 bytes into the mask at an offset. */
    private void store(long found, int block, int mask) {
        if (bits == null) {
            stones.masks[mask + block] = found;
            return;
        }
        for (long left = found; left != 0; left &= left - 1) {
            int bit = bits[64 * block + Long.numberOfTrailingZeros(left)];
            stones.masks[mask + (bit >> 6)] |= 1L << bit;
        }
    }
}
