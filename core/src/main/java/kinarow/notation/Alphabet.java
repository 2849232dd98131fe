package kinarow.notation;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.text.Symbols;
import kinarow.wording.Prose;
import kinarow.wording.Quote;
import org.jspecify.annotations.Nullable;

/** What each symbol means: the built-in letters and digits, or the user's own three. */
public final class Alphabet {
    static final char UNKNOWN = '?';
    private static final List<String> LONG_BUILT_INS = List.of("null", "none", "empty", "-1", "+1");

    final @Nullable Symbols own;

    private final List<String> longSymbols = new ArrayList<>();

    Alphabet(@Nullable Symbols own) {
        this.own = own;
        longSymbols.addAll(own == null ? LONG_BUILT_INS : List.of(own.x(), own.o(), own.empty()));
        longSymbols.removeIf(symbol -> symbol.length() < 2);
    }

    /** A field without its padding and quotes, and a number in its shortest form: {@code +1.0} is {@code 1}. */
    public static String plain(String field) {
        if (field.length() == 1 && field.charAt(0) > ' ' && field.charAt(0) <= '~') {
            return field; // As most cells are.
        }
        String text = field.replace('\u00a0', ' ').trim();
        char first = text.isEmpty() ? ' ' : text.charAt(0);
        if (text.length() > 1 && (first == '"' || first == '\'') && text.charAt(text.length() - 1) == first) {
            text = text.substring(1, text.length() - 1).trim();
        }
        return isNumeric(text) ? shortest(text) : text;
    }

    static boolean isNumeric(String text) {
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static String shortest(String number) {
        int start = number.startsWith("+") ? 1 : 0;
        int exponent = Math.max(number.indexOf('e'), number.indexOf('E'));
        int end = number.length();
        if (exponent > 0 && List.of("0", "+0", "00", "+00", "+000").contains(number.substring(exponent + 1))) {
            end = exponent;
        }
        int point = end - 1;
        while (point > 0 && number.charAt(point) == '0') {
            point--;
        }
        String digits = number.substring(start, number.charAt(point) == '.' ? point : end);
        if (!Character.isDigit(digits.charAt(digits.length() - 1))) {
            return number;
        }
        return digits.equals("-0") ? "0" : digits;
    }

    /** {@code X}, {@code O}, {@link Board#EMPTY} or {@link #UNKNOWN}. */
    char meaning(String field) {
        String text = plain(field);
        if (own == null) {
            return switch (text) {
                case "X", "x", "1" -> 'X';
                case "O", "o", "2", "-1" -> 'O';
                case "", ".", "-", "_", "b", "B", "e", "E", "0" -> Board.EMPTY;
                default -> isNull(text) ? Board.EMPTY : UNKNOWN;
            };
        }
        // Letter case counts only where it tells two of the symbols apart.
        List<String> symbols = List.of(own.x(), own.o(), own.empty());
        int index = symbols.indexOf(text);
        for (int i = 0; index < 0 && i < 3; i++) {
            index = symbols.get(i).equalsIgnoreCase(text) ? i : -1;
        }
        return index < 0 ? UNKNOWN : "XO.".charAt(index);
    }

    static boolean isNull(String text) {
        return text.equalsIgnoreCase("null")
                || text.equalsIgnoreCase("none")
                || text.equals("nil")
                || text.equalsIgnoreCase("NA")
                || text.equalsIgnoreCase("empty");
    }

    boolean isSymbol(String field) {
        return meaning(field) != UNKNOWN;
    }

    /** Whether the character is part of one of the user's symbols, and so is never decoration. */
    boolean claims(char c) {
        return own != null
                && (own.x().indexOf(c) >= 0
                        || own.o().indexOf(c) >= 0
                        || own.empty().indexOf(c) >= 0);
    }

    boolean isProse(Span line) {
        return Prose.is(line.toString(), this::isSymbol);
    }

    /** The length of the symbol at this place in a run of cells that nothing sets apart. */
    int symbolLength(Span run, int at) {
        int length = Character.isHighSurrogate(run.charAt(at)) && at + 1 < run.length() ? 2 : 1;
        for (String symbol : longSymbols) {
            if (symbol.length() > length
                    && at + symbol.length() <= run.length()
                    && run.text().regionMatches(true, run.from() + at, symbol, 0, symbol.length())) {
                length = symbol.length();
            }
        }
        return length;
    }

    /** Why two built-in symbols cannot share a board; empty if they can. */
    String clash(String text, String seen) {
        if (own != null || text.equalsIgnoreCase(seen)) {
            return "";
        } else if ((isLetter(text) && isNumeric(seen)) || (isNumeric(text) && isLetter(seen))) {
            boolean zero = text.equals("0") || seen.equals("0");
            return "letters and digits never mix" + (zero ? " (a zero typed for the letter O?)" : "");
        } else if (meaning(text) == 'O' && meaning(seen) == 'O') {
            return "the board also has " + seen + "; digits are either 1, 2, 0 or 1, -1, 0";
        } else if (meaning(text) == Board.EMPTY && meaning(seen) == Board.EMPTY && !areAlike(text, seen)) {
            return "the board also writes an empty cell as " + Quote.of(seen)
                    + ", so one of the two may be a stone or a missing value";
        }
        return "";
    }

    /**
     * Whether one board may write empty cells in both ways. It may mix marks such as a dot and a dash, and null with a
     * mark or a blank. A zero or a letter beside any other could be a stone.
     */
    private static boolean areAlike(String one, String other) {
        if (isLetter(one) || isLetter(other) || one.equals("0") || other.equals("0")) {
            return false;
        }
        return isNull(one) || isNull(other) || one.isEmpty() == other.isEmpty();
    }

    private static boolean isLetter(String text) {
        return text.length() == 1 && "XxOoBbEe".contains(text);
    }

    String expected() {
        return own == null
                ? "a cell is X, O or an empty one such as '.'"
                : "a cell is one of " + Quote.escaped(own.toString());
    }
}
