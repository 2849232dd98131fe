package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * A record that the {@link BoardReader} has read, with its cells left open. The next record is nearly always the same
 * text around other cells, and is then read eight bytes at a time. Whatever differs goes back to the reader.
 */
final class Template {
    /** Multiplying by this moves the low bit of each byte into the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    final Reading reading;
    final Stones stones;

    /** X, O and the empty cell as they are written. */
    private final byte[][] symbols;

    /** Whether a symbol has several bytes, so that each is first replaced by one of the bytes 1 to 3. */
    private final boolean narrows;

    private byte[] scratch = new byte[0];
    private int length;

    // For each eight bytes: the empty board's text, the bytes that count, and the cells among them.
    private long[] emptyText = new long[0];
    private long[] inText = new long[0];
    private long[] isCell = new long[0];

    /** For each byte that is a cell, its bit in the stones; null if that is the byte's own number. */
    private int @Nullable [] bits;

    // How each stone's byte differs from the empty cell's. The first has a bit in that which the second has not.
    private boolean xIsFirst;
    private long firstChange;
    private long secondChange;
    private int firstBit;
    private int secondBit;
    private boolean isOneLine;

    private Template(Reading reading) {
        this.reading = reading;
        stones = new Stones(reading.board().size());
        Symbols own = reading.symbols();
        symbols = Stream.of(own.x(), own.o(), own.empty().isEmpty() ? " " : own.empty())
                .map(symbol -> symbol.getBytes(UTF_8))
                .toArray(byte[][]::new);
        narrows = symbols[0].length + symbols[1].length + symbols[2].length > 3;
    }

    /** The template of a record, if its symbols stand for its cells and for nothing else in it. */
    static @Nullable Template of(Entry.Text record, Reading reading, Order order, boolean sizeIsFixed) {
        // Where any size will do, other stones could make a space padding, a dash a sign or a rule, or a dot a
        // number's.
        String empty = reading.symbols().empty();
        boolean plain = !List.of("", "-", "_", "+").contains(empty)
                && !(empty.equals(".") && reading.symbols().x().equals("1"));
        Template template = new Template(reading);
        return (sizeIsFixed || plain)
                        && template.learn(record, reading.form() == Reading.Form.LABELLED ? Order.ROWS : order)
                ? template
                : null;
    }

    private boolean learn(Entry.Text record, Order order) {
        Board board = reading.board();
        length = prepare(record);
        String codes =
                narrows ? "\1\2\3" : new String(new byte[] {symbols[0][0], symbols[1][0], symbols[2][0]}, ISO_8859_1);
        emptyText = new long[(Math.max(length, 0) + 7) / 8];
        inText = new long[emptyText.length];
        isCell = new long[emptyText.length];
        int[] places = new int[8 * emptyText.length];
        int position = 0;
        boolean canonical = true;
        for (int at = 0; at < length; at++) {
            int stone = codes.indexOf(scratch[at]);
            if (stone >= 0) {
                int cell =
                        position < board.cells().length() ? order.place(position++, board.width(), board.height()) : -1;
                if (cell < 0 || board.cells().charAt(cell) != "XO.".charAt(stone)) {
                    return false;
                }
                places[at] = stones.bit(cell);
                canonical &= places[at] == at;
                isCell[at / 8] |= 1L << (at % 8 * 8);
            }
            emptyText[at / 8] |= (stone >= 0 ? codes.charAt(2) : scratch[at] & 0xffL) << (at % 8 * 8);
            inText[at / 8] |= 0xffL << (at % 8 * 8);
        }
        bits = canonical && emptyText.length <= 8 * stones.x.length ? null : places;
        int xChange = codes.charAt(0) ^ codes.charAt(2);
        int oChange = codes.charAt(1) ^ codes.charAt(2);
        xIsFirst = (xChange & ~oChange) != 0;
        firstChange = xIsFirst ? xChange : oChange;
        secondChange = xIsFirst ? oChange : xChange;
        firstBit = Long.numberOfTrailingZeros(firstChange & ~secondChange);
        secondBit = Long.numberOfTrailingZeros(secondChange);
        isOneLine = !narrows
                && record.toString().lines().count() == 1
                && !(symbols[2][0] == ' ' && record.toString().matches("[\\w\\s,;]*"));
        return position == board.cells().length();
    }

