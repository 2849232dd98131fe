package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Best moves, endings and reviews, against the oracle's minimax with exact lengths. */
class ReviewTest {
    private final Map<String, Integer> known = new HashMap<>();

    @Test
    void everyPositionAndMoveOfTicTacToe() {
        Game game = Game.ticTacToe();
        Solver solver = new Solver(game);
        for (String cells : Proofs.oracle(game).reachable('X')) {
            Play play = game.resume(Proofs.board(game, cells));
            requireSolution(solver, play);
            assertEquals(
                    score(play) != 0 && play.toMove().isPresent(),
                    solver.solve(play).endsIn().isPresent(),
                    cells);
            for (Cell move : play.legalMoves()) {
                assertEquals(List.of(expected(play, move)), solver.review(play.move(move)), cells);
                assertEquals(expected(play, move), solver.judge(play, move), cells);
            }
        }
    }

    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4} first={5}")
    @CsvSource({
        "4,4,3,true,false,O",
        "4,3,3,true,true,X",
        "5,2,3,false,true,X",
        "4,3,4,true,false,X",
        "5,3,3,true,false,X"
    })
    void seededGames(int width, int height, int k, boolean gravity, boolean exact, Starter first) {
        Game game = Proofs.game(width, height, k, gravity, exact, first);
        Solver solver = new Solver(game);
        Random random = new Random(width);
        for (int round = 0; round < 60; round++) {
            playOut(solver, game.start(), random);
        }
    }

    @Test
    void theEndsOfConnectFourGames() {
        Game game = Game.connectFour();
        Solver solver = new Solver(game);
        Random random = new Random(1);
        for (int round = 0; round < 25; round++) {
            playOut(solver, game.resume(SolverTest.quietGame(game, random, 30).board()), random);
        }
    }

    @Test
    void aMoveThatIsUndecidedIsNeverAFault() {
        Game game = Game.of(5, 4, 4).withGravity(true).withMaxSteps(20);
        List<JudgedMove> review = new Solver(game).review(game.start().drop(0).drop(0));
        assertThat(review).hasSize(2).allMatch(move -> move.isUndecided() && !move.isBlunder() && !move.isInaccuracy());
    }

    @Test
    void withASmallBudgetAMoveIsJudgedRightlyOrIsUndecided() {
        Game game = Game.of(5, 3, 3).withGravity(true);
        Random random = new Random(2);
        Set<Boolean> undecided = new HashSet<>();
        for (int round = 0; round < 300; round++) {
            Play play = game.start();
            List<JudgedMove> expected = new ArrayList<>();
            while (play.toMove().isPresent()) {
                Cell move =
                        play.legalMoves().get(random.nextInt(play.legalMoves().size()));
                expected.add(expected(play, move));
                play = play.move(move);
            }
            List<JudgedMove> review = new Solver(game.withMaxSteps(1 + random.nextInt(600))).review(play);
            for (int at = 0; at < review.size(); at++) {
                JudgedMove move = review.get(at);
                JudgedMove truth = expected.get(at);
                undecided.add(move.isUndecided());
                assertThat(truth.better()).containsAll(move.better());
                assertThat(move.before()).isIn(truth.before(), Value.UNDECIDED);
                assertThat(truth.isBlunder() || !move.isBlunder()).isTrue();
                assertThat(truth.isInaccuracy() || !move.isInaccuracy()).isTrue();
                if (!move.isUndecided()) {
                    assertEquals(truth, move);
                }
            }
        }
        assertThat(undecided).hasSize(2);
    }

    private void playOut(Solver solver, Play start, Random random) {
        List<JudgedMove> expected = new ArrayList<>();
        Play play = start;
        while (play.toMove().isPresent()) {
            requireSolution(solver, play);
            Cell move = play.legalMoves().get(random.nextInt(play.legalMoves().size()));
            expected.add(expected(play, move));
            play = play.move(move);
        }
        assertEquals(expected, solver.review(play));
    }

    private void requireSolution(Solver solver, Play play) {
        int length = 100 - Math.abs(score(play));
        Solver.Solution solution = solver.solve(play);
        assertThat(solution.best())
                .as(play.toString())
                .containsExactlyElementsOf(highest(play, move -> -score(play.move(move))));
        assertEquals(
                length > 0 && length < 100 ? OptionalInt.of(length) : OptionalInt.empty(),
                solution.endsIn(),
                play.toString());
    }

    private JudgedMove expected(Play play, Cell move) {
        Player mover = play.toMove().orElseThrow();
        List<Cell> best = withoutFault(play);
        return new JudgedMove(
                move,
                mover,
                value(mover, score(play)),
                value(mover, -score(play.move(move))),
                best.contains(move) ? List.of() : best,
                false,
                Optional.empty());
    }

    /** Endings more than eight moves off are all alike. */
    private List<Cell> withoutFault(Play play) {
        return highest(play, move -> {
            int score = -score(play.move(move));
            return Math.abs(score) > 92 ? score : Integer.signum(score);
        });
    }

    private static List<Cell> highest(Play play, ToIntFunction<Cell> worth) {
        Game game = play.game();
        int most = play.legalMoves().stream().mapToInt(worth).max().orElse(0);
        return play.legalMoves().stream()
                .filter(move -> worth.applyAsInt(move) == most)
                .sorted(Comparator.comparingDouble(move -> Math.hypot(
                        move.column() - (game.width() - 1) / 2.0,
                        game.gravity() ? 0 : move.row() - (game.height() - 1) / 2.0)))
                .toList();
    }

    private static Value value(Player player, int score) {
        return score == 0 ? Value.DRAW : Value.winFor(score > 0 ? player : player.opponent());
    }

    private int score(Play play) {
        return Proofs.oracle(play.game())
                .score(play.board().cells(), play.first().symbol(), known);
    }
}
