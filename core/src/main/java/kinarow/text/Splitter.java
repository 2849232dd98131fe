package kinarow.text;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;

/** Lists the ways to cut rows of text into cells, the likeliest first. The board's shape then picks one. */
final class Splitter {
    private static final int MOST_TOKENS = 100_000;

    private final Alphabet alphabet;
    private final boolean longSymbols;
    private final SpaceCells spaceCells;
    private int tokens;

    /**
     * @param longSymbols whether {@code -1} and {@code 1.} are one cell, not two
     * @param spaceCells the policy on spaces, which depends on what is known of the board's size
     */
    Splitter(Alphabet alphabet, boolean longSymbols, SpaceCells spaceCells) {
        this.alphabet = alphabet;
        this.longSymbols = longSymbols;
        this.spaceCells = spaceCells;
    }

    List<Layout> layouts(List<Token> rows) {
        for (char delimiter : "|,;".toCharArray()) {
            if (anyHas(rows, delimiter)) {
                return delimited(withoutOuterBlanks(rows), delimiter);
            }
        }
        List<Layout> layouts = undelimited(rows);
        if (anyHas(rows, '\t')) {
            layouts.addAll(delimited(rows, '\t'));
        }
        return layouts;
    }

    private List<Layout> undelimited(List<Token> rows) {
        List<Layout> padded = padded(withoutOuterBlanks(rows));
        if (!alphabet.allowsSpaceCells() || anyHas(rows, '\t') || hasVisibleEmptyCell(padded.get(0))) {
            return padded;
        }
        List<Layout> spaced = new ArrayList<>();
        for (List<Token> variant : spaceCells.variants(rows)) {
            List<List<Token>> cells = new ArrayList<>();
            for (Token row : variant) {
                cells.add(run(row));
            }
            spaced.add(new Layout(cells, true));
        }
        return spaceCells.rank(rows, padded, spaced);
    }

    /** Spaces are padding. In a single line they may also set rows apart: {@code XOX O.O XOX}. */
    private List<Layout> padded(List<Token> rows) {
        List<Layout> layouts = new ArrayList<>();
        List<List<Token>> cells = new ArrayList<>();
        for (Token row : rows) {
            List<List<Token>> words = words(row);
            Layout wordsAsRows = new Layout(words, false);
            if (rows.size() == 1 && words.size() > 1 && wordsAsRows.isRectangle() && wordsAsRows.rowLength() > 1) {
                layouts.add(wordsAsRows);
            }
            List<Token> joined = new ArrayList<>();
            words.forEach(joined::addAll);
            cells.add(joined);
        }
        layouts.add(new Layout(cells, false));
        return layouts;
    }

    private List<List<Token>> words(Token row) {
        List<Token> words = new ArrayList<>();
        boolean hasSingleCell = false;
        for (int at = 0, start = 0; at <= row.length(); at++) {
            if (at == row.length() || Token.isSpace(row.text().charAt(at))) {
                if (at > start) {
                    words.add(count(row.slice(start, at)));
                    hasSingleCell |= isOneCell(words.get(words.size() - 1));
                }
                start = at + 1;
            }
        }
        List<List<Token>> cells = new ArrayList<>();
        for (Token word : words) {
            // Among numbers set apart by spaces, 10 is a wrong number and not two cells.
            boolean whole = isOneCell(word) || (hasSingleCell && isDigits(word));
            cells.add(whole ? List.of(word) : run(word));
        }
        return cells;
    }

