package kinarow.cli.read;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kinarow.internal.Prose;

/** The one test for "this line is no record". What could be a record, however mistyped, is never noise. */
record Noise(ReadOptions options) {
    private static final List<String> COMMENT_MARKS = List.of("#", "%", "//");
    private static final String SEPARATORS = " \t,;|/\"'[]\u00a0";
    private static final Pattern COUNT = Pattern.compile("\\s*\\d{1,7}[\\s,;]*");
    private static final Pattern RULE_OR_DATE =
            Pattern.compile("\\s*([=*#%~]{2,}|-{12,}|\\d{4}-\\d\\d-\\d\\d[\\d:T ]*)\\s*");
    private static final Pattern OPENS_DATA =
            Pattern.compile("^\\s*\\{|\\[\\s*[\\[{\"']|\\(\\[|[\\[({][^\\])}]{0,400}$");
    private static final Pattern THREE_ROWS = Pattern.compile("[^/]{3}/[^/]{3}/[^/]{3}");

    /** Nothing but padding and field separators. */
    static boolean isBlank(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (" \t,;\u00a0".indexOf(line.charAt(at)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether a line that starts with this byte could be blank, a comment or a fence. */
    static boolean mayStart(int first) {
        return first <= ' ' || ",;#%/`>".indexOf(first) >= 0;
    }

    /** A comment, a code fence, or what a problem statement says around its input. */
    boolean isComment(String line) {
        String text = line.stripLeading();
        for (String mark : COMMENT_MARKS) {
            if (text.startsWith(mark) && !options.isSymbol(mark)) {
                String rest = text.substring(mark.length());
                return (options.readsMoves() && rest.startsWith(" "))
                        || symbolsIn(rest) < (rest.startsWith(" ") ? 2 : 1)
                        || isTitle(rest);
            }
        }
        return text.matches("```\\w*\\s*|>\\s*")
                || (text.matches("(Example \\d+|Output|Explanation):.*") && isTitle(text));
    }

    /** Words, a count, a date or a rule. */
    boolean isTitle(String line) {
        if (options.readsMoves()) {
            return isProse(line)
                    && !OPENS_DATA.matcher(line).find()
                    && !line.strip().matches("[A-Za-z]?\\d.*");
        } else if (COUNT.matcher(line).matches() || RULE_OR_DATE.matcher(line).matches()) {
            return true;
        } else if (OPENS_DATA.matcher(line).find() || options.holdsRecord(line)) {
            return false;
        }
        for (String word : line.split("[\\s,;]+", Limits.LEADING_LINES)) {
            if (THREE_ROWS.matcher(word).matches() || (word.length() > 4 && options.holdsRecord(word))) {
                return false;
            }
        }
        long marks = line.codePoints()
                .limit(1000)
                .filter(c -> SEPARATORS.indexOf(c) < 0)
                .count();
        return isProse(line)
                || (line.chars().anyMatch(Character::isLetterOrDigit) && !Limits.isMost(symbolsIn(line), marks));
    }

    boolean isProse(String text) {
        return Prose.is(text, options::isSymbol);
    }

    private long symbolsIn(String text) {
        return text.codePoints()
                .limit(1000)
                .filter(c -> SEPARATORS.indexOf(c) < 0 && options.isSymbol(Character.toString(c)))
                .count();
    }

    /** The indexes of the first lines that are neither blank nor comments. */
    List<Integer> leading(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> !isBlank(lines.get(index)) && !isComment(lines.get(index)))
                .limit(Limits.LEADING_LINES + 1L)
                .boxed()
                .toList();
    }

    /** How many lines there are up to the last title above the data. */
    int titleLines(List<String> lines) {
        int count = 0;
        for (int index : leading(lines)) {
            String line = lines.get(index);
            if (!isTitle(line) || (index + 1 < lines.size() && resembles(line, lines.get(index + 1)))) {
                return count;
            }
            count = index + 1;
        }
        return 0;
    }

    /** Whether a line is shaped like the data below it, however wrong its symbols are. */
    private boolean resembles(String line, String next) {
        if (COUNT.matcher(line).matches()) {
            return next.strip().matches("[012]+")
                    && (line.strip().matches("[012]+") || line.length() == next.length())
                    && Limits.isMost(line.strip().length(), next.strip().length());
        }
        boolean isName = line.matches(".*[a-z].*") && options.holdsRecord(next);
        return !isName && !isTitle(next) && line.replaceAll("[^\\s|,;]", "c").equals(next.replaceAll("[^\\s|,;]", "c"));
    }

    static String describe(int skipped) {
        return skipped == 0 ? "" : skipped == 1 ? ", line 1 skipped" : ", lines 1-" + skipped + " skipped";
    }
}
