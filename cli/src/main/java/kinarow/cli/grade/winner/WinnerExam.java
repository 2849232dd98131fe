package kinarow.cli.grade.winner;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;
import kinarow.cli.survey.Arrangements;

/** Asks a win check about every reachable board of a small game. A larger one gets each line and near miss. */
public final class WinnerExam implements Exam {
    private static final String SUBJECT = "win check";
    private static final int MOST_CELLS = 30 * 30;
    private static final List<String> ANSWERS = List.of("x", "o", "draw", "none", "ongoing", "pending");

    private final Game game;
    private final TestBoards tests;

    public WinnerExam(Game game, long seed) {
        if (game.size().cells() > MOST_CELLS) {
            throw new Failure(
                    "--winner tries every winning line, so it is limited to boards of " + MOST_CELLS + " cells");
        }
        this.game = game;
        tests = Arrangements.areFew(game) ? TestBoards.all(game) : TestBoards.chosen(game, seed);
    }

    @Override
    public WinnerReport give(Program program) {
        List<Reply> replies;
        if (program.language().isEmpty()) {
            Predicate<String> isAnswer = answer -> ANSWERS.contains(answer.toLowerCase(Locale.ROOT));
            replies = program.asCommand(SUBJECT, isAnswer, "X, O, draw, or none, ongoing or pending")
                    .askAll(tests.boards());
        } else {
            replies = CourseFile.load(program, SUBJECT, Function.WINNER)
                    .protocol()
                    .askAll(tests.boards().stream()
                            .map(Function.WINNER::question)
                            .toList());
        }
        return judge(game, tests.scope(), tests.boards(), replies);
    }

    /** {@code scope} says which boards these are. */
    public static WinnerReport judge(Game game, String scope, List<Board> boards, List<Reply> replies) {
        return new WinnerReport(game, scope, replies.size(), new WinnerDiagnosis(game, boards, replies).faults);
    }
}
