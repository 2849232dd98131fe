package kinarow.text;

import java.util.List;
import kinarow.Board;
import org.jspecify.annotations.Nullable;

/** What each symbol means: the built-in letters and digits, or the user's own three. */
final class Alphabet {
    static final char UNKNOWN = '?';
    private static final List<String> LONG_BUILT_INS = List.of("null", "-1", "+1");

    private final @Nullable Symbols own;

    Alphabet(@Nullable Symbols own) {
        this.own = own;
    }

    /** A field without its padding and quotes, and a number in its shortest form: {@code +1.0} is {@code 1}. */
    static String plain(String field) {
        if (field.length() == 1) {
            return field.charAt(0) == ' ' || field.charAt(0) == '\u00a0' ? "" : field;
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
                default -> text.equalsIgnoreCase("null") ? Board.EMPTY : UNKNOWN;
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

    boolean allowsSpaceCells() {
        return own == null || own.empty().isEmpty();
    }

    /** The length of the symbol at this place in a run of cells that nothing sets apart. */
    int symbolLength(String run, int at) {
        int length = Character.charCount(run.codePointAt(at));
        for (String symbol : own == null ? LONG_BUILT_INS : List.of(own.x(), own.o(), own.empty())) {
            if (symbol.length() > length && run.regionMatches(true, at, symbol, 0, symbol.length())) {
                length = symbol.length();
            }
        }
        return length;
    }

    /** Checks that the cells are written in one set of symbols, and returns it. */
    Symbols symbolsOf(Layout layout) {
        String stone = "";
        String second = "";
        String empty = null;
        for (int row = 0; row < layout.rows().size(); row++) {
            List<Token> cells = layout.rows().get(row);
            for (int column = 0; column < cells.size(); column++) {
                String text = plain(cells.get(column).text());
                char meaning = meaning(cells.get(column).text());
                if (meaning == UNKNOWN) {
                    throw layout.fault(row, column, expected());
                } else if (own != null) {
                    continue;
                }
                String clash = clash(text, stone);
                clash = clash.isEmpty() ? clash(text, second) : clash;
                clash = clash.isEmpty() && empty != null ? clash(text, empty) : clash;
                if (meaning == Board.EMPTY && empty != null && text.equals("0") != empty.equals("0")) {
                    clash = "the board also writes an empty cell as " + Quote.of(empty)
                            + "; beside 0, anything else may be a missing value or need --symbols X,O,EMPTY";
                }
                if (!clash.isEmpty()) {
                    throw layout.fault(row, column, clash);
                }
                if (meaning == Board.EMPTY) {
                    empty = empty == null || !isLetter(empty) ? text : empty;
                } else {
                    stone = text;
                    second = meaning == 'O' ? text : second;
                }
            }
        }
        if (own != null) {
            return own;
        } else if (isNumeric(stone) || "0".equals(empty)) {
            return new Symbols("1", second.isEmpty() ? "2" : second, empty == null ? "0" : empty);
        }
        return new Symbols("X", "O", empty == null ? "." : empty);
    }

    /** Why two known symbols cannot share a board; empty if they can. */
    private String clash(String text, String seen) {
        if (text.equals(seen)) {
            return "";
        } else if ((isLetter(text) && isNumeric(seen)) || (isNumeric(text) && isLetter(seen))) {
            boolean zero = text.equals("0") || seen.equals("0");
            return "letters and digits never mix" + (zero ? " (a zero typed for the letter O?)" : "");
        } else if (isNumeric(text) && isNumeric(seen) && meaning(text) == meaning(seen)) {
            return "the board also has " + seen + "; digits are either 1, 2, 0 or 1, -1, 0, unless --symbols says";
        }
        return "";
    }

    private static boolean isLetter(String text) {
        return text.length() == 1 && "XxOoBbEe".contains(text);
    }

    private String expected() {
        return own == null
                ? "a cell is X, O or an empty one such as '.'; for other symbols, give --symbols X,O,EMPTY"
                : "a cell is one of --symbols " + Quote.escaped(own.toString());
    }
}
