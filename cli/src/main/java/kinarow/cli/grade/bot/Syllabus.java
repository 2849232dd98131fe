package kinarow.cli.grade.bot;

import java.util.List;
import java.util.OptionalLong;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Status;
import kinarow.Value;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.io.Failure;
import kinarow.cli.survey.OngoingSampler;
import kinarow.cli.survey.OngoingSampler.Fit;

/** The positions that a bot is asked about. The seed is that of a sample. */
record Syllabus(Game game, List<Player> sides, List<Question> questions, OptionalLong seed) {
    /** Every unfinished position of a small game. */
    static Syllabus whole(Game game, List<Play> plays, List<Player> sides) {
        Solver solver = new Solver(game.withMaxSteps(Long.MAX_VALUE));
        List<Question> questions = plays.stream()
                .filter(play -> play.status() == Status.ONGOING && sides.contains(play.turn()))
                .map(play -> Question.of(play, solver.solve(play)))
                .toList();
        return new Syllabus(game, sides, questions, OptionalLong.empty());
    }

    /** For a bot that cannot be put into the middle of a game. */
    static Syllabus none(Game game, List<Player> sides, long seed) {
        return new Syllabus(game, sides, List.of(), OptionalLong.of(seed));
    }

    /** Positions in which the move matters. Where one is too hard to solve, the sample takes later ones. */
    static Syllabus sample(Game game, Solvers solvers, List<Player> sides, int count, long seed) {
        List<Question> questions = OngoingSampler.sample(
                game,
                count,
                seed,
                stones -> sides.contains(game.first().player().toMoveAfter(stones)),
                play -> Solvers.canSolve(game) ? bySolving(play, solvers.get()) : byQuickEnds(play, solvers.get()));
        if (questions.isEmpty()) {
            throw new Failure("found no position of " + game + " in which a move can be judged");
        }
        return new Syllabus(game, sides, questions, OptionalLong.of(seed));
    }

    private static Fit<Question> bySolving(Play play, Solver solver) {
        Value value = solver.value(play);
        if (value == Value.UNDECIDED) {
            return new Fit.TooHard<>();
        } else if (value == Value.winFor(play.turn().opponent())) {
            return new Fit.Unsuited<>();
        }
        Solver.Solution solution = solver.solve(play);
        if (solution.moveScores().size() < solution.moveValues().size()) {
            return new Fit.TooHard<>();
        }
        return ifItMatters(Question.of(play, solution));
    }

    private static Fit<Question> byQuickEnds(Play play, Solver solver) {
        return Question.ofQuickEnds(play, solver.solveQuickEnds(play))
                .map(Syllabus::ifItMatters)
                .orElseGet(Fit.Unsuited::new);
    }

    private static Fit<Question> ifItMatters(Question question) {
        return question.chanceOf(question.sound()) < 1 ? new Fit.Taken<>(question) : new Fit.Unsuited<>();
    }

    boolean isWhole() {
        return seed.isEmpty();
    }

    /** Whether moves are held against perfect play, and not only against the wins within 8 moves. */
    boolean isSolved() {
        return Solvers.canSolve(game);
    }
}
