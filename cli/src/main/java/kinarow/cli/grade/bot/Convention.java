package kinarow.cli.grade.bot;

import java.util.List;
import kinarow.Play;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.options.Options;
import kinarow.text.MoveReader;

/** A way to call a bot. */
sealed interface Convention permits CommandBot, CourseBot, ConnectXAgent {
    String SUBJECT = "bot";

    /** Throws a {@link kinarow.cli.io.Failure} if the program cannot be called in the way that suits it. */
    static Convention of(Program program, Options given) {
        if (program.language().isEmpty()) {
            return CommandBot.of(program, given);
        }
        return given.choice().game().gravity()
                ? ConnectXAgent.load(program, given.choice().game())
                : CourseBot.load(program, given.choice().game());
    }

    Protocol protocol();

    /** What it is told, to have it move. */
    String question(Play play);

    /** How to read its moves, given some of its replies. */
    MoveReader reader(List<Reply> replies);
}
