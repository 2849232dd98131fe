package kinarow.notation;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.text.BoardFormatException.Kind;
import kinarow.wording.Quote;

/** Reads an array as source code writes one, or as a program prints it, and finds the board in an object. */
final class ArrayText {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final int DEEPEST = 12;

    /** What stands between two brackets: either groups, or items. */
    private record Group(int start, List<Group> groups, List<Span> items) {
        Group(int start) {
            this(start, new ArrayList<>(), new ArrayList<>());
        }
    }

    private final Alphabet alphabet;
    private final Span source;

    /** The text with each string's escapes undone where it stands. */
    private final StringBuilder decoded;

    private int at;

    ArrayText(Span source, Alphabet alphabet) {
        this.source = new Span(source.text(), 0, source.to());
        this.alphabet = alphabet;
        decoded = new StringBuilder(source.text());
        at = source.from();
    }

    /** Whether the text starts with a bracket, a quote, or a call such as {@code np.array(} or {@code new int[][]}. */
    static boolean opens(Span whole, Alphabet alphabet) {
        Span text = whole.trimmed();
        int name = 0;
        while (Character.isLetter(text.charAt(name)) || (name > 0 && isInName(text.charAt(name)))) {
            name++;
        }
        boolean isCall = name == 0 || alphabet.isProse(text.slice(0, name)) || text.startsWith("c(");
        return text.startsWith("new ")
                || (isCall && OPENERS.indexOf(text.charAt(name)) >= 0)
                || (name == 0 && isQuote(text.charAt(0)));
    }

    private static boolean isInName(char c) {
        return Character.isDigit(c) || "_.!<>:".indexOf(c) >= 0;
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }

    private static int changeOfDepth(char c) {
        return OPENERS.indexOf(c) >= 0 ? 1 : CLOSERS.indexOf(c) >= 0 ? -1 : 0;
    }

    /** The array with each element as a cell. */
    Cut cut() {
        Group array = isObject() ? valueOfBoardKey() : group(0, (char) 0, false);
        while (array.groups.size() == 1) {
            array = array.groups.get(0);
        }
        String text = decoded.toString();
        Cut cut = new Cut(alphabet);
        cut.source = Cut.Source.ARRAY_TEXT;
        List<Group> rows = array.groups.isEmpty() ? List.of(array) : array.groups;
        for (Group row : rows) {
            if (!row.groups.isEmpty()) {
                throw new Refusal(row.start, "this array has three dimensions: planes, or several boards", Kind.PLANES);
            }
            int end = row.items.stream().mapToInt(Span::to).reduce(row.start, Math::max);
            cut.startRow(new Span(text, row.start, end));
            row.items.forEach(item -> cut.add(item.in(text)));
        }
        return cut;
    }

    private boolean isObject() {
        Span text = source.after(at).trimmed();
        int colon = text.find(':', 0);
        return text.startsWith("{")
                && colon < text.length()
                && !text.slice(1, colon).has('{')
                && !text.slice(1, colon).has(',');
    }

    private Group valueOfBoardKey() {
        Group found = null;
        int start = at;
        int depth = 0;
        for (boolean opened = false; skipSpace() < source.to(); opened = true) {
            int wordStart = at;
            char c = source.charAt(at);
            if (opened && depth == 0 && c != ';' && c != ',') {
                throw c == '{' ? Refusal.secondBoard(at) : new Refusal(at, "found more text after the object");
            }
            if (";:,[]{}()".indexOf(c) >= 0) {
                depth += changeOfDepth(c);
                at++;
                continue;
            }
            Span word = item(":,");
            if (decoded.substring(word.from(), word.to()).equalsIgnoreCase("board")
                    && source.charAt(skipSpace()) == ':') {
                at++;
                char opener = source.charAt(skipSpace());
                if (found != null && (opener == '[' || isQuote(opener))) {
                    throw Refusal.secondBoard(wordStart);
                } else if (opener == '[') {
                    at++;
                    found = group(1, ']', false);
                } else if (isQuote(opener)) {
                    found = new Group(at, List.of(), List.of(item("")));
                }
            }
        }
        if (depth != 0) {
            throw new Refusal(at, "the text ends before its closing }");
        } else if (found == null) {
            throw new Refusal(start, "found an object, but no array or string under a key 'board'", Kind.OTHER_KEY);
        }
        return found;
    }

    /** Reads up to the closing bracket. A semicolon ends a row, and so does the end of a line outside all brackets. */
    private Group group(int depth, char closer, boolean isCall) {
        Group whole = new Group(at);
        Group row = new Group(at);
        boolean afterComma = false;
        boolean commas = false;
        while (true) {
            int gap = at;
            char c = source.charAt(skipSpace());
            boolean newLine = at > gap && new Span(source.text(), gap, at).has('\n');
            boolean ends = at == source.to() || c == closer;
            if (at == source.to() && depth > 0) {
                throw new Refusal(at, "the text ends before its closing " + closer);
            } else if (row.items.size() + whole.groups.size() > Board.MAX_SIDE * Board.MAX_SIDE || depth > DEEPEST) {
                throw Refusal.tooLarge(at);
            }
            if (whole.groups.isEmpty()
                    && ((c == ',' && (afterComma || row.items.isEmpty()))
                            || (ends && afterComma && !newLine && endsBlank(row, at - gap)))) {
                row.items.add(source.slice(gap, gap));
            }
            if (!row.items.isEmpty()
                    && (c == ';'
                            || (depth == 0 && newLine && !ends && !afterComma && row.items.size() > 1)
                            || (ends && !whole.groups.isEmpty()))) {
                whole.groups.add(row);
                row = new Group(at);
            }
            if (ends) {
                at += depth > 0 ? 1 : 0;
                return whole.groups.isEmpty() ? row : whole;
            } else if (c == ',' || c == ';') {
                commas |= c == ',';
                at++;
            } else if (CLOSERS.indexOf(c) >= 0) {
                throw new Refusal(at, "found '" + c + "', but expected a cell");
            } else if (commas && !afterComma && !newLine && !row.items.isEmpty()) {
                throw new Refusal(at, "expected a comma before this cell");
            } else {
                member(whole, row, depth, isCall);
            }
            afterComma = c == ',';
        }
    }

