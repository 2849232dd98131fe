package kinarow.cli.rows;

import java.util.regex.Pattern;

/** How the lines between records look. */
public final class Remarks {
    private static final Pattern COMMENT =
            Pattern.compile("(?s)\\s*((#|%|//|Example \\d+:|Output:|Explanation:).*|```\\w*\\s*|[>\\]}];?\\s*)");

    private static final Pattern STROKE = Pattern.compile("\\s*+(([-=*~_+#])\\2++)?\\s*+");
    private static final Pattern NUMBERED = Pattern.compile("[^\\p{L}\\d]*+\\d{1,9}[^\\p{L}\\d]*+");

    private static final Pattern RULE = Pattern.compile("[-=+|:\\s]*[-=]{2}[\\s:]*[+|][-=+|:\\s]*");
    private static final Pattern SEPARATORS = Pattern.compile("[,;\\t]+");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern BARE_NUMBER = Pattern.compile("\\s*\\d{1,7}\\s*");

    /** Letters that are no cells, beside a few numbers in brackets, as in {@code [2] AI (1, 1)}. */
    private static final Pattern SHORT_WORD =
            Pattern.compile("(?=.*[(\\[]\\d)(?=.*[\\p{L}&&[^XOBExobe]])(\\D*+\\d{1,4}+){1,4}+\\D*+");

    private Remarks() {}

    /** Whether the line is a table's rule, such as {@code ----+----}. */
    public static boolean isRule(String line) {
        return line.length() < 1000 && RULE.matcher(line).matches();
    }

    /** Whether the line is a number alone, and too short to be a board. */
    public static boolean isBareNumber(String line) {
        return BARE_NUMBER.matcher(line).matches();
    }

    /** Whether the line is a spreadsheet's empty row. */
    public static boolean isBareSeparators(String line) {
        return SEPARATORS.matcher(line).matches();
    }

    /** A comment, a code fence, a closing bracket, or what a problem statement says around its input. */
    public static boolean isComment(String line) {
        return COMMENT.matcher(line).matches();
    }

    /** Whether the line is one stroke, such as {@code =====}, or blank. */
    public static boolean isStroke(String line) {
        return STROKE.matcher(line).matches();
    }

    /** The text with each number as 0. */
    public static String withoutNumbers(String text) {
        return NUMBER.matcher(text).replaceAll("0");
    }

    /**
     * What the captions of a file have in common where they have no words: {@code --- 7 ---} and {@code --- 12 ---}
     * have one shape. A bare number keeps its length, since it may be a row of cells. Empty for a line that can be no
     * such caption.
     */
    public static String shape(String line) {
        if (isStroke(line) || isBareSeparators(line)) {
            return line;
        } else if (line.length() < 60 && SHORT_WORD.matcher(line).matches()) {
            return withoutNumbers(line).replaceAll("\\p{L}+", "a");
        } else if (!NUMBERED.matcher(line).matches()) {
            return "";
        }
        return line.replaceAll(line.strip().chars().allMatch(Character::isDigit) ? "\\d" : "\\d+", "0");
    }
}
