package kinarow.cli.grade.bot;

import java.util.List;
import kinarow.Game;
import kinarow.Play;
import kinarow.Starter;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;
import kinarow.text.MoveReader;

/** The {@code minimax} of CS50 AI's {@code tictactoe.py}. */
record CourseBot(Protocol protocol, Game game, boolean hasWinner) implements Convention {
    static CourseBot load(Program program, Game game) {
        CourseFile file = CourseFile.of(program, SUBJECT, Function.MINIMAX);
        if (game.first() != Starter.X) {
            throw new Failure("in CS50's tic-tac-toe X starts, so leave out --first");
        }
        return new CourseBot(file.protocol(), game, file.has(Function.WINNER));
    }

    @Override
    public String question(Play play) {
        return Function.MINIMAX.question(play.board());
    }

    @Override
    public MoveReader reader(List<Reply> replies) {
        return MoveReader.of(game).withBase(MoveReader.Base.ZERO);
    }
}
