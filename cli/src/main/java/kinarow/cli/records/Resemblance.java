package kinarow.cli.records;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The one test of whether text that does not read may be a damaged record, which is never skipped. */
final class Resemblance {
    /** A shorter word, such as the number in a caption, is too easily like a row of a grid. */
    private static final int SHORTEST_WORD = 9;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s;\"=:{}]+|,(?=[^,]{9})");

    /** What a spreadsheet writes in place of a value that it took for a formula, as it does {@code --X-O----}. */
    private static final Pattern LOST_VALUE = Pattern.compile("\\s*#([A-Z/0]+[?!]|N/A)\\s*");

    /** A log's date or time, which may have just the digits and dashes of a board. */
    private static final Pattern TIME_STAMP =
            Pattern.compile("\\b(19|20)\\d\\d[-/.]\\d\\d[-/.]\\d\\d|\\d\\d:\\d\\d:\\d\\d([.,]\\d+)?");

    private static final String CELLS = "XOBExobe0123456789._- ";
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");

    private final BitSet known = new BitSet();

    /**
     * The letters that count inside a word. Those that only name a column, as in {@code h8}, would spell many titles.
     */
    private final BitSet inWords = new BitSet();

    private final BitSet lengths = new BitSet();
    private int shortest = Integer.MAX_VALUE;
    private final Set<String> shapes = new HashSet<>();

    Resemblance(List<String> records) {
        records.stream().flatMap(String::lines).forEach(line -> {
            line.chars().forEach(known::set);
            lettersOfWords(line).forEach(inWords::set);
            lengths.set(line.length());
            shortest = Math.min(shortest, line.strip().length());
        });
        // A few early boards may show only one player's stones.
        for (String pair : List.of("XO", "xo", "12")) {
            if (pair.chars().anyMatch(known::get)) {
                pair.chars().forEach(known::set);
                pair.chars().forEach(inWords::set);
            }
        }
        records.forEach(record -> shapes.add(shape(record)));
    }

    private static IntStream lettersOfWords(String text) {
        return WORD.matcher(text).results().flatMapToInt(word -> word.group().chars());
    }

    /** Whether the text has no character that the records lack. */
    boolean hasOnlyKnownCharacters(String text) {
        return text.chars().allMatch(known::get);
    }

    /** Whether the text is like a record, or has a word that is. */
    boolean test(String line) {
        String text = TIME_STAMP.matcher(line).replaceAll("");
        return isAlike(text)
                || hasShapeOfRecord(line)
                || LOST_VALUE.matcher(text).matches()
                || BETWEEN_WORDS.splitAsStream(text).anyMatch(word -> word.length() >= SHORTEST_WORD && isAlike(word));
    }

    /** The text with each symbol of a cell that the records show as the same character. */
    private String shape(String text) {
        char[] shape = text.toCharArray();
        for (int at = 0; at < shape.length; at++) {
            boolean isCell = known.get(shape[at]) && CELLS.indexOf(shape[at]) >= 0;
            shape[at] = isCell ? '\0' : shape[at];
        }
        return new String(shape);
    }

    /** Whether it is like a record from both ends, so that whatever else it holds stands in the place of one cell. */
    private boolean hasShapeOfRecord(String text) {
        String shape = shape(text);
        for (String other : shapes) {
            int most = Math.min(shape.length(), other.length());
            int front = 0;
            while (front < most && shape.charAt(front) == other.charAt(front)) {
                front++;
            }
            int back = 0;
            while (front + back < most
                    && shape.charAt(shape.length() - 1 - back) == other.charAt(other.length() - 1 - back)) {
                back++;
            }
            String ends = text.substring(0, front) + text.substring(text.length() - back);
            if (other.length() >= SHORTEST_WORD && ends.length() >= other.length() - 1 && !ends.isBlank()) {
                return true;
            }
        }
        return false;
    }

    /**
     * It has mostly the records' characters and at least half their length, only their characters, or just their length
     * and no word.
     */
    private boolean isAlike(String text) {
        long marks = text.chars().filter(c -> c > ' ').count();
        long shared = text.chars().filter(c -> c > ' ' && known.get(c)).count()
                - lettersOfWords(text)
                        .filter(c -> known.get(c) && !inWords.get(c))
                        .count();
        if (3 * shared >= 2 * marks) {
            return shared > 1 && (shared == marks || 2 * text.strip().length() >= shortest);
        }
        boolean isAsLong = text.length() >= SHORTEST_WORD && lengths.get(text.length());
        return isAsLong && text.chars().anyMatch(known::get) && !text.matches("(?s).*\\p{L}{3}.*");
    }
}
