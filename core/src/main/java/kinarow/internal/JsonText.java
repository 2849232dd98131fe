package kinarow.internal;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinarow.Board;
import kinarow.Cell;

/** JSON as it is being written, in ASCII. It does a few things that a StringBuilder does, several times as fast. */
public final class JsonText {
    /** JSON that has been written already, for use as a value. */
    public record Raw(String json) {}

    private char[] chars = new char[256];
    private int length;

    /** Any mix of maps, lists, booleans and numbers as JSON. Anything else is written as a string. */
    public static String of(Object value) {
        return new JsonText().value(value).take();
    }

    /** A map that keeps the order of its keys, from keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int at = 0; at < keysAndValues.length; at += 2) {
            object.put(keysAndValues[at].toString(), keysAndValues[at + 1]);
        }
        return object;
    }

    public JsonText value(Object value) {
        if (value instanceof Map<?, ?> map) {
            raw('{');
            map.forEach(
                    (key, each) -> string(key.toString()).raw(':').value(each).raw(','));
            return end('}');
        } else if (value instanceof List<?> list) {
            raw('[');
            list.forEach(each -> value(each).raw(','));
            return end(']');
        }
        if (value instanceof Integer number) {
            return number(number);
        } else if (value instanceof Raw written) {
            return raw(written.json);
        }
        return value instanceof Number || value instanceof Boolean ? raw(value.toString()) : string(value.toString());
    }

    /** Adds text that needs no escapes. */
    public JsonText raw(String text) {
        reserve(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
        return this;
    }

    public JsonText raw(char c) {
        reserve(1);
        chars[length++] = c;
        return this;
    }

    public JsonText number(long number) {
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

    public JsonText string(String text) {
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
    public JsonText board(Board board) {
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
    public void place(long x, long o, int offset) {
        for (long left = x | o; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            chars[offset + bit] = (char) ('O' + ('X' - 'O') * (x >>> bit & 1));
        }
    }

    public int length() {
        return length;
    }

    public JsonText cells(List<Cell> cells) {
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
        return end(']');
    }

    public JsonText columnDigits(List<Cell> moves) {
        reserve(moves.size());
        for (int i = 0; i < moves.size(); i++) {
            chars[length + i] = Words.columnDigit(moves.get(i));
        }
        length += moves.size();
        return this;
    }

    /** Ends a list or an object whose members each end in a comma. */
    public JsonText end(char bracket) {
        length -= chars[length - 1] == ',' ? 1 : 0;
        return raw(bracket);
    }

    /** Takes back the brace that ends the last object, and any line ending after it. Returns whether there was one. */
    public boolean reopen() {
        if (length == 0) {
            throw new IllegalStateException("there is no object to add to");
        }
        boolean endedLine = chars[length - 1] == '\n';
        length -= endedLine ? 2 : 1;
        return endedLine;
    }

    /** Hands over the text, and starts again. */
    public String take() {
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
