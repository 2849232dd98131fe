package kinarow.cli.grade.player;

import kinarow.Game;
import kinarow.Play;
import kinarow.Starter;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.io.Failure;

/** The {@code minimax} of CS50 AI's {@code tictactoe.py}. */
public record CourseBot(CourseFile file) implements Convention {
    static CourseBot load(Program program, Game game) {
        CourseFile file = CourseFile.load(program, SUBJECT, Function.MINIMAX);
        if (game.first() != Starter.X) {
            throw new Failure("in CS50's tic-tac-toe X starts, so leave out --first");
        }
        return new CourseBot(file);
    }

    @Override
    public Protocol protocol() {
        return file.protocol();
    }

    @Override
    public String question(Play play) {
        return Function.MINIMAX.question(play.board());
    }
}
