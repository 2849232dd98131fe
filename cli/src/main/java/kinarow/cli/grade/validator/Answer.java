package kinarow.cli.grade.validator;

import java.util.List;
import java.util.Locale;
import kinarow.cli.grade.run.Reply;

/** Reads a validator's replies. */
final class Answer {
    private static final List<String> YES = List.of("true", "yes", "valid", "1");
    private static final List<String> NO = List.of("false", "no", "invalid", "0");

    private Answer() {}

    static boolean isReadable(String line) {
        String word = line.toLowerCase(Locale.ROOT);
        return YES.contains(word) || NO.contains(word);
    }

    static boolean isGiven(Reply reply) {
        return reply.kind() == Reply.Kind.ANSWER;
    }

    static boolean accepts(Reply reply) {
        return isGiven(reply) && YES.contains(reply.text().toLowerCase(Locale.ROOT));
    }

    /** What the solution did, in words that follow its name. */
    static String conduct(Reply reply) {
        if (!isGiven(reply)) {
            return reply.text();
        }
        return accepts(reply) ? "accepted it" : "refused it";
    }

    /**
     * The same without what differs from board to board or from process to process: two words, and an error's place.
     */
    static String gist(Reply reply) {
        return conduct(reply).replaceFirst("^(\\S+ [^\\s:,]+).*?(\\([^()]+:\\d+\\))?$", "$1$2");
    }
}
