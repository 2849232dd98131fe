package kinarow.cli.grade.winner;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Screener;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.OngoingSampler;
import kinarow.cli.survey.Sampler;

/** Asks a win check about every reachable board of a small game. A larger one gets each line and near miss. */
public final class WinnerExam implements Exam {
    private static final String SUBJECT = "win check";
    private static final int MOST_CELLS = 30 * 30;
    private static final List<String> ANSWERS = List.of("x", "o", "none", "draw");

    private final Game game;
    private final List<Shape> shapes;
    private final List<Board> boards;
    private final String scope;

    public WinnerExam(Game game, long seed) {
        if (game.size().cells() > MOST_CELLS) {
            throw new Failure(
                    "--winner tries every winning line, so it is limited to boards of " + MOST_CELLS + " cells");
        }
        this.game = game;
        shapes = Shape.all(game);
        if (Arrangements.areFew(game)) {
            Screener screener = new Screener(game);
            boards = new Arrangements(game)
                    .stream()
                            .filter(board -> screener.screen(board).reachable())
                            .toList();
            scope = "all " + boards.size() + " reachable boards";
        } else {
            Set<Board> found = new LinkedHashSet<>();
            int missing = addShapes(new Random(seed), found);
            OngoingSampler.sample(game, Math.min(300, 20_000 / game.size().cells()), seed, false)
                    .forEach(play -> found.add(play.board()));
            found.addAll(Sampler.sample(
                    game, Math.min(1000, 50_000 / game.size().cells()), seed, Finding::reachable, false));
            boards = List.copyOf(found);
            scope = boards.size() + " reachable boards (seed " + seed
                    + "), with near misses and every winning line for each player"
                    + (missing == 0 ? "" : " but " + missing + " for which no game was found");
        }
    }

    /** Returns how many lines no game was found for. */
    private int addShapes(Random random, Set<Board> found) {
        int missing = 0;
        for (Shape shape : shapes) {
            for (Player owner : Player.values()) {
                Optional<Board> board = new ShapePlayer(game, shape, owner, random).board();
                board.ifPresent(found::add);
                missing += board.isEmpty() && shape.kind() == Shape.Kind.LINE ? 1 : 0;
            }
        }
        return missing;
    }

    @Override
    public WinnerReport give(Program program) {
        List<Reply> replies;
        if (program.language().isEmpty()) {
            Predicate<String> isAnswer = answer -> ANSWERS.contains(answer.toLowerCase(Locale.ROOT));
            replies = program.asCommand(SUBJECT, isAnswer, "X, O, none or draw").askAll(boards);
        } else {
            replies = CourseFile.of(program, SUBJECT, Function.WINNER)
                    .protocol()
                    .askAll(boards.stream().map(Function.WINNER::question).toList());
        }
        return new WinnerReport(game, scope, replies.size(), new WinnerDiagnosis(game, shapes).of(boards, replies));
    }
}