    /** Fills {@link #stones}, if the record is this text around any cells. */
    boolean read(Entry.Text record) {
        if (narrows || record.to() + Lines.SLACK > record.bytes().length) {
            return prepare(record) == length && read(scratch, 0);
        }
        return record.to() - record.from() == length && read(record.bytes(), record.from());
    }

    /** Whether the lines of a file can be held against it as they are. A line of spaces or separators may be no record. */
    boolean isOneLine() {
        return isOneLine;
    }

    int length() {
        return length;
    }

    /** Reads {@link #length()} bytes. The array must have seven more after them. */
    boolean read(byte[] bytes, int from) {
        stones.xs = 0;
        stones.os = 0;
        if (bits != null) {
            Arrays.fill(stones.x, 0);
            Arrays.fill(stones.o, 0);
        }
        boolean fits = readBlock(bytes, from, 0);
        for (int block = 1; fits && 8 * block < emptyText.length; block++) {
            fits = readBlock(bytes, from, block);
        }
        return fits;
    }

    /** Reads 64 bytes into one bit each. */
    private boolean readBlock(byte[] bytes, int from, int block) {
        long wrong = 0;
        long firsts = 0;
        long seconds = 0;
        int word = Math.min(8 * block + 8, emptyText.length);
        do {
            word--;
            long change = (long) Lines.EIGHT_BYTES.get(bytes, from + 8 * word) ^ emptyText[word];
            long isFirst = change >>> firstBit & isCell[word];
            long isSecond = change >>> secondBit & isCell[word] & ~isFirst;
            // Writing the change again from those two bits proves the rest.
            wrong |= (change ^ isFirst * firstChange ^ isSecond * secondChange) & inText[word];
            firsts = firsts << 8 | (isFirst * GATHER) >>> 56;
            seconds = seconds << 8 | (isSecond * GATHER) >>> 56;
        } while ((word & 7) != 0);
        long xs = xIsFirst ? firsts : seconds;
        long os = xIsFirst ? seconds : firsts;
        stones.xs += Long.bitCount(xs);
        stones.os += Long.bitCount(os);
        if (bits == null) {
            stones.x[block] = xs;
            stones.o[block] = os;
        } else {
            scatter(xs, block, bits, stones.x);
            scatter(os, block, bits, stones.o);
        }
        return wrong == 0;
    }

    private static void scatter(long found, int block, int[] places, long[] player) {
        for (long left = found; left != 0; left &= left - 1) {
            int bit = places[64 * block + Long.numberOfTrailingZeros(left)];
            player[bit >> 6] |= 1L << bit;
        }
    }

    /** Copies the record to {@link #scratch} with one byte a cell, and returns its length there, or -1. */
    private int prepare(Entry.Text record) {
        byte[] bytes = record.bytes();
        int size = record.to() - record.from();
        scratch = scratch.length < size + Lines.SLACK ? new byte[size + Lines.SLACK] : scratch;
        if (!narrows) {
            System.arraycopy(bytes, record.from(), scratch, 0, size);
            return size;
        }
        int count = 0;
        for (int at = record.from(); at < record.to(); ) {
            int stone = symbolAt(bytes, at, record.to());
            if (bytes[at] >= 1 && bytes[at] <= 3) {
                return -1;
            }
            scratch[count++] = stone < 0 ? bytes[at] : (byte) (stone + 1);
            at += stone < 0 ? 1 : symbols[stone].length;
        }
        return count;
    }

    /** The longest symbol that stands here, or -1. */
    private int symbolAt(byte[] bytes, int at, int end) {
        int found = -1;
        for (int stone = 0; stone < 3; stone++) {
            byte[] symbol = symbols[stone];
            if (bytes[at] == symbol[0]
                    && (found < 0 || symbol.length > symbols[found].length)
                    && (symbol.length == 1
                            || Arrays.equals(bytes, at, Math.min(end, at + symbol.length), symbol, 0, symbol.length))) {
                found = stone;
            }
        }
        return found;
    }
}
