package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4} first={5}")
    @CsvSource({
        "3,3,3,false,false,X",
        "3,3,3,true,false,O",
        "3,3,2,false,true,O",
        "4,3,3,true,true,X",
        "4,3,4,true,false,X",
        "6,2,4,true,false,X",
        "2,6,4,true,false,O",
        "9,1,4,true,false,X",
        "3,2,1,false,true,X",
        "2,2,3,false,false,X"
    })
    void everyPositionHasTheValueOfPlainMinimax(
            int width, int height, int k, boolean gravity, boolean exact, Starter first) {
        Game game = Proofs.game(width, height, k, gravity, exact, first);
        Oracle oracle = Proofs.oracle(game);
        Map<String, Character> known = new HashMap<>();
        oracle.value(oracle.empty(), first.name().charAt(0), known);
        Solver solver = new Solver(game);
        Map<String, Integer> scores = new HashMap<>();
        known.forEach((cells, winner) -> {
            Play play = game.resume(Proofs.board(game, cells));
            Solver.Solution solution = solver.solve(play);
            assertEquals(value(winner), solution.value(), cells);
            requireScores(solver, play, scores);
            assertEquals(play.legalMoves(), List.copyOf(solution.moveValues().keySet()));
            solution.moveValues()
                    .forEach((move, value) ->
                            assertEquals(value(known.get(play.move(move).board().cells())), value, cells));
        });
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4}")
    @CsvSource({
        "4,3,3,false,false",
        "4,3,3,false,true",
        "4,4,3,true,false",
        "4,4,3,true,true",
        "4,4,4,true,false",
        "4,4,4,true,true",
        "5,3,4,true,false"
    })
    void everyPositionOfLargerGames(int width, int height, int k, boolean gravity, boolean exact) {
        everyPositionHasTheValueOfPlainMinimax(width, height, k, gravity, exact, Starter.X);
    }

    /** Only on boards this large do the shortcuts for four in a row have anything to see. */
    @ParameterizedTest
    @CsvSource({"7,6", "6,5", "5,7", "8,7", "9,4", "8,8"})
    void latePositionsHaveTheValueOfPlainMinimax(int width, int height) {
        Game game = Game.of(width, height, 4).withGravity(true);
        Oracle oracle = Proofs.oracle(game);
        Solver solver = new Solver(game);
        Random random = new Random(width);
        for (int round = 0; round < (Boolean.getBoolean("kinarow.slow") ? 600 : 40); round++) {
            Play play = quietGame(game, random, width * height - 8 - random.nextInt(5));
            assertEquals(
                    value(oracle.value(play.board().cells(), 'X', new HashMap<>())),
                    solver.value(play),
                    play.toString());
            requireScores(solver, play, new HashMap<>());
        }
    }

    private static void requireScores(Solver solver, Play play, Map<String, Integer> known) {
        Oracle oracle = Proofs.oracle(play.game());
        ToIntFunction<Play> score =
                each -> oracle.publishedScore(each.board().cells(), play.first().symbol(), known);
        Map<Cell, Integer> moveScores = new HashMap<>();
        play.legalMoves().forEach(move -> moveScores.put(move, -score.applyAsInt(play.move(move))));
        Solver.Solution solution = solver.solve(play);
        assertEquals(OptionalInt.of(score.applyAsInt(play)), solver.score(play), play::toString);
        assertEquals(OptionalInt.of(score.applyAsInt(play)), solution.score(), play::toString);
        assertEquals(moveScores, solution.moveScores(), play::toString);
    }

    /** Random moves that neither win nor let the other player win. A game that runs out of them starts again. */
    static Play quietGame(Game game, Random random, int moves) {
        Play play = game.start();
        while (play.moves().size() < moves) {
            List<Cell> cells = new ArrayList<>(play.legalMoves());
            Collections.shuffle(cells, random);
            play = cells.stream()
                    .map(play::move)
                    .filter(next -> next.legalMoves().stream()
                            .allMatch(reply -> next.move(reply).winner().isEmpty()))
                    .findFirst()
                    .orElse(game.start());
        }
        return play;
    }

    /** From the table of solved sizes in Christophe Steininger's c4. */
    @ParameterizedTest
    @CsvSource({"4,4,DRAW", "5,4,DRAW", "7,4,DRAW", "5,5,DRAW", "6,5,DRAW", "6,4,O_WINS"})
    void emptyBoardsHaveTheirPublishedValues(int width, int height, Value value) {
        Game game = Game.of(width, height, 4).withGravity(true);
        assertThat(new Solver(game).value(game.start())).isEqualTo(value);
    }

    @Test
    void aSmallBudgetGivesTheValueOrNoneAndNeverDependsOnEarlierBoards() {
        Game game = Game.connectFour();
        Solver full = new Solver(game);
        Solver used = new Solver(game.withMaxSteps(300));
        Random random = new Random(3);
        Set<Value> seen = new HashSet<>();
        for (int round = 0; round < 300; round++) {
            Play play = quietGame(game, random, 18);
            Value value = used.value(play);
            assertThat(value)
                    .isIn(full.value(play), Value.UNDECIDED)
                    .isEqualTo(new Solver(game.withMaxSteps(300)).value(play));
            seen.add(value);
        }
        assertThat(seen).contains(Value.UNDECIDED, Value.X_WINS, Value.O_WINS);
    }

    @ParameterizedTest
    @CsvSource({"5,4,4,true", "4,3,3,false"})
    void whateverASmallBudgetGivesIsExact(int width, int height, int k, boolean gravity) {
        Game game = Game.of(width, height, k).withGravity(gravity);
        Oracle oracle = Proofs.oracle(game);
        Map<String, Integer> known = new HashMap<>();
        Random random = new Random(4);
        Set<Boolean> proved = new HashSet<>();
        for (int round = 0; round < 300; round++) {
            Play play = quietGame(game, random, width * height - 10);
            Solver.Solution solution = new Solver(game.withMaxSteps(1 + random.nextInt(200))).solve(play);
            int score = oracle.publishedScore(play.board().cells(), 'X', known);
            solution.score().ifPresent(found -> assertEquals(score, found));
            for (Cell move : play.legalMoves()) {
                int truth = -oracle.publishedScore(play.move(move).board().cells(), 'X', known);
                assertEquals(truth, solution.moveScores().getOrDefault(move, truth));
                assertThat(solution.moveValues().get(move))
                        .isIn(Value.UNDECIDED, value("O.X".charAt(Integer.signum(truth) + 1)));
                if (solution.best().contains(move)) {
                    assertEquals(Integer.signum(score), Integer.signum(truth));
                    assertThat(truth == score || !solution.isBestProved()).isTrue();
                }
            }
            proved.add(solution.isBestProved());
        }
        assertThat(proved).hasSize(2);
    }

    @Test
    void oneBudgetServesAWholeQuestionAndQuickWinsComeFirst() {
        Game game = Game.of(8, 8, 5).withMaxSteps(1_100_000);
        List<Long> reports = new ArrayList<>();
        Play play = game.resume(Board.parse("O......O/......../......../......../..OXXXX./......../......../O......."));
        Solver.Solution solution = new Solver(game, reports::add).solve(play);
        assertThat(solution.best()).containsExactly(Cell.parse("h4"));
        assertThat(solution.endsIn()).hasValue(1);
        assertThat(reports).as("a report for each 2^20 steps").hasSize(1);
    }

    @Test
    void aGameWhoseStepsWereNeverSetHasTheBudgetOfTheCommands() {
        assertThat(Game.connectFour().withFirst(Starter.O).maxSolverSteps()).isEqualTo(100_000_000);
        assertThat(Game.connectFour().withMaxSteps(Game.DEFAULT_MAX_STEPS).maxSolverSteps())
                .isEqualTo(10_000_000);
    }

    @Test
    void refusesOtherGames() {
        assertThrows(
                IllegalArgumentException.class,
                () -> new Solver(Game.of(3, 3, 2)).value(Game.ticTacToe().start()));
    }

    private static Value value(char winner) {
        return winner == 'X' ? Value.X_WINS : winner == 'O' ? Value.O_WINS : Value.DRAW;
    }
}
