package kinarow.cli.grade.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Pipeline;
import kinarow.cli.io.Progress;
import kinarow.wording.Prose;
import kinarow.wording.Quote;
import org.jspecify.annotations.Nullable;

/**
 * Puts questions to a program, in a process for each core. A crash, a time-out or an unreadable line is the reply to
 * one question, and a fresh process takes the rest.
 */
public final class Interview {
    /** Each of these costs a process, and a time-out the user's patience too. */
    private record Limit(int failures, int timeOuts) {}

    private static final Limit USUAL = new Limit(200, 10);
    private static final Limit BEFORE_ANY_ANSWER = new Limit(12, 3);

    /** Into how many parts the questions are split, to find the one on which a command that does not flush fails. */
    private static final int PARTS = 8;

    /** One question, with its reply once that is known to be its own. */
    private static final class Turn {
        final String question;

        @Nullable
        Reply reply;

        Turn(String question) {
            this.question = question;
        }
    }

    private final Program program;
    private final Protocol protocol;
    private final Progress progress;
    private final Flushing flushing;
    private final AtomicInteger failures = new AtomicInteger();
    private final AtomicInteger timeOuts = new AtomicInteger();
    private final AtomicInteger heard = new AtomicInteger();
    private volatile int asked;
    private volatile boolean hasAnswered;
    private volatile @Nullable Failure lastFailure;

    public Interview(Program program, Protocol protocol, Progress progress) {
        this.program = program;
        this.protocol = protocol;
        this.progress = progress;
        flushing = new Flushing(protocol);
    }

    /**
     * A reply for each question, but for those that were left when it had failed too often. Throws a {@link Failure} if
     * it never answers at all, since it is then more likely broken than a bad player.
     */
    public List<Optional<Reply>> ask(List<String> questions) {
        List<Turn> turns = questions.stream().map(Turn::new).toList();
        asked = turns.size();
        heard.set(0);
        int shares = Math.min(Pipeline.THREADS, turns.size());
        ProcessPool.eachAtOnce(IntStream.range(0, shares).boxed().toList(), share -> {
            askShare(IntStream.iterate(share, at -> at < turns.size(), at -> at + shares)
                    .mapToObj(turns::get)
                    .toList());
            return share;
        });
        Failure last = lastFailure;
        if (last != null && !hasAnswered) {
            throw last;
        } else if (last != null && turns.stream().anyMatch(turn -> turn.reply == null)) {
            program.note(
                    "stopped after " + Prose.count(failures.get(), "failure") + "; in the last, " + last.getMessage());
        }
        return turns.stream().map(turn -> Optional.ofNullable(turn.reply)).toList();
    }

    /** Whether it is shown to answer while its input is open. A command is tried with the question. */
    public boolean answersAtOnce(String question) {
        return protocol.pace() != Protocol.Pace.COMMAND || flushing.test(question);
    }

    private void askShare(List<Turn> turns) {
        if (protocol.pace() != Protocol.Pace.COMMAND || flushing.isShown()) {
            askInStep(turns);
        } else {
            askInBulk(turns);
        }
    }

    /** Here a failure can only be that of the question that was waiting. */
    private void askInStep(List<Turn> turns) {
        int done = 0;
        while (done < turns.size() && mayGoOn()) {
            int end = protocol.pace() == Protocol.Pace.ONE_QUESTION ? done + 1 : turns.size();
            for (Reply reply : converse(turns.subList(done, end), protocol.pace() == Protocol.Pace.HOSTED)) {
                turns.get(done++).reply = reply;
            }
        }
    }

    /**
     * A command may answer only when its input ends, so it gets all the questions at once. After a failure its replies
     * may have been lost in a buffer, or be out of step, so it is asked again with more care.
     */
    private void askInBulk(List<Turn> turns) {
        if (!mayGoOn()) {
            return;
        }
        List<Reply> replies = converse(turns, true);
        Reply last = replies.get(replies.size() - 1);
        if (!last.isLast() || turns.size() == 1) {
            for (int at = 0; at < turns.size(); at++) {
                turns.get(at).reply = replies.get(at);
            }
            return;
        }
        boolean flushes = replies.size() > 1 && flushing.test(turns.get(0).question);
        if (flushes) {
            askInStep(turns);
        } else {
            int size = (turns.size() + PARTS - 1) / PARTS;
            for (int from = 0; from < turns.size(); from += size) {
                askShare(turns.subList(from, Math.min(turns.size(), from + size)));
            }
        }
        boolean isFoundAgain = turns.stream().anyMatch(turn -> turn.reply != null && turn.reply.isLast());
        if (isFoundAgain || !mayGoOn()) {
            return;
        } else if (flushes) {
            turns.get(replies.size() - 1).reply = last;
        } else if (last.kind() != Reply.Kind.TIMED_OUT) {
            String text = last.text() + " once, here or at a later position whose answer it had not flushed";
            turns.get(replies.size() - 1).reply = new Reply(last.kind(), text, last.detail());
        } else {
            program.note("given many positions at once, the " + protocol.subject() + " " + last.text()
                    + "; given fewer, it answered them all. It should flush each answer");
        }
    }

    /** What one process replies, up to and including its first failure. */
    private List<Reply> converse(List<Turn> turns, boolean isAllAtOnce) {
        List<Reply> replies = new ArrayList<>();
        try (Exchange exchange = protocol.starter().get()) {
            if (isAllAtOnce) {
                exchange.tell(turns.stream().map(turn -> turn.question).toList());
                exchange.endInput();
            }
            for (Turn turn : turns) {
                Deadline deadline = new Deadline(protocol.seconds());
                Reply reply = isAllAtOnce ? exchange.reply(deadline) : exchange.ask(turn.question, deadline);
                replies.add(reply);
                count(turn, reply);
                if (reply.isLast()) {
                    return replies;
                }
            }
            protocol.requireNoMore(exchange, turns.size());
        }
        return replies;
    }

    private void count(Turn turn, Reply reply) {
        if (reply.isLast()) {
            failures.incrementAndGet();
            timeOuts.addAndGet(reply.kind() == Reply.Kind.TIMED_OUT ? 1 : 0);
            lastFailure =
                    reply.asFailure(protocol.subject(), ", with no answer to " + Quote.shortened(turn.question, 300));
        } else {
            hasAnswered = true;
            int count = Math.min(heard.incrementAndGet(), asked);
            progress.show(count, "positions answered", (double) count / asked);
        }
    }

    private boolean mayGoOn() {
        Limit limit = hasAnswered ? USUAL : BEFORE_ANY_ANSWER;
        return failures.get() < limit.failures && timeOuts.get() < limit.timeOuts;
    }
}
