package kinarow.cli.read;

import java.util.List;
import java.util.regex.Pattern;
import kinarow.Cell;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;

/**
 * A field that holds one move.
 *
 * @param words a cell's name, a number, or the two numbers of a pair; none if the field holds no move
 */
public record MoveField(List<String> words) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;()\\[\\]\"']+");
    private static final Pattern NO_MOVE = Pattern.compile("(?i)null|none|nan|na|-0*[1-9][\\d.]*");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d+)(\\.0*)?");

    public static MoveField of(String field) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(field)
                .filter(word -> !word.isEmpty())
                .limit(3)
                .toList();
        if (words.stream().allMatch(NO_MOVE.asMatchPredicate())) {
            return new MoveField(List.of());
        }
        return new MoveField(words.stream()
                .map(word -> WHOLE_NUMBER.matcher(word).matches()
                        ? WHOLE_NUMBER.matcher(word).replaceFirst("$1")
                        : word)
                .toList());
    }

    public boolean isNumbers() {
        return !words.isEmpty() && words.size() <= 2 && words.stream().allMatch(WHOLE_NUMBER.asMatchPredicate());
    }

    /** What the move shows about where the file's numbers start. */
    MoveReader.Base base(MoveReader reader) {
        return isNumbers()
                ? reader.baseOf(words.size() == 1 ? words.toString() : "[" + words + "]")
                : MoveReader.Base.NONE;
    }

    /** Under gravity a single number gives the bottom cell of its column. Throws a {@link BoardFormatException} if it is no move. */
    public Cell read(MoveReader reader) {
        return reader.read(List.of(words)).cells().get(0);
    }

    @Override
    public String toString() {
        return String.join(",", words);
    }
}
