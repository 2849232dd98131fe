package kinarow.cli.grade.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Game;
import kinarow.Play;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.records.Action;
import kinarow.cli.records.Numbering;
import kinarow.cli.records.NumberingCounts;
import kinarow.options.Options;
import kinarow.text.MoveReader;
import kinarow.text.MoveReader.Base;

/** A command that reads canonical boards, and writes its moves as a file for {@code audit --action} would. */
record CommandBot(Protocol protocol, Options given) implements Convention {
    static CommandBot of(Program program, Options given) {
        String expected = "a cell such as b2, a number or a pair";
        return new CommandBot(program.asCommand(SUBJECT, line -> isMove(line, given), expected), given);
    }

    /** Whether a line is a move, legal or not, or a word for none. */
    private static boolean isMove(String line, Options given) {
        try {
            action(line, given);
            return true;
        } catch (IllegalArgumentException noMove) {
            return false;
        }
    }

    private static Optional<Action> action(String line, Options given) {
        Game game = given.choice().game();
        return Action.of(line, game, given.moves().withBase(Base.ONE), Numbering.ANY);
    }

    @Override
    public String question(Play play) {
        return play.board().toString();
    }

    @Override
    public boolean hasKnownNumbers() {
        return given.base() != Base.NONE;
    }

    /** Its numbers must show their base, unless the user gives it. */
    @Override
    public MoveReader reader(Game game, List<Reply> replies) {
        if (hasKnownNumbers()) {
            return given.moves();
        }
        NumberingCounts counts = new NumberingCounts();
        Map<String, Optional<Action>> known = new HashMap<>();
        for (Reply reply : replies) {
            if (reply.kind() == Reply.Kind.ANSWER) {
                known.computeIfAbsent(reply.text(), text -> action(text, given)).ifPresent(counts::add);
            }
        }
        return given.moves().withBase(counts.base("answer"));
    }
}
