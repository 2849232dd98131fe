package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import kinarow.solve.OpeningBook;
import kinarow.solve.Rules;
import kinarow.solve.ScoreRange;
import kinarow.solve.Search;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
    private final OpeningBook book = OpeningBook.standard();
    private final Search search = Search.of(new Rules(7, 6, 4, true, false), OpeningBook.NONE, steps -> {});
    private final Map<Play, Integer> seen = new HashMap<>();

    /** The count is the sum of the first nine terms of OEIS A212693. The first player wins with the 41st move. */
    @Test
    void everyPositionIsThereAndHasTheScoreOfItsBestChild() {
        assertEquals(2, score(Game.connectFour().start(), 0, 0));
        assertThat(seen).hasSize(1 + 7 + 49 + 238 + 1120 + 4263 + 16422 + 54859 + 184275);
    }

    private int score(Play play, long mover, long other) {
        if (!seen.containsKey(play)) {
            int stones = Long.bitCount(mover | other);
            int score = play.winner().isPresent()
                    ? stones - 43
                    : book.score(mover, other).orElseThrow();
            if (stones < OpeningBook.MOST_STONES && play.winner().isEmpty()) {
                int best = play.legalMoves().stream()
                        .mapToInt(move -> -score(play.move(move), other, mover | bit(move)))
                        .max()
                        .orElseThrow();
                assertEquals(best, score, play::toString);
            }
            seen.put(play, score);
        }
        return seen.get(play);
    }

    @Test
    void aSampleHasTheScoresOfAFreshSearch() {
        Random random = new Random(8);
        for (int round = 0; round < (Boolean.getBoolean("kinarow.slow") ? 150 : 10); round++) {
            long[] stones = new long[2];
            int turn = 0;
            Play play = SolverTest.quietGame(Game.connectFour(), random, 8);
            for (Cell move : play.moves()) {
                stones[turn++ % 2] |= bit(move);
            }
            search.restart(34, Long.MAX_VALUE, Long.MAX_VALUE);
            ScoreRange fresh =
                    ScoreRange.of(search, search.position(play.board().cells(), 'X'));
            fresh.findScore();
            assertThat(book.score(stones[0], stones[1])).hasValue(fresh.lowest());
        }
    }

    /** Allen and Allis both found, in 1988, that only the centre wins. The scores are those of Pascal Pons's solver. */
    @Test
    void theFirstMovesHaveTheirPublishedScoresWhoeverStarts() {
        Game game = Game.connectFour().withFirst(Starter.O).withMaxSteps(1);
        Solver.Solution solution = new Solver(game).solve(game.start());
        assertThat(solution.moveValues().values())
                .extracting(Value::code)
                .containsExactly("X", "X", "draw", "O", "draw", "X", "X");
        assertThat(solution.moveScores().values()).containsExactly(-2, -1, 0, 1, 0, -1, -2);
    }

    private long bit(Cell cell) {
        return OpeningBook.bit(cell.column(), cell.row());
    }
}
