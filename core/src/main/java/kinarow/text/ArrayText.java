package kinarow.text;

import java.util.ArrayList;
import java.util.List;

/** Reads a board's JSON, or an array as Python, NumPy or Java print one, into lists of {@link Token}. */
final class ArrayText {
    private static final int MOST_ITEMS = 40_000;

    private final String text;
    private int at;
    private int line = 1;
    private int lineStart;
    private int items;

    private ArrayText(String text, int start) {
        this.text = text;
        while (at < start) {
            next();
        }
    }

    /** Where the array or string starts, after any {@code board =} as LeetCode prints it; -1 if the text is neither. */
    static int start(String text) {
        int at = skipSpace(text, 0);
        if (text.startsWith("board", at) && text.startsWith("=", skipSpace(text, at + 5))) {
            at = skipSpace(text, skipSpace(text, at + 5) + 1);
        }
        return at < text.length() && "[\"'".indexOf(text.charAt(at)) >= 0 ? at : -1;
    }

    /** A token or a list. Several values in a row, such as rows on lines of their own, count as a list. */
    static Object parse(String text, int start) {
        List<Object> values = new ArrayText(text, start).items(0);
        return values.size() == 1 ? values.get(0) : values;
    }

    private static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }

    private List<Object> items(int depth) {
        List<Object> values = new ArrayList<>();
        for (boolean commaAllowed = false; ; ) {
            while (at < text.length() && text.charAt(at) <= ' ') {
                next();
            }
            Token place = new Token("", line, at - lineStart + 1);
            if (at == text.length()) {
                if (depth == 0) {
                    return values;
                }
                throw new BoardFormatException(place, "the text ends before its closing ]");
            } else if (++items > MOST_ITEMS) {
                throw new BoardFormatException(place, BoardReader.TOO_LARGE);
            }
            char c = next();
            if (c == ']' && depth > 0) {
                return values;
            } else if (c == ',' && commaAllowed) {
                commaAllowed = false;
                continue;
            } else if (c == ']' || c == ',' || (c == '[' && depth == 2)) {
                throw new BoardFormatException(place, "found '" + c + "', but expected a cell");
            }
            values.add(c == '[' ? items(depth + 1) : c == '"' || c == '\'' ? quoted(c, place) : bare(place));
            commaAllowed = true;
        }
    }

    private Token bare(Token place) {
        int start = at - 1;
        while (at < text.length() && text.charAt(at) > ' ' && ",[]".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return place.with(text.substring(start, at));
    }

    private Token quoted(char quote, Token place) {
        StringBuilder value = new StringBuilder();
        while (at < text.length()) {
            char c = next();
            if (c == quote) {
                return new Token(value.toString(), place.line(), place.column() + 1);
            }
            value.append(c == '\\' && at < text.length() ? escape(place) : c);
        }
        throw new BoardFormatException(place, "this quote is never closed");
    }

    private char escape(Token place) {
        char c = next();
        if (c != 'u') {
            return c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : Character.isLetter(c) ? '\\' : c;
        }
        int code = 0;
        for (int digits = 0; digits < 4; digits++) {
            int digit = at < text.length() ? Character.digit(next(), 16) : -1;
            if (digit < 0) {
                throw new BoardFormatException(place, "this string has a broken escape");
            }
            code = code * 16 + digit;
        }
        return (char) code;
    }

    private char next() {
        char c = text.charAt(at++);
        if (c == '\n') {
            line++;
            lineStart = at;
        }
        return c;
    }
}
