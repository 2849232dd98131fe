package kinarow.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.Board;

/**
 * One way to cut text into rows of cells. A single row is a flat run, which takes its shape from the game. Each cell is
 * kept as the number of its spelling, so that naming the cells is naming a few spellings.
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

    /** A way that cells are written, and the first cell written so. */
    static final class Spelling {
        final Span first;
        final String text;
        final int row;
        final int column;
        int count;

        private Spelling(Span first, int row, int column) {
            this.first = first;
            this.row = row;
            this.column = column;
            text = Alphabet.plain(first.toString());
        }
    }

    final List<Spelling> spellings = new ArrayList<>();
    final List<Span> rows = new ArrayList<>();

    /** Whether this cut takes spaces for empty cells. */
    boolean countsSpaces;

    /** Whether this cut is to be used only if it has the given size or a standard one. */
    boolean needsKnownSize;

    Source source = Source.DRAWING;

    boolean labelled;

    private int[] lengths = new int[16];
    private char[] cells = new char[64];
    private int size;

    void startRow(Span row) {
        if (rows.size() == lengths.length) {
            lengths = Arrays.copyOf(lengths, 2 * lengths.length);
        }
        rows.add(row);
    }

    /** Adds the cell that is written between two offsets of the text. */
    void add(String text, int from, int to) {
        int column = lengths[rows.size() - 1]++;
        if (size++ >= MOST_CELLS) {
            return;
        } else if (size > cells.length) {
            cells = Arrays.copyOf(cells, 4 * cells.length);
        }
        int number = find(text, from, to - from);
        if (number == spellings.size()) {
            spellings.add(new Spelling(new Span(text, from, to), rows.size() - 1, column));
        }
        spellings.get(number).count++;
        cells[size - 1] = (char) number;
    }

    private int find(String text, int from, int length) {
        for (int number = 0; number < Math.min(spellings.size(), SPELLINGS_COMPARED); number++) {
            Span known = spellings.get(number).first;
            if (known.length() == length
                    && (length == 1
                            ? known.charAt(0) == text.charAt(from)
                            : text.regionMatches(from, known.text(), known.from(), length))) {
                return number;
            }
        }
        return spellings.size();
    }

    int size() {
        return size;
    }

    /** The number of a cell's spelling. */
    int spellingAt(int position) {
        return cells[position];
    }

    int length(int row) {
        return lengths[row];
    }

    boolean isFlat() {
        return rows.size() == 1;
    }

    boolean isRectangle() {
        for (int row = 0; row < rows.size(); row++) {
            if (lengths[row] != lengths[0]) {
                return false;
            }
        }
        return size > 0;
    }

    boolean isTooLarge() {
        return size > MOST_CELLS || (!isFlat() && Math.max(rows.size(), lengths[0]) > Board.MAX_SIDE);
    }

    /** Whether a cell is written as an empty one, with more than a blank. */
    boolean showsEmptyCell(Alphabet alphabet) {
        for (Spelling spelling : spellings) {
            if (!spelling.text.isEmpty() && alphabet.meaning(spelling.text) == Board.EMPTY) {
                return true;
            }
        }
        return false;
    }

    /** Whether each cell is one symbol or one number, so that none needs cutting further. */
    boolean hasOneCellEach(Alphabet alphabet) {
        boolean areNumbers = hasLoneDigit();
        for (Spelling spelling : spellings) {
            if (!alphabet.isSymbol(spelling.text) && !(areNumbers && Alphabet.isNumeric(spelling.text))) {
                return false;
            }
        }
        return true;
    }

    /** Beside a cell of one digit, 10 is a number and not two cells. */
    boolean hasLoneDigit() {
        for (Spelling spelling : spellings) {
            if (spelling.text.length() == 1 && Alphabet.isNumeric(spelling.text)) {
                return true;
            }
        }
        return false;
    }
}
