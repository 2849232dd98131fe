package kinarow.text;

import java.util.Arrays;
import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.internal.Masks;
import kinarow.internal.Quote;
import kinarow.internal.Words;

/** JSON as it is being written, in ASCII. It does a few things that a StringBuilder does, several times as fast. */
final class JsonText {
    private char[] chars = new char[256];
    private int length;

    /** Adds text that needs no escapes. */
    JsonText raw(String text) {
        reserve(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
        return this;
    }

    JsonText raw(char c) {
        reserve(1);
        chars[length++] = c;
        return this;
    }

    JsonText number(long number) {
        if (number < 0 || number > Integer.MAX_VALUE) {
            return raw(Long.toString(number));
        }
        reserve(10);
        for (int left = (int) number / 10, power = 1; power <= left; power *= 10) {
            length++;
        }
        int at = length++;
        int left = (int) number;
        do {
            chars[at--] = (char) ('0' + left % 10);
            left /= 10;
        } while (left > 0);
        return this;
    }

    JsonText string(String text) {
        int start = length;
        raw('"').raw(text);
        for (int at = start + 1; at < length; at++) {
            if (Quote.needsEscapeInJson(chars[at])) {
                length = start;
                return raw(Quote.json(text));
            }
        }
        return raw('"');
    }

    /** The canonical form, without quotes. */
    JsonText board(Board board) {
        int width = board.width();
        reserve((width + 1) * board.height());
        for (int from = 0; from < board.cells().length(); from += width) {
            board.cells().getChars(from, from + width, chars, length);
            length += width;
            chars[length++] = '/';
        }
        length--;
        return this;
    }

    /** Puts the stones of one long of the {@link Masks} into the empty board that starts at an offset. */
    void place(long x, long o, int offset) {
        for (long left = x | o; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            chars[offset + bit] = (char) ('O' + ('X' - 'O') * (x >>> bit & 1));
        }
    }

    int length() {
        return length;
    }

    JsonText cells(List<Cell> cells) {
        raw('[');
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            char[] text = chars;
            int at = length;
            // A name of two characters is quicker to spell than to look up.
            if (cell.column() >= 0
                    && cell.column() < 26
                    && cell.row() >= 0
                    && cell.row() < 9
                    && at + 5 <= text.length) {
                text[at] = '"';
                text[at + 1] = (char) ('a' + cell.column());
                text[at + 2] = (char) ('1' + cell.row());
                text[at + 3] = '"';
                text[at + 4] = ',';
                length = at + 5;
            } else {
                raw('"').raw(cell.toString()).raw('"').raw(',');
            }
        }
        return endList();
    }

    JsonText columnDigits(List<Cell> moves) {
        reserve(moves.size());
        for (int i = 0; i < moves.size(); i++) {
            chars[length + i] = Words.columnDigit(moves.get(i));
        }
        length += moves.size();
        return this;
    }

    /** Ends a list whose items each end in a comma. */
    JsonText endList() {
        length -= chars[length - 1] == ',' ? 1 : 0;
        return raw(']');
    }

    /** Takes back the brace that ends the last object. */
    JsonText reopen() {
        length--;
        return this;
    }

    /** Hands over the text, and starts again. */
    String take() {
        String text = new String(chars, 0, length);
        length = 0;
        return text;
    }

    private void reserve(int more) {
        if (length + more > chars.length) {
            chars = Arrays.copyOf(chars, 2 * length + more);
        }
    }
}
