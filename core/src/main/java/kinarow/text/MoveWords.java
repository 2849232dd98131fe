package kinarow.text;

import java.util.Arrays;
import kinarow.internal.Quote;

/** Cuts a list of moves into its words: the names of cells, or numbers. Brackets, quotes and move numbers are passed over. */
final class MoveWords {
    final String text;
    boolean isArray;
    boolean hasNames;
    int count;
    private int[] ends = new int[16];

    MoveWords(String text) {
        this.text = text;
        int turns = 0;
        int brackets = 0;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            int digits = at;
            while (digits < text.length() && Character.isLetter(text.charAt(digits))) {
                digits++;
            }
            int end = digits;
            while (isDigit(end)) {
                end++;
            }
            if (end == at) {
                boolean joinsNames = (c == '-' || c == '_') && hasNames;
                brackets += c == '[' || c == '(' ? 1 : 0;
                if ((!joinsNames && " \t\r\n,;[]()\"'\ufeff".indexOf(c) < 0) || brackets > 1) {
                    throw unreadable(at, "a move is a cell such as b2, or a number");
                }
                at++;
            } else if (digits == at && text.startsWith(".", end) && !isDigit(end + 1) && brackets == 0) {
                if (!text.substring(at, end).equals(String.valueOf(++turns))) {
                    throw unreadable(at, "expected the move number " + turns + ".");
                }
                at = end + 1;
            } else {
                add(at, digits, end);
                at = digits == at && brackets > 0 ? afterPoint(end) : end;
            }
        }
        isArray = brackets > 0;
    }

    private void add(int from, int digits, int to) {
        boolean isName = digits > from;
        if (digits == to || digits - from > 2) {
            throw unreadable(from, "a cell is a column letter and a row number, such as b2");
        } else if (count > 0 && isName != hasNames) {
            throw unreadable(from, "a list has either cells or numbers");
        }
        hasNames = isName;
        ends = 2 * count == ends.length ? Arrays.copyOf(ends, 4 * count) : ends;
        ends[2 * count] = from;
        ends[2 * count++ + 1] = to;
    }

    int start(int word) {
        return ends[2 * word];
    }

    int end(int word) {
        return ends[2 * word + 1];
    }

    /** An array of floating-point numbers writes 3 as {@code 3.0} or {@code 3.}. */
    private int afterPoint(int at) {
        int end = text.startsWith(".0", at) ? at + 2 : text.startsWith(".", at) ? at + 1 : at;
        return isDigit(end) ? at : end;
    }

    private boolean isDigit(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private Fault unreadable(int at, String expectation) {
        int end = at + 1;
        while (end < text.length() && " \t\r\n,;]".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return new Fault(
                at, "move " + (count + 1) + " is " + Quote.of(text.substring(at, end)) + ", but " + expectation);
    }
}