    /**
     * Whether a comma at the end of a row has a blank cell after it. Java prints a blank cell as a space or as nothing,
     * as in {@code [X, O, ]}. After quoted strings or numbers it is just a trailing comma.
     */
    private boolean endsBlank(Group row, int spaces) {
        boolean hasValues = row.items.stream()
                .anyMatch(item ->
                        isQuoted(item) || Alphabet.isNumeric(item.toString()) || Alphabet.isNull(item.toString()));
        return spaces > 0 && !row.items.isEmpty() && !(spaces == 1 ? hasValues : isQuoted(row.items.get(0)));
    }

    private boolean isQuoted(Span item) {
        return isQuote(source.charAt(item.from() - 1));
    }

    /** Reads a group or an item, and passes over what is neither: a call's name, its options, a caption. */
    private void member(Group whole, Group row, int depth, boolean inCall) {
        int start = at;
        boolean isCall = false;
        if (source.after(at).startsWith("new ")) {
            at = source.find('{', at);
        } else if (!isQuote(source.charAt(at)) && OPENERS.indexOf(source.charAt(at)) < 0) {
            Span word = item(",;=");
            isCall = OPENERS.indexOf(source.charAt(at)) >= 0 && !alphabet.isSymbol(word.toString());
            Span line = depth == 0 ? source.slice(start, source.find('\n', start)) : source;
            if (depth == 0
                    && source.charAt(at - 1) == ':'
                    && alphabet.isProse(word)
                    && !line.has('[')
                    && !line.has('/')) {
                at = line.to();
            } else if (inCall && !isCall && (source.charAt(at) == '=' || !whole.groups.isEmpty())) {
                skipArgument();
            } else if (!isCall) {
                addBeside(whole, row, word);
            }
            if (!isCall) {
                return;
            }
        }
        int bracket = OPENERS.indexOf(source.charAt(at));
        if (bracket < 0) {
            row.items.add(item(""));
        } else {
            at++;
            Group inner = group(depth + 1, CLOSERS.charAt(bracket), isCall);
            if (depth == 0 && !inner.groups.isEmpty() && !whole.groups.isEmpty()) {
                throw Refusal.secondBoard(start);
            } else if (!row.items.isEmpty()) {
                throw new Refusal(start, "found an array, but expected a cell");
            }
            whole.groups.add(inner);
        }
    }

    /** A bare word may not follow an array as its neighbour. */
    private void addBeside(Group whole, Group row, Span word) {
        int before = word.from() - 1;
        while (Span.isSpace(source.charAt(before)) || source.charAt(before) == ',') {
            before--;
        }
        if (!whole.groups.isEmpty() && row.items.isEmpty() && CLOSERS.indexOf(source.charAt(before)) >= 0) {
            throw new Refusal(word.from(), "found " + Quote.of(word.toString()) + ", but expected a row or the end");
        }
        row.items.add(word);
    }

    private void skipArgument() {
        for (int depth = 0; at < source.to() && (depth > 0 || ",)".indexOf(source.charAt(at)) < 0); at++) {
            depth += changeOfDepth(source.charAt(at));
        }
    }

    /** Reads a string, or a bare word of at least one character. */
    private Span item(String stops) {
        int start = at;
        char quote = source.charAt(at);
        if (!isQuote(quote)) {
            String ends = stops + " \t\n\r[](){}";
            do {
                at++;
            } while (at < source.to() && ends.indexOf(source.charAt(at)) < 0);
            at = Math.min(at, source.to());
            return source.slice(Math.min(start, at), at);
        }
        int end = ++at;
        while (at < source.to() && source.charAt(at) != quote) {
            char c = source.charAt(at++);
            decoded.setCharAt(end++, c == '\\' && at < source.to() ? escape(start) : c);
        }
        if (at == source.to()) {
            throw new Refusal(start, "this quote is never closed");
        }
        at++;
        return source.slice(start + 1, end);
    }

    private char escape(int string) {
        char c = source.charAt(at++);
        if (c != 'u') {
            return c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : Character.isLetter(c) ? '\\' : c;
        }
        int code = 0;
        for (int digits = 0; digits < 4; digits++) {
            int digit = Character.digit(source.charAt(at++), 16);
            if (digit < 0) {
                throw new Refusal(string, "this string has a broken escape");
            }
            code = code * 16 + digit;
        }
        return (char) code;
    }

    /** Passes over spaces and comments. */
    private int skipSpace() {
        for (; at < source.to(); at++) {
            char c = source.charAt(at);
            if ((c == '#' || c == '/')
                    && !alphabet.claims(c)
                    && (source.after(at).startsWith("# ") || source.after(at).startsWith("// "))) {
                at = source.find('\n', at) - 1;
            } else if (!Span.isSpace(c) && c != RowFinder.GONE) {
                break;
            }
        }
        return at;
    }
}
