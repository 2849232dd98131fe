package kinarow.cli.grade.run;

import java.util.List;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;

/**
 * What a program made of one question, or why nothing came.
 *
 * @param text its answer, or else what it did, in words that follow "it"
 * @param detail further lines for a message about it; may be empty
 */
public record Reply(Kind kind, String text, String detail) {
    public enum Kind {
        ANSWER,
        /** It returned something that its host can tell is no answer. */
        INVALID,
        /** It threw, and its host goes on. */
        ERROR,
        /** Its host has said why it takes no more questions. */
        GAVE_UP,
        /** It printed something else, so its later lines may be out of step. */
        UNREADABLE,
        EXITED,
        TIMED_OUT
    }

    public Reply(Kind kind, String text) {
        this(kind, text, "");
    }

    /** Whether the process can be asked nothing more. */
    public boolean isLast() {
        return kind != Kind.ANSWER && kind != Kind.INVALID && kind != Kind.ERROR;
    }

    /** The text, and after an exit the last line of standard error. */
    public String inWords() {
        List<String> lines = detail.lines().toList();
        boolean hasLastWords = kind == Kind.EXITED && !lines.isEmpty();
        return hasLastWords ? text + ": " + Quote.shortened(lines.get(lines.size() - 1), 200) : text;
    }

    /** The end of an exam that cannot go on without an answer. */
    public Failure asFailure(String subject, String when) {
        return new Failure("the " + subject + " " + text + when + (detail.isEmpty() ? "" : "\n" + detail));
    }
}
