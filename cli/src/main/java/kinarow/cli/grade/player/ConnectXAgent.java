package kinarow.cli.grade.player;

import kinarow.Game;
import kinarow.Play;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.PythonHost;

/** An agent for Kaggle's ConnectX. */
record ConnectXAgent(Protocol protocol) implements Convention {
    static ConnectXAgent load(Program program, Game game) {
        Protocol protocol = program.inHost(
                SUBJECT,
                PythonHost.CONNECTX,
                String.valueOf(game.width()),
                String.valueOf(game.height()),
                String.valueOf(game.k()),
                game.first().name());
        protocol.starter().get().close();
        return new ConnectXAgent(protocol);
    }

    @Override
    public String question(Play play) {
        return play.board().toString();
    }

    /** Without the word, the host loads it anew. */
    @Override
    public String nextQuestion(Play play) {
        return "next " + play.board();
    }
}
