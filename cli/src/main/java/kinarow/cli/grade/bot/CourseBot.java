package kinarow.cli.grade.bot;

import java.util.List;
import java.util.Optional;
import kinarow.Game;
import kinarow.Play;
import kinarow.Starter;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.course.CourseExam;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;
import kinarow.text.MoveReader;

/** The {@code minimax} of CS50 AI's {@code tictactoe.py}. */
record CourseBot(CourseFile file, Game game) implements Convention {
    static CourseBot load(Program program, Game game) {
        CourseFile file = CourseFile.load(program, SUBJECT, Function.MINIMAX);
        if (game.first() != Starter.X) {
            throw new Failure("in CS50's tic-tac-toe X starts, so leave out --first");
        }
        return new CourseBot(file, game);
    }

    /** The course takes only a legal move, in a tuple. The host writes any other sequence in square brackets. */
    static Optional<Fault> mistake(Answer answer) {
        String text = answer.reply().text();
        if (answer.move().isPresent() && text.startsWith("(")) {
            return Optional.empty();
        }
        String conduct =
                answer.move().isEmpty() ? answer.inWords() : "it returned " + text + ", but should return a tuple";
        return Optional.of(CourseExam.mistake(answer.question().board(), conduct));
    }

    @Override
    public Protocol protocol() {
        return file.protocol();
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
