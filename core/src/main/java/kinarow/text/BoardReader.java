package kinarow.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinarow.Board;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException.Kind;
import kinarow.text.Reading.Form;

/**
 * Reads one board in any notation. It collects every reading that fits, and answers only if they are all one board.
 * Immutable and safe to share between threads.
 */
public final class BoardReader {
    /** The most characters that one board's text may have. */
    public static final int MAX_TEXT = 1 << 20;

    static final int MOST_LINES = 1000;

    private final Sizing sizing;
    private final Alphabet alphabet;

    private BoardReader(Sizing sizing, Alphabet alphabet) {
        this.sizing = sizing;
        this.alphabet = alphabet;
    }

    /** Takes the sizes that the game may have. */
    public static BoardReader of(GameChoice choice) {
        return new BoardReader(new Sizing(choice, Order.ROWS), new Alphabet(null));
    }

    /** Takes whatever size the text shows. A flat run of 9, 42 or 225 cells is 3x3, 7x6 or 15x15. */
    public static BoardReader anySize() {
        return of(GameChoice.open().withK(1));
    }

    /** Takes only 3x3, 7x6 and 15x15. */
    public static BoardReader standardSizes() {
        return of(GameChoice.open());
    }

    /** Takes only this size. */
    public BoardReader withSize(int width, int height) {
        return withGame(GameChoice.open().withK(1).withSize(new Size(width, height)));
    }

    /** Takes the sizes of another game. */
    public BoardReader withGame(GameChoice choice) {
        return new BoardReader(new Sizing(choice, sizing.order()), alphabet);
    }

    /** Reads these symbols in place of the built-in ones. */
    public BoardReader withSymbols(Symbols symbols) {
        return new BoardReader(sizing, new Alphabet(symbols));
    }

    public BoardReader withOrder(Order order) {
        return new BoardReader(new Sizing(sizing.choice(), order), alphabet);
    }

    /** What one field means on its own: {@code X}, {@code O} or {@code .}; nothing if it is no cell symbol. */
    public Optional<Character> meaning(String field) {
        char meaning = alphabet.meaning(Wrapping.withoutMarks(field));
        return meaning == Alphabet.UNKNOWN ? Optional.empty() : Optional.of(meaning);
    }

    /**
     * Reads text in any notation.
     *
     * @throws BoardFormatException if it is no board, or could be several
     */
    public Reading read(String input) {
        String text = Wrapping.withoutMarks(input);
        try {
            if (text.length() > MAX_TEXT) {
                throw new Fault(
                        0, "the text is past the limit of 1,048,576 characters, more than a 100x100 board needs");
            }
            return choose(new Readings(alphabet, sizing).of(text));
        } catch (Fault fault) {
            throw fault.in(text);
        }
    }

    /**
     * Reads an array, whose elements are never taken for text in some notation. Each inner list is a row of cells. A single list has
     * all the cells of the board, or a string for each row.
     *
     * @throws BoardFormatException if it is no board
     */
    public Reading read(List<? extends List<String>> rows) {
        try {
            return choose(new Readings(alphabet, sizing).of(rows));
        } catch (Fault fault) {
            throw fault.inArray();
        }
    }

    private Reading choose(List<Cut> cuts) {
        Map<String, Reading> known = new LinkedHashMap<>();
        Map<String, Reading> others = new LinkedHashMap<>();
        for (Cut cut : cuts) {
            Size size = sizing.sizeOf(cut);
            Naming naming = size == null ? null : new Naming(cut, alphabet);
            if (size != null && naming != null && naming.isComplete()) {
                Board board = naming.board(size, sizing.orderOf(cut));
                Form form = cut.labelled ? Form.LABELLED : cut.isFlat() ? Form.FLAT : Form.ROWS;
                (sizing.isKnown(size) ? known : others)
                        .putIfAbsent(board.toString(), new Reading(board, naming.symbols(), form));
            }
        }
        Map<String, Reading> readings = known.isEmpty() ? others : known;
        if (readings.size() == 1) {
            return readings.values().iterator().next();
        }
        throw readings.isEmpty()
                ? furthestFault(cuts)
                : question(readings.values().stream().map(Reading::board).toList());
    }

    private static Fault question(List<Board> boards) {
        List<String> shown = new ArrayList<>();
        Set<String> sizes = new LinkedHashSet<>();
        for (Board board : boards) {
            shown.add(Quote.of(board.toString()) + " (" + board.size() + ")");
            sizes.add(board.size().toString());
        }
        String reason = "this could be " + String.join(" or ", shown);
        return sizes.size() == boards.size()
                ? new Fault(0, reason, Kind.OPEN_SIZE, new ArrayList<>(sizes))
                : new Fault(0, reason + "; write its empty cells as '.'");
    }

    /** Only the wording of a refusal depends on this ranking. */
    private Fault furthestFault(List<Cut> cuts) {
        if (cuts.isEmpty()) {
            return new Fault(0, "found no cells, but expected a board");
        }
        Cut cut = Collections.max(
                cuts,
                Comparator.comparing((Cut each) -> sizing.sizeOf(each) != null && sizing.hasShape(each))
                        .thenComparing(each -> new Naming(each, alphabet).isComplete())
                        .thenComparing(sizing::hasShape)
                        .thenComparing(each -> each.labelled)
                        .thenComparing(
                                each -> -new Naming(each, alphabet).unknownCells() * 100 / Math.max(1, each.size()))
                        .thenComparing(Cut::isFlat));
        Naming naming = new Naming(cut, alphabet);
        return naming.isComplete() || cut.isTooLarge() ? sizing.fault(cut) : naming.fault(sizing.hasShape(cut));
    }
}
