package kinarow.cli.records;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import kinarow.wording.Prose;

/** How a file's records look, whatever their cells hold. */
final class Shapes {
    /** Too many captions start and end as a shorter record does. */
    private static final int SHORTEST = 9;

    private static final char CELL = 0;

    private static final Pattern LONG_SYMBOL = Pattern.compile("[-+\\w][\\w.]+");

    private final Kind kind;
    private final BitSet symbols = new BitSet();
    private final BitSet heights = new BitSet();
    private final Set<String> shapes = new HashSet<>();

    Shapes(Kind kind, List<String> records) {
        this.kind = kind;
        BitSet shown = new BitSet();
        records.forEach(record -> record.chars().forEach(shown::set));
        // A few early boards may show only one player's stones.
        "XO".chars().forEach(shown::set);
        shown.stream().filter(this::isSymbol).forEach(symbols::set);
        for (String record : records) {
            if (record.length() >= SHORTEST) {
                heights.set(height(record));
                shapes.add(shape(withShortSymbols(record)));
            }
        }
    }

    private boolean isSymbol(int c) {
        return c != '\n'
                && (Character.isDigit(c) || kind.cell(Character.toString(c)).isPresent());
    }

    private static int height(String text) {
        return (int) text.lines().count();
    }

    /** A symbol such as {@code -1} or {@code None} is one cell, like any other. */
    private String withShortSymbols(String text) {
        return LONG_SYMBOL
                .matcher(text)
                .replaceAll(word -> kind.cell(word.group()).isPresent() ? String.valueOf(CELL) : "$0");
    }

    private String shape(String text) {
        char[] shape = text.toCharArray();
        for (int at = 0; at < shape.length; at++) {
            shape[at] = symbols.get(shape[at]) ? CELL : shape[at];
        }
        return new String(shape);
    }

    /**
     * Whether the text is like a record from both ends, so that whatever else it holds stands in the place of one cell.
     */
    boolean fit(String text) {
        if (!heights.get(height(text))) {
            return false;
        }
        String shortened = withShortSymbols(text);
        String shape = shape(shortened);
        for (String other : shapes) {
            int most = Math.min(shape.length(), other.length());
            int front = 0;
            while (front < most && shape.charAt(front) == other.charAt(front)) {
                front++;
            }
            int back = 0;
            while (front + back < most
                    && shape.charAt(shape.length() - 1 - back) == other.charAt(other.length() - 1 - back)) {
                back++;
            }
            if (front + back >= other.length() - 1 && !isPaddedTitle(shortened, front, back)) {
                return true;
            }
        }
        return false;
    }

    /** Words with only blanks around them are a title, as a spreadsheet pads it. */
    private boolean isPaddedTitle(String text, int front, int back) {
        return text.substring(0, front).isBlank()
                && text.substring(text.length() - back).isBlank()
                && (text.isBlank() || Prose.is(text, kind::isPart));
    }
}