    private List<Token> run(Token text) {
        List<Token> cells = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int length = longSymbols ? alphabet.symbolLength(text.text(), at) : 1;
            cells.add(count(text.slice(at, at + length)));
            at += length;
        }
        return cells;
    }

    private List<Layout> delimited(List<Token> rows, char delimiter) {
        List<List<Token>> fields = new ArrayList<>();
        boolean opens = true;
        boolean closes = true;
        for (Token row : rows) {
            List<Token> parts = split(row, delimiter);
            opens &= parts.size() > 2 && parts.get(0).isBlank();
            closes &= parts.size() > 1 && parts.get(parts.size() - 1).isBlank();
            fields.add(parts);
        }
        List<Layout> layouts = new ArrayList<>();
        layouts.add(new Layout(fields, false));
        if (closes) {
            // A blank beside a delimiter is a cell, unless the board shows its empty cells or the delimiter is a
            // border.
            boolean border = opens && delimiter == '|' && fields.get(0).get(0).length() == 0;
            Layout inner = inner(fields, opens && delimiter == '|' ? 1 : 0);
            layouts.add(border || hasVisibleEmptyCell(inner) ? 0 : 1, inner);
        }
        for (Layout layout : List.copyOf(layouts)) {
            List<Token> all = new ArrayList<>();
            layout.rows().forEach(all::addAll);
            if ((layout.isFlat() || layout.rowLength() == 1) && areRows(all)) {
                layouts.addAll(0, undelimited(all));
            }
        }
        return layouts;
    }

    private static Layout inner(List<List<Token>> fields, int skipFirst) {
        List<List<Token>> inner = new ArrayList<>();
        for (List<Token> row : fields) {
            inner.add(row.subList(skipFirst, row.size() - 1));
        }
        return new Layout(inner, false);
    }

    /** Whether fields hold whole rows, as in {@code XOX,O.O,XOX} or between the borders of {@code |X O X|}. */
    private boolean areRows(List<Token> fields) {
        boolean several = false;
        for (Token field : fields) {
            if (field.length() < 2
                    || (isOneCell(field) && field.length() != fields.get(0).length())) {
                return false;
            }
            several |= alphabet.meaning(field.text()) == Alphabet.UNKNOWN && allKnown(run(field));
        }
        return several && fields.size() <= Board.MAX_SIDE;
    }

    private boolean allKnown(List<Token> cells) {
        for (Token cell : cells) {
            if (!cell.isBlank() && !isOneCell(cell)) {
                return false;
            }
        }
        return true;
    }

    private List<Token> split(Token row, char delimiter) {
        List<Token> parts = new ArrayList<>();
        for (int at = 0, start = 0; at <= row.length(); at++) {
            if (at == row.length() || row.text().charAt(at) == delimiter) {
                parts.add(count(row.slice(start, at)));
                start = at + 1;
            }
        }
        return parts;
    }

    private boolean isOneCell(Token word) {
        return (longSymbols || word.length() == 1) && alphabet.meaning(word.text()) != Alphabet.UNKNOWN;
    }

    private static boolean isDigits(Token word) {
        return Alphabet.isNumeric(word.text()) && Character.isDigit(word.text().charAt(word.length() - 1));
    }

    private boolean hasVisibleEmptyCell(Layout layout) {
        for (List<Token> row : layout.rows()) {
            for (Token cell : row) {
                if (!cell.isBlank() && alphabet.meaning(cell.text()) == Board.EMPTY) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean anyHas(List<Token> rows, char c) {
        for (Token row : rows) {
            if (row.text().indexOf(c) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static List<Token> withoutOuterBlanks(List<Token> rows) {
        int from = 0;
        int to = rows.size();
        // Only a line of its own can be stray; between slashes, a blank is a row.
        while (to - from > 1
                && rows.get(from).isBlank()
                && rows.get(from + 1).line() > rows.get(from).line()) {
            from++;
        }
        while (to - from > 1
                && rows.get(to - 1).isBlank()
                && rows.get(to - 1).line() > rows.get(to - 2).line()) {
            to--;
        }
        return rows.subList(from, to);
    }

    private Token count(Token token) {
        if (++tokens > MOST_TOKENS) {
            throw new BoardFormatException(token, BoardReader.TOO_LARGE);
        }
        return token;
    }
}
