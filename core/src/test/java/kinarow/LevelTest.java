package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    /** To a level, all that the oracle finds past its horizon is alike. */
    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4}")
    @CsvSource({"3,3,3,false,false,0", "4,3,3,false,true,1", "4,4,3,true,false,2", "7,6,4,true,false,30"})
    void eachLevelIsBestWithinItsHorizon(int width, int height, int k, boolean gravity, boolean exact, int stones) {
        Game game = Proofs.game(width, height, k, gravity, exact, Starter.X);
        Oracle oracle = Proofs.oracle(game);
        Map<String, Integer> known = new HashMap<>();
        Solver solver = new Solver(game);
        Random random = new Random(k);
        for (int round = 0; round < 20; round++) {
            Play play = SolverTest.quietGame(game, random, stones);
            while (play.status() == Status.ONGOING) {
                Play now = play;
                Map.of(Level.MEDIUM, 2, Level.HARD, 8, Level.PERFECT, 99).forEach((level, horizon) -> {
                    ToIntFunction<Cell> worth = move -> {
                        int score = -oracle.score(now.move(move).board().cells(), 'X', known);
                        return 101 - Math.abs(score) <= horizon ? score : 0;
                    };
                    assertEquals(
                            now.legalMoves().stream().mapToInt(worth).max().orElseThrow(),
                            worth.applyAsInt(solver.reply(now, level, new Random(now.hashCode())::nextDouble)),
                            level + " on " + now);
                });
                play = play.move(solver.reply(play, Level.RANDOM, random::nextDouble));
            }
        }
    }

    @Test
    void easyWinsThenBlocksThenKeepsNextToAStone() {
        Game game = Game.of(5, 5, 3);
        Solver solver = new Solver(game);
        Random random = new Random(1);
        Map<String, Set<String>> replies = new HashMap<>();
        for (String board : List.of(
                "XX.../...../...../...../OO...", "XX.../...../...../...../O....", "X..../...../...../...../.....")) {
            for (int round = 0; round < 50; round++) {
                Cell reply = solver.reply(game.resume(Board.parse(board)), Level.EASY, random::nextDouble);
                replies.computeIfAbsent(board, key -> new HashSet<>()).add(reply.toString());
            }
        }
        assertThat(replies.get("XX.../...../...../...../OO...")).containsExactly("c5");
        assertThat(replies.get("XX.../...../...../...../O....")).containsExactly("c5");
        assertThat(replies.get("X..../...../...../...../.....")).containsExactlyInAnyOrder("b5", "a4", "b4");
    }

    @Test
    void gamesDifferAndCanBeRepeated() {
        Game game = Game.connectFour();
        Set<List<Cell>> games = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            games.add(play(game, new Random(seed * 7919L)));
        }
        assertThat(games).hasSizeGreaterThan(15).contains(play(game, new Random(0)));
        assertThat(new Solver(game).reply(game.start(), Level.PERFECT, () -> 0)).hasToString("d1");
    }

    @Test
    void aFinishedGameHasNoReply() {
        Play won = Game.ticTacToe().resume(Board.parse("XXX/OO./..."));
        assertThrows(IllegalArgumentException.class, () -> new Solver(won.game()).reply(won, Level.RANDOM, () -> 0));
    }

    private static List<Cell> play(Game game, Random random) {
        Solver solver = new Solver(game);
        Play play = game.start();
        while (play.status() == Status.ONGOING) {
            play = play.move(solver.reply(play, Level.HARD, random::nextDouble));
        }
        return play.moves();
    }
}
