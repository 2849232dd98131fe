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
import java.util.Random;
import java.util.Set;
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
        Game game = new Game(width, height, k, gravity, exact, first, Game.DEFAULT_MAX_STEPS);
        Oracle oracle = Proofs.oracle(game);
        Map<String, Character> known = new HashMap<>();
        oracle.value(oracle.empty(), first.name().charAt(0), known);
        Solver solver = new Solver(game);
        known.forEach((cells, winner) -> {
            Play play = game.resume(Proofs.board(game, cells));
            Solver.Solution solution = solver.solve(play);
            assertEquals(value(winner), solution.value(), cells);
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
        }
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

    @Test
    void refusesOtherGames() {
        assertThrows(IllegalArgumentException.class, () -> new Solver(Game.of(13, 5, 4)));
        assertThrows(
                IllegalArgumentException.class,
                () -> new Solver(Game.of(3, 3, 2)).value(Game.ticTacToe().start()));
    }

    private static Value value(char winner) {
        return winner == 'X' ? Value.X_WINS : winner == 'O' ? Value.O_WINS : Value.DRAW;
    }
}
