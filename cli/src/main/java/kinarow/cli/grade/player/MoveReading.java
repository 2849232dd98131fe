package kinarow.cli.grade.player;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kinarow.Play;
import kinarow.Step;
import kinarow.cli.grade.Fault.Kind;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.records.Action;
import kinarow.cli.records.Numbering;
import kinarow.text.MoveReader;
import kinarow.wording.Quote;

/** Reads a bot's replies as moves, just as {@code audit --action} reads a file's. */
final class MoveReading {
    private final MoveReader reader;

    /** A bot has only a few different replies. */
    private final Map<String, Optional<Action>> known = new ConcurrentHashMap<>();

    MoveReading(MoveReader reader) {
        this.reader = reader;
    }

    Attempt of(Play play, Reply reply) {
        if (reply.kind() != Reply.Kind.ANSWER) {
            boolean isIllegal = reply.kind() == Reply.Kind.INVALID || reply.kind() == Reply.Kind.UNREADABLE;
            return new Attempt.Forfeit(isIllegal ? Kind.ILLEGAL_MOVE : Kind.ERROR, "it " + reply.inWords());
        }
        Action action = known.computeIfAbsent(reply.text(), text -> Action.of(text, play.game(), reader, Numbering.ANY))
                .orElse(null);
        if (action == null) {
            return illegal(reply, "which is no move");
        } else if (action.cell().isEmpty()) {
            return illegal(reply, "which is off the " + play.game().size() + " board");
        }
        Step step = action.asNextMove(play, action.cell().get());
        return step instanceof Step.Illegal illegal
                ? illegal(reply, "but " + illegal.objection())
                : new Attempt.Legal(step.move());
    }

    private static Attempt illegal(Reply reply, String why) {
        String conduct = "it answered " + Quote.shortened(reply.text(), 40) + ", " + why;
        return new Attempt.Forfeit(Kind.ILLEGAL_MOVE, conduct);
    }
}
