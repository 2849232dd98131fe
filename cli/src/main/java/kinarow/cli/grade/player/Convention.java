package kinarow.cli.grade.player;

import java.util.List;
import kinarow.Game;
import kinarow.Play;
import kinarow.cli.grade.run.Exchange;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.options.Options;
import kinarow.text.MoveReader;

/** A way to call a bot. */
public sealed interface Convention permits CommandBot, CourseBot, ConnectXAgent, GomocupBot {
    String SUBJECT = "bot";

    /** Throws a {@link kinarow.cli.io.Failure} if the program cannot be called in the way that suits it. */
    static Convention of(Program program, Options given) {
        Game game = given.choice().game();
        if (program.language().isEmpty()) {
            return program.speaksGomocup() ? GomocupBot.load(program, game) : CommandBot.of(program, given);
        }
        return game.gravity() ? ConnectXAgent.load(program, game) : CourseBot.load(program, game);
    }

    Protocol protocol();

    /** What it is told, to have it move in a position that it knows nothing of. */
    String question(Play play);

    /** What it is told in a game in which it has moved before. */
    default String nextQuestion(Play play) {
        return question(play);
    }

    /** Tells a process that has not failed that its game is over. */
    default void endGame(Exchange exchange) {}

    /** Whether its moves can be read before any are seen. */
    default boolean hasKnownNumbers() {
        return true;
    }

    /** How to read its moves, given some of its replies. */
    default MoveReader reader(Game game, List<Reply> replies) {
        return MoveReader.of(game).withBase(MoveReader.Base.ZERO);
    }
}
