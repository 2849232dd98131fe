package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import kinarow.solve.OpeningBook;
import kinarow.solve.Search;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
    private final OpeningBook book = OpeningBook.standard();
    private final Search search = Search.of(7, 6, 4, true, false, steps -> {});
    private final Map<Play, Integer> seen = new HashMap<>();

    /** The count is the sum of the first nine terms of OEIS A212693. */
    @Test
    void everyPositionIsThereAndHasTheValueOfItsBestChild() {
        assertEquals(1, value(Game.connectFour().start(), 0, 0));
        assertThat(seen).hasSize(1 + 7 + 49 + 238 + 1120 + 4263 + 16422 + 54859 + 184275);
    }

    private int value(Play play, long mover, long other) {
        if (!seen.containsKey(play)) {
            int value = play.winner().isPresent() ? -1 : book.value(mover, other);
            assertThat(value).isBetween(-1, 1);
            if (Long.bitCount(mover | other) < OpeningBook.MOST_STONES
                    && play.winner().isEmpty()) {
                int best = play.legalMoves().stream()
                        .mapToInt(move -> -value(play.move(move), other, mover | bit(move)))
                        .max()
                        .orElseThrow();
                assertEquals(best, value, play::toString);
            }
            seen.put(play, value);
        }
        return seen.get(play);
    }

    @Test
    void aSampleHasTheValuesOfAFreshSearch() {
        Random random = new Random(8);
        for (int round = 0; round < (Boolean.getBoolean("kinarow.slow") ? 300 : 30); round++) {
            long[] stones = new long[2];
            int turn = 0;
            for (Cell move : SolverTest.quietGame(Game.connectFour(), random, 8).moves()) {
                stones[turn++ % 2] |= bit(move);
            }
            search.restart(34);
            assertEquals(search.value(stones[0], stones[1], Long.MAX_VALUE), book.value(stones[0], stones[1]));
        }
    }

    /** Allen and Allis both found, in 1988, that only the centre wins. The columns beside it draw. */
    @Test
    void theFirstMovesHaveTheirPublishedValuesWhoeverStarts() {
        Game game = Game.connectFour().withFirst(Starter.O).withMaxSteps(1);
        assertThat(new Solver(game).solve(game.start()).moveValues().values())
                .extracting(Value::code)
                .containsExactly("X", "X", "draw", "O", "draw", "X", "X");
    }

    private long bit(Cell cell) {
        return search.bit(cell.column(), cell.row());
    }
}
