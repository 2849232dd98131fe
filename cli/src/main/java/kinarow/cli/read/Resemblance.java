package kinarow.cli.read;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one test for "is this like a record that was read?". Text that is like one is never passed over: if it does not
 * read, it is a malformed record. A character is foreign if it is no item, and none of the records has it.
 */
public final class Resemblance {
    /** Before any record has been read, nothing is like one. */
    public static final Resemblance NONE = new Resemblance(Pattern.compile("(?!)"), List.of());

    /** Stands for any cell or move. It is a code point that no text may hold. */
    private static final char ITEM = '\uffff';

    private static final Pattern NOT_PUNCTUATION = Pattern.compile("[^,;|/\\[\\]()\"'\\s]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;\"=]+");

    private static final Pattern BETWEEN_VALUES = Pattern.compile("[:{}]|(?<=]),\"");

    /** What a spreadsheet writes in place of a value that it took for a formula, as it does {@code --X-O----}. */
    private static final Pattern LOST_VALUE = Pattern.compile("\\s*#([A-Z/0]+[?!]|N/A)\\s*");

    /** A shorter word, such as the number in a caption, is too easily like a row of a grid. */
    private static final int SHORTEST_WORD = 9;

    private final Pattern items;
    private final BitSet known = new BitSet();
    private final TreeSet<Integer> lengths = new TreeSet<>();
    private final Set<String> outlines = new HashSet<>();

    /** For grids, each line is one of the examples. */
    public Resemblance(Pattern items, List<String> examples) {
        this.items = items;
        for (String example : examples) {
            String masked = mask(example);
            masked.chars().forEach(known::set);
            lengths.add(masked.length());
            if (!NOT_PUNCTUATION.matcher(masked).replaceAll("").isBlank()) {
                outlines.add(outline(masked));
            }
        }
    }

    /** Whether the text is like a record, is a piece of one, or has a word or a JSON value that is like one. */
    public boolean test(String text) {
        String masked = mask(text);
        long found = masked.chars().filter(c -> c == ITEM).count();
        long foreign = foreign(masked);
        return isWhole(masked)
                || (found >= Math.max(2, foreign) && 3 * foreign <= masked.length())
                || LOST_VALUE.matcher(text).matches()
                || Stream.concat(BETWEEN_WORDS.splitAsStream(masked), BETWEEN_VALUES.splitAsStream(masked))
                        .anyMatch(word -> word.length() >= SHORTEST_WORD && isWhole(word));
    }

    /** Whether the text is like a whole record, and not just a piece of one. */
    public boolean testWhole(String text) {
        return isWhole(mask(text));
    }

    /** About a record's length with a third foreign at most, or just its length with half, or with just its punctuation. */
    private boolean isWhole(String masked) {
        int length = masked.length();
        if (lengths.isEmpty() || 3 * length < 2 * lengths.first() || 3 * length > 4 * lengths.last()) {
            return false;
        }
        return (lengths.contains(length) ? 2 : 3) * foreign(masked) <= length || outlines.contains(outline(masked));
    }

    private long foreign(String masked) {
        return masked.chars().filter(c -> c != ITEM && !known.get(c)).count();
    }

    /** A space after a comma does not count, since JSON is read without it. */
    private String mask(String text) {
        return items.matcher(text.replace(", ", ",")).replaceAll(String.valueOf(ITEM));
    }

    private static String outline(String masked) {
        return NOT_PUNCTUATION.matcher(masked).replaceAll("*");
    }
}
