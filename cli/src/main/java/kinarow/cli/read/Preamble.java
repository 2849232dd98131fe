package kinarow.cli.read;

import java.util.List;
import java.util.Locale;
import kinarow.text.Symbols;

/** Tells the lines that are no records (blanks, comments, titles and counts) from boards, mistyped ones included. */
final class Preamble {
    private static final List<String> COMMENT_MARKS = List.of("#", "%", "// ", "```");
    private static final String SEPARATORS = " \t,;|/\"'[]";

    private Preamble() {}

    /** Nothing but padding and field separators. */
    static boolean isBlank(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (" \t,;\u00a0".indexOf(line.charAt(at)) < 0) {
                return false;
            }
        }
        return true;
    }

    static boolean isComment(String line, ReadOptions options) {
        String text = line.stripLeading();
        for (String mark : COMMENT_MARKS) {
            if (text.startsWith(mark)) {
                // The mark may be one of the user's symbols.
                return options.reader().meaning(mark).isEmpty();
            }
        }
        return text.startsWith("//") && text.chars().anyMatch(c -> c >= 'a' && "xob".indexOf(c) < 0);
    }

    static boolean isCount(String line) {
        return line.matches("\\s*\\d{1,7}[\\s,;]*");
    }

    /** Whether text that is no board is made so nearly of the file's own symbols that it was meant to be one. */
    static boolean isNearlyBoard(String text, Symbols symbols) {
        String own = (symbols.x() + symbols.o() + symbols.empty()).toLowerCase(Locale.ROOT);
        // Zero and the letter O pass for each other, and rows joined by slashes are already much like a board.
        own += own.contains("o") || own.contains("0") ? "o0" : "";
        String cells = text.replace("\\n", "/").replace(".0", own.contains("1") ? "" : ".0");
        int known = 0;
        int all = 0;
        for (char c : cells.toLowerCase(Locale.ROOT).toCharArray()) {
            boolean spaceCell = c == ' ' && symbols.empty().isEmpty();
            known += own.indexOf(c) >= 0 || spaceCell ? 1 : 0;
            all += SEPARATORS.indexOf(c) < 0 || spaceCell ? 1 : 0;
        }
        boolean hasRows = cells.indexOf('/') != cells.lastIndexOf('/');
        return known > 0 && known * 3 >= all * (hasRows ? 1 : 2);
    }

    static String describe(int skipped) {
        return skipped == 0 ? "" : skipped == 1 ? ", line 1 skipped" : ", lines 1-" + skipped + " skipped";
    }
}
