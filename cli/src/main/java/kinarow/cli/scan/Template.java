package kinarow.cli.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * A record that the {@link BoardReader} has read, with its cells left open. The next record is nearly always the same
 * text around other cells, and is then read through a {@link CellScanner}. Whatever differs goes back to the reader.
 */
public final class Template {
    public final Reading reading;
    public final BoardMasks stones;

    private final SymbolBytes symbols;
    private final CellScanner scanner;

    /** Whether the lines of a file can be held against it as they are. A line of spaces or separators may be no record. */
    private final boolean isOneLine;

    private Template(String record, Reading reading, SymbolBytes symbols, CellScanner scanner) {
        this.reading = reading;
        this.symbols = symbols;
        this.scanner = scanner;
        stones = scanner.stones;
        isOneLine = !symbols.narrows
                && record.lines().count() == 1
                && !(symbols.codes.charAt(2) == ' ' && record.matches("[\\w\\s,;]*"));
    }

    /** The template of a record, if its symbols stand for its cells and for nothing else in it. */
    public static @Nullable Template of(String record, Reading reading, Order given, boolean sizeIsFixed) {
        // If the size is open, some empty symbols make other records read differently from this one: with other stones
        // around it, a space could be padding, a dash a minus sign or a rule, and a dot a decimal point.
        String empty = reading.symbols().empty();
        if (!sizeIsFixed
                && (List.of("", "-", "_", "+").contains(empty)
                        || (empty.equals(".") && reading.symbols().x().equals("1")))) {
            return null;
        }
        Order order = reading.form() == Reading.Form.LABELLED ? Order.ROWS : given;
        Board board = reading.board();
        SymbolBytes symbols = new SymbolBytes(reading.symbols());
        byte[] bytes = record.getBytes(UTF_8);
        int[] places = new int[Math.max(0, symbols.copy(bytes, 0, bytes.length))];
        int position = 0;
        for (int at = 0; at < places.length; at++) {
            int stone = symbols.codes.indexOf(symbols.copy[at]);
            places[at] = -1;
            if (stone >= 0) {
                int cell =
                        position < board.cells().length() ? order.place(position++, board.width(), board.height()) : -1;
                if (cell < 0 || board.cells().charAt(cell) != "XO.".charAt(stone)) {
                    return null;
                }
                places[at] = cell + cell / board.width();
            }
        }
        return position < board.cells().length()
                ? null
                : new Template(
                        record, reading, symbols, new CellScanner(symbols.copy, places, symbols.codes, board.size()));
    }

    /** Fills {@link #stones}, if the record is this text around any cells. */
    public boolean read(byte[] bytes, int from, int to) {
        if (symbols.narrows || to + LineBlock.SLACK > bytes.length) {
            return symbols.copy(bytes, from, to) == scanner.length && scanner.read(symbols.copy, 0, 0, 1) == 1;
        }
        return to - from == scanner.length && scanner.read(bytes, from, 0, 1) == 1;
    }

    /** Fills {@link #stones} with some of the lines from an offset on that are this text, and returns where they end. */
    public int readLines(LineBlock lines, int from) {
        if (!isOneLine || !lines.endsLine(from + scanner.length)) {
            return from;
        }
        int stride = lines.next(from + scanner.length) - from;
        // A later line's CR may be half of a longer ending.
        int most = lines.bytes[from + stride - 1] == '\r'
                ? 1
                : Math.min(CellScanner.MOST_RECORDS, (lines.end - from) / stride);
        return from + stride * scanner.read(lines.bytes, from, stride - scanner.length, most);
    }

    /** Copies records with one byte for each symbol. */
    private static final class SymbolBytes {
        /** X, O and the empty cell as they are written. */
        private final byte[][] symbols;

        /** Whether a symbol has several bytes, so that each is replaced by one of the bytes 1 to 3. */
        final boolean narrows;

        final String codes;
        byte[] copy = new byte[0];

        SymbolBytes(Symbols own) {
            symbols = Stream.of(own.x(), own.o(), own.empty().isEmpty() ? " " : own.empty())
                    .map(symbol -> symbol.getBytes(UTF_8))
                    .toArray(byte[][]::new);
            narrows = symbols[0].length + symbols[1].length + symbols[2].length > 3;
            codes = narrows
                    ? "\1\2\3"
                    : new String(new byte[] {symbols[0][0], symbols[1][0], symbols[2][0]}, ISO_8859_1);
        }

        /** Returns the length of the copy, or -1. */
        int copy(byte[] bytes, int from, int to) {
            int size = to - from;
            copy = copy.length < size + LineBlock.SLACK ? new byte[size + LineBlock.SLACK] : copy;
            if (!narrows) {
                System.arraycopy(bytes, from, copy, 0, size);
                return size;
            }
            int count = 0;
            for (int at = from; at < to; ) {
                int stone = symbolAt(bytes, at, to);
                if (bytes[at] >= 1 && bytes[at] <= 3) {
                    return -1;
                }
                copy[count++] = stone < 0 ? bytes[at] : (byte) (stone + 1);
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
                                || Arrays.equals(
                                        bytes, at, Math.min(end, at + symbol.length), symbol, 0, symbol.length))) {
                    found = stone;
                }
            }
            return found;
        }
    }
}
