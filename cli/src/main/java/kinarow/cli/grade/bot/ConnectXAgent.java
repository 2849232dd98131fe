package kinarow.cli.grade.bot;

import java.util.List;
import kinarow.Game;
import kinarow.Play;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.PythonHost;
import kinarow.cli.grade.run.Reply;
import kinarow.text.MoveReader;

/** An agent for Kaggle's ConnectX. */
record ConnectXAgent(Protocol protocol, Game game) implements Convention {
    static ConnectXAgent load(Program program, Game game) {
        Protocol protocol = program.inHost(
                SUBJECT,
                PythonHost.CONNECTX,
                String.valueOf(game.width()),
                String.valueOf(game.height()),
                String.valueOf(game.k()),
                game.first().name());
        protocol.starter().get().close();
        return new ConnectXAgent(protocol, game);
    }

    @Override
    public String question(Play play) {
        return play.board().toString();
    }

    @Override
    public MoveReader reader(List<Reply> replies) {
        return MoveReader.of(game).withBase(MoveReader.Base.ZERO);
    }
}
