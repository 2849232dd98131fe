package kinarow.cli.read;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which lines among the records are passed over.
 *
 * @param captions the {@link #shape shapes} of the lines that the file repeats between its records
 * @param isCaptioned whether most records have a caption, so that any line that is unlike a record is one
 */
public record SkipRule(Resemblance resemblance, Set<String> captions, boolean isCaptioned) {
    public static final SkipRule COMMENTS = new SkipRule(Resemblance.NONE, Set.of(), false);

    /** A comment, a code fence, an empty line of a quotation, or what a problem statement says around its input. */
    private static final Pattern COMMENT =
            Pattern.compile("(?s)\\s*((#|%|//|Example \\d+:|Output:|Explanation:).*|```\\w*\\s*|>\\s*)");

    private static final Pattern RULE = Pattern.compile("\\s*([-=*~_+])\\1+\\s*");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,6}(?!\\d)");

    /** The line with its numbers left out, so that {@code Game 1} and {@code Game 12} are the same. */
    public static String shape(String line) {
        return NUMBER.matcher(line.replace("\ufeff", "").strip()).replaceAll("0");
    }

    public static boolean looksLikeComment(String line) {
        return COMMENT.matcher(line).matches();
    }

    /** Whether the line is one stroke, such as {@code =====}. */
    public static boolean looksLikeRule(String line) {
        return RULE.matcher(line).matches();
    }

    /** Whether the line is one of the file's own captions, which are passed over even if they could be read. */
    boolean isCaption(String line) {
        return !captions.isEmpty() && captions.contains(shape(line));
    }

    /** Whether the line is a caption, or a comment that is unlike the records. Failing to read a line is slow. */
    boolean needsNoReading(Entry.Text line) {
        return (!captions.isEmpty() && isCaption(line.toString()))
                || (line.to() > line.from()
                        && line.bytes()[line.from()] == '#'
                        && !resemblance.equals(Resemblance.NONE)
                        && allows(line.toString()));
    }

    /** Whether a line that does not read is passed over. If not, it is a malformed record. */
    public boolean allows(String line) {
        return (isCaptioned || looksLikeComment(line) || looksLikeRule(line)) && !resemblance.test(line);
    }
}
