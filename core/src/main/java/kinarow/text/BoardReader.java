package kinarow.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.text.Sizing.Kind;
import kinarow.text.Sizing.Size;
import org.jspecify.annotations.Nullable;

/** Reads one board in any notation. Immutable and safe to share between threads. */
public final class BoardReader {
    /** The most characters that one board's text may have. */
    public static final int MAX_TEXT = 1 << 20;

    static final String TOO_LARGE = "the board is past the limit of 100x100 cells";

    private final Sizing sizing;
    private final @Nullable Symbols symbols;
    private final Order order;
    private final Alphabet alphabet;

    private BoardReader(Sizing sizing, @Nullable Symbols symbols, Order order) {
        this.sizing = sizing;
        this.symbols = symbols;
        this.order = order;
        alphabet = new Alphabet(symbols);
    }

    /** Takes whatever size the text shows. A flat run of 9, 42 or 225 cells is 3x3, 7x6 or 15x15. */
    public static BoardReader anySize() {
        return new BoardReader(new Sizing(Kind.ANY, null), null, Order.ROWS);
    }

    /** Takes only 3x3, 7x6 and 15x15. */
    public static BoardReader standardSizes() {
        return new BoardReader(new Sizing(Kind.STANDARD, null), null, Order.ROWS);
    }

    /** Takes only this size. */
    public BoardReader withSize(int width, int height) {
        return new BoardReader(new Sizing(Kind.FIXED, checkedSize(width, height)), symbols, order);
    }

    /** Takes any size that the text shows, and this one for a flat run. */
    public BoardReader withFlatSize(int width, int height) {
        return new BoardReader(new Sizing(Kind.ANY, checkedSize(width, height)), symbols, order);
    }

    /** Reads these symbols in place of the built-in ones. */
    public BoardReader withSymbols(Symbols symbols) {
        return new BoardReader(sizing, symbols, order);
    }

    public BoardReader withOrder(Order order) {
        return new BoardReader(sizing, symbols, order);
    }

    /** The symbols that replace the built-in ones, if any. */
    public Optional<Symbols> symbols() {
        return Optional.ofNullable(symbols);
    }

    public Order order() {
        return order;
    }

    /** What one field means on its own: {@code X}, {@code O} or {@code .}; nothing if it is no cell symbol. */
    public Optional<Character> meaning(String field) {
        char meaning = alphabet.meaning(field);
        return meaning == Alphabet.UNKNOWN ? Optional.empty() : Optional.of(meaning);
    }

    /**
     * Reads text in any notation.
     *
     * @throws BoardFormatException if it is no board
     */
    public Reading read(String input) {
        if (input.length() > MAX_TEXT) {
            throw new BoardFormatException(Token.START, TOO_LARGE + ", or its text is past 1,048,576 characters");
        }
        String text = input.startsWith("\ufeff") ? input.substring(1) : input;
        int arrayStart = ArrayText.start(text);
        if (arrayStart < 0) {
            return readRows(text);
        }
        Object value = ArrayText.parse(text, arrayStart);
        return value instanceof List<?> items ? read(items) : readRows(((Token) value).text());
    }

    /**
     * Reads a board that is already cut up: a list of cells, of row strings, or of lists of cells.
     *
     * @throws BoardFormatException if it is no board; its line and column count rows and cells
     */
    public Reading read(List<?> items) {
        if (!items.isEmpty() && items.get(0) instanceof List<?>) {
            List<List<Token>> rows = new ArrayList<>();
            for (Object item : items) {
                if (!(item instanceof List<?> row)) {
                    throw new BoardFormatException(
                            token(item, rows.size(), 0), "row " + (rows.size() + 1) + " is not an array, but row 1 is");
                }
                rows.add(tokens(row, rows.size()));
            }
            return choose(List.of(new Layout(rows, false)), order, false);
        }
        List<Token> tokens = tokens(items, 0);
        if (!areRowStrings(tokens)) {
            return choose(List.of(new Layout(List.of(tokens), false)), order, false);
        }
        return choose(layouts(tokens, order, true), order, false);
    }

    private Reading readRows(String text) {
        if (text.trim().startsWith("{")) {
            throw new BoardFormatException(Token.START, "found a JSON object; give its board alone, or use audit");
        }
        RowText rows = RowText.of(text);
        if (rows.rows().isEmpty()) {
            throw new BoardFormatException(Token.START, "found no cells, but expected a board");
        }
        Order rowOrder = rows.labelled() ? Order.ROWS : order;
        return choose(layouts(rows.rows(), rowOrder, false), rowOrder, true);
    }

    private List<Layout> layouts(List<Token> rows, Order rowOrder, boolean quoted) {
        SpaceCells spaceCells = sizing.spaceCells(rowOrder, quoted);
        List<Layout> layouts = new Splitter(alphabet, true, spaceCells).layouts(rows);
        for (Token row : rows) {
            if (row.text().contains("-1")
                    || row.text().contains("1.")
                    || row.text().contains("2.")) {
                layouts.addAll(new Splitter(alphabet, false, spaceCells).layouts(rows));
                break;
            }
        }
        return layouts;
    }

    /** Strings are rows unless most of them are single cells. Blanks say nothing, except by their length. */
    private boolean areRowStrings(List<Token> strings) {
        int rowVotes = 0;
        for (Token string : strings) {
            boolean padded = string.length() > 1 && string.text().contains(" ") && strings.size() <= Board.MAX_SIDE;
            boolean cell = alphabet.meaning(string.text()) != Alphabet.UNKNOWN || string.length() == 1;
            rowVotes += cell && !(padded && !isFlatCount(strings)) ? -1 : 1;
        }
        return rowVotes > 0;
    }

    private boolean isFlatCount(List<Token> cells) {
        Layout flat = new Layout(List.of(cells), false);
        return sizing.familiar(flat, order) != null
                && (cells.size() != 9 || cells.get(0).length() != 9);
    }

    private Reading choose(List<Layout> layouts, Order rowOrder, boolean isText) {
        for (boolean familiar : new boolean[] {true, false}) {
            for (Layout layout : layouts) {
                Size size = familiar ? sizing.familiar(layout, rowOrder) : sizing.own(layout, rowOrder);
                if (size != null) {
                    Symbols used = alphabet.symbolsOf(layout);
                    return new Reading(place(layout, size, rowOrder), used, isText && !layout.isFlat());
                }
            }
        }
        // A wrong symbol is the likelier cause of a wrong shape, so it is reported first.
        alphabet.symbolsOf(layouts.get(0));
        throw sizing.refusal(layouts.get(0), rowOrder);
    }

    private Board place(Layout layout, Size size, Order rowOrder) {
        char[] cells = new char[size.cells()];
        int position = 0;
        for (List<Token> row : layout.rows()) {
            for (Token cell : row) {
                cells[rowOrder.place(position++, size.width(), size.height())] = alphabet.meaning(cell.text());
            }
        }
        return new Board(size.width(), size.height(), new String(cells));
    }

    private static List<Token> tokens(List<?> items, int row) {
        List<Token> tokens = new ArrayList<>();
        for (Object item : items) {
            tokens.add(token(item, row, tokens.size()));
        }
        return tokens;
    }

    private static Token token(@Nullable Object item, int row, int column) {
        return item instanceof Token token
                ? token
                : new Token(item instanceof List<?> ? "[...]" : String.valueOf(item), row + 1, column + 1);
    }

    private static Size checkedSize(int width, int height) {
        Board board = Board.empty(width, height);
        return new Size(board.width(), board.height());
    }
}
