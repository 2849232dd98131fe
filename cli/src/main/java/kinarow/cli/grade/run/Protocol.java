package kinarow.cli.grade.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kinarow.cli.io.Failure;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/**
 * How to reach a program that answers each line with a line.
 *
 * @param subject what the program is called in a message
 * @param starter gives a fresh process, ready for questions
 * @param seconds the user's time limit
 */
public record Protocol(String subject, Supplier<Exchange> starter, Pace pace, double seconds) {
    /** How questions can be put to one process. */
    public enum Pace {
        /** It runs inside one of our hosts, which reply to each line at once whatever it prints. */
        HOSTED,
        /** It may reply only when its input ends, and may print too much. */
        COMMAND,
        /** It replies at once, but takes only one position that is not from its own game. */
        ONE_QUESTION
    }

    /** How long a command that has answered everything is watched for a line too many. */
    private static final double SECONDS_TO_END = 1;

    /**
     * For an exam that needs every reply, within one time limit. Fewer come back only if a host gives up. The input
     * ends at once, so the program may answer as late as it likes.
     */
    public List<Reply> askAll(List<?> boards) {
        try (Exchange exchange = starter.get()) {
            exchange.tell(boards);
            exchange.endInput();
            Deadline deadline = new Deadline(seconds);
            List<Reply> replies = new ArrayList<>();
            while (replies.size() < boards.size()) {
                Reply reply = exchange.reply(deadline);
                if (reply.kind() == Reply.Kind.GAVE_UP) {
                    return replies;
                } else if (reply.isLast()) {
                    String left = Quote.shortened(boards.get(replies.size()).toString(), 300);
                    throw reply.asFailure(
                            subject,
                            ", after " + replies.size() + " of " + boards.size() + " answers; the first board left is "
                                    + left
                                    + (pace != Pace.COMMAND
                                            ? ""
                                            : " (if it buffers its output, it may be further on)"));
                }
                replies.add(reply);
            }
            requireNoMore(exchange, boards.size());
            return replies;
        }
    }

    /** In a process of its own. */
    public Reply askAlone(String question) {
        try (Exchange exchange = starter.get()) {
            exchange.tell(List.of(question));
            if (pace == Pace.COMMAND) {
                exchange.endInput();
            }
            return exchange.reply(new Deadline(seconds));
        }
    }

    /** With a line too many, any answer may belong to another board. */
    void requireNoMore(Exchange exchange, int boards) {
        if (pace != Pace.COMMAND) {
            return;
        }
        exchange.endInput();
        Reply.Kind next = exchange.reply(new Deadline(SECONDS_TO_END)).kind();
        if (next != Reply.Kind.EXITED && next != Reply.Kind.TIMED_OUT) {
            throw new Failure("the " + subject + " printed more lines than the " + Prose.count(boards, "board")
                    + " that it was given; any other output belongs on standard error");
        }
    }
}
