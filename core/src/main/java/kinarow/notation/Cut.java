package kinarow.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import kinarow.Board;

/**
 * One way to cut text into rows of cells. A single row is a flat run, which takes its shape from the game. Each cell
 * points to its spelling, so that naming the cells is naming a few spellings.
 */
final class Cut {
    private static final int MOST_CELLS = Board.MAX_SIDE * Board.MAX_SIDE;
    private static final int SPELLINGS_COMPARED = 12;

    /** What the cells were cut from. */
    enum Source {
        DRAWING,
        ARRAY_TEXT,
        ARRAY
    }

    /** A way that cells are written, with the first cell written so and its place. */
    record Spelling(Span first, String text, char meaning, int row, int column) {
        boolean isNumber() {
            return Alphabet.isNumeric(text);
        }
    }

    final List<Spelling> spellings = new ArrayList<>();
    final List<Span> rows = new ArrayList<>();
    final List<Integer> lengths = new ArrayList<>();

    /** Each cell as it is written, and its spelling. Those past the limit are only counted. */
    final List<Span> written = new ArrayList<>(64);

    final List<Spelling> cells = new ArrayList<>(64);

    /** Whether this cut takes spaces for empty cells. */
    boolean countsSpaces;

    /** Whether this cut is to be used only if it has the given size or a standard one. */
    boolean needsKnownSize;

    Source source = Source.DRAWING;

    boolean labelled;

    private final Alphabet alphabet;
    private int size;

    Cut(Alphabet alphabet) {
        this.alphabet = alphabet;
    }

    void startRow(Span row) {
        rows.add(row);
        lengths.add(0);
    }

    /** Adds a cell to the last row. */
    void add(Span cell) {
        int row = rows.size() - 1;
        int column = lengths.set(row, lengths.get(row) + 1);
        size++;
        if (size <= MOST_CELLS) {
            written.add(cell);
            cells.add(spelling(cell, row, column));
        }
    }

    private Spelling spelling(Span cell, int row, int column) {
        for (int number = 0; number < Math.min(spellings.size(), SPELLINGS_COMPARED); number++) {
            if (spellings.get(number).first.readsAs(cell)) {
                return spellings.get(number);
            }
        }
        String text = Alphabet.plain(cell.toString());
        spellings.add(new Spelling(cell, text, alphabet.meaning(text), row, column));
        return spellings.get(spellings.size() - 1);
    }

    int size() {
        return size;
    }

    int length(int row) {
        return lengths.get(row);
    }

    boolean isFlat() {
        return rows.size() == 1;
    }

    boolean isRectangle() {
        return size > 0 && Collections.frequency(lengths, length(0)) == rows.size();
    }

    boolean isTooLarge() {
        return size > MOST_CELLS || (!isFlat() && Math.max(rows.size(), length(0)) > Board.MAX_SIDE);
    }

    /** Whether a cell is written as an empty one, with more than a blank. */
    boolean showsEmptyCell() {
        return has(spelling -> !spelling.text.isEmpty() && spelling.meaning == Board.EMPTY);
    }

    /** Whether each cell is one symbol or one number, so that none needs cutting further. */
    boolean hasOneCellEach() {
        boolean areNumbers = hasLoneDigit();
        return !has(spelling -> spelling.meaning == Alphabet.UNKNOWN && !(areNumbers && spelling.isNumber()));
    }

    /** Beside a cell of one digit, 10 is a number and not two cells. */
    boolean hasLoneDigit() {
        return has(spelling -> spelling.text.length() == 1 && spelling.isNumber());
    }

    boolean has(Predicate<Spelling> test) {
        for (Spelling spelling : spellings) {
            if (test.test(spelling)) {
                return true;
            }
        }
        return false;
    }
}
