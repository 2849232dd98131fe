package kinarow.cli.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import kinarow.Board;
import kinarow.Game;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Symbols;

/**
 * Turns the plainest records of a small game straight into bit masks. It only ever accepts: whatever it does not take
 * goes to the {@link BoardReader}, which would have read the same board from what it does take. One for each thread.
 */
public final class QuickReader {
    static final VarHandle EIGHT_BYTES = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final long ONES = 0x0101010101010101L;

    /** Multiplying by this moves the low bit of each byte into the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    private static final byte UNKNOWN = 4;

    /** The length of a canonical board, or -1 where the options give that text another meaning. */
    final int canonicalLength;

    long x;
    long o;

    // For each eight bytes of a canonical board: the empty board's text, the bytes that count, and the cells among
    // them.
    private final long[] emptyText;
    private final long[] inText;
    private final long[] isCell;

    /** For each {@link CellList} code: 0 for empty, 1 for X, 2 for O. */
    private final byte[] stones = new byte[256];

    private final byte[] bitOfPosition;
    private final int rowLength;
    private final boolean takesFlatText;

    public QuickReader(Game game, BoardReader reader, Symbols symbols) {
        String empty = Board.empty(game.width(), game.height()).toString();
        canonicalLength = reader.symbols().isEmpty() && reader.order() == Order.ROWS ? empty.length() : -1;
        emptyText = new long[(empty.length() + 7) / 8];
        inText = new long[emptyText.length];
        isCell = new long[emptyText.length];
        for (int at = 0; at < empty.length(); at++) {
            emptyText[at / 8] |= (long) empty.charAt(at) << (at % 8 * 8);
            inText[at / 8] |= 0xffL << (at % 8 * 8);
            isCell[at / 8] |= (empty.charAt(at) == '/' ? 0L : 1L) << (at % 8 * 8);
        }
        bitOfPosition = new byte[game.width() * game.height()];
        for (int position = 0; position < bitOfPosition.length; position++) {
            int cell = reader.order().place(position, game.width(), game.height());
            bitOfPosition[position] = (byte) (cell + cell / game.width());
        }
        rowLength = reader.order().byColumns() ? game.height() : game.width();
        takesFlatText = symbols.toString().matches("[A-Za-z0-9],[A-Za-z0-9],[A-Za-z0-9._-]?");
        Arrays.fill(stones, UNKNOWN);
        for (String symbol : List.of(
                symbols.x(), symbols.o(), symbols.empty(), symbols.empty().isEmpty() ? " " : "?")) {
            for (String spelling : List.of(symbol.toLowerCase(Locale.ROOT), symbol.toUpperCase(Locale.ROOT))) {
                if (CellList.codeOf(spelling) >= 0 && reader.meaning(spelling).isPresent()) {
                    stones[CellList.codeOf(spelling)] =
                            (byte) ".XO".indexOf(reader.meaning(spelling).get());
                }
            }
        }
    }

    /** Reads {@link #canonicalLength} bytes, eight at a time. The array must have seven more after them. */
    boolean canonical(byte[] bytes, int from) {
        long xs = 0;
        long os = 0;
        long wrong = 0;
        for (int word = 0; word < emptyText.length; word++) {
            long text = (long) EIGHT_BYTES.get(bytes, from + 8 * word);
            // Bit 4 is set only in X, and bit 6 only in X and O. Writing the text again from them proves the rest.
            long isX = text >>> 4 & isCell[word];
            long isO = text >>> 6 & isCell[word] & ~isX;
            wrong |= (text ^ (emptyText[word] + isX * ('X' - '.') + isO * ('O' - '.'))) & inText[word];
            xs |= ((isX * GATHER) >>> 56) << (8 * word);
            os |= ((isO * GATHER) >>> 56) << (8 * word);
        }
        x = xs;
        o = os;
        return wrong == 0;
    }

    /** Reads a board's text, if it is canonical or a flat run. The array must have seven more bytes after it. */
    boolean text(byte[] bytes, int from, int length) {
        if (length == canonicalLength && canonical(bytes, from)) {
            return true;
        }
        x = 0;
        o = 0;
        for (int at = from; at < from + length && length == bitOfPosition.length; at++) {
            if (bytes[at] < ' ') {
                return false;
            }
        }
        return takesFlatText && length == bitOfPosition.length && add(bytes, from, length, 0);
    }

    /** Reads a flat {@link CellList}, or one for each row. */
    boolean list(List<?> items) {
        x = 0;
        o = 0;
        if (items instanceof CellList cells) {
            return cells.size() == bitOfPosition.length && add(cells.codes, 0, cells.size(), 0);
        }
        boolean taken = items.size() * rowLength == bitOfPosition.length;
        for (int row = 0; taken && row < items.size(); row++) {
            taken = items.get(row) instanceof CellList cells
                    && cells.size() == rowLength
                    && add(cells.codes, 0, rowLength, row * rowLength);
        }
        return taken;
    }

    private boolean add(byte[] codes, int from, int count, int firstPosition) {
        long xs = x;
        long os = o;
        int seen = 0;
        for (int i = 0; i < count; i++) {
            int stone = stones[codes[from + i] & 0xff];
            xs |= (long) (stone & 1) << bitOfPosition[firstPosition + i];
            os |= (long) (stone >> 1) << bitOfPosition[firstPosition + i];
            seen |= stone;
        }
        x = xs;
        o = os;
        return seen < UNKNOWN;
    }
}
