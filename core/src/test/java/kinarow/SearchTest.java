package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each part of the searches to the oracle on its own, where the whole would hide one part's fault behind another. */
class SearchTest {
    private final Random random = new Random(12);

    @Test
    void gettingPastTheHorizonProvesNothing() {
        Game game = Game.of(7, 6, 99).withGravity(true);
        assertThat(Proofs.isReachable(
                        new Screener(game), "XXOXXXX/OOXXOOX/XXXOXXX/OOOXXOO/OXOOOXO/OOXXOOO".replace("/", "")))
                .isTrue();
    }

    @ParameterizedTest(name = "{0}x{1} k={2} exact={3}")
    @CsvSource({"5,4,3,false", "5,4,2,true", "6,3,3,true", "3,7,3,true", "9,2,4,false", "4,5,9,false"})
    void eachWalkAloneAgreesWithTheOracle(int width, int height, int k, boolean exact) {
        Game game = Game.of(width, height, k).withGravity(true).withExact(exact).withFirst(Starter.EITHER);
        RuleOracle rules = new RuleOracle(Proofs.oracle(game), "XO");
        Screener screener = new Screener(game);
        int[] seen = new int[2];
        for (int round = 0; round < 700; round++) {
            String cells = swapped(
                    Proofs.oracle(game).randomGame(random, random.nextInt(2 * width * height), round % 2 == 0),
                    round % 3);
            Proofs.isReachable(screener, cells);
            Position position = new Position(game, Proofs.board(game, cells));
            for (Player starter : Player.values()) {
                if (!rules.broken(cells).isEmpty() || !Checklist.canHaveStarted(game, position, starter)) {
                    continue;
                }
                boolean reachable = canBeUndone(Proofs.oracle(game), cells, starter.symbol(), new HashSet<>());
                seen[reachable ? 1 : 0]++;
                for (boolean forward : new boolean[] {true, false}) {
                    assertEquals(
                            reachable, isThrough(new ColumnWalk(position, starter, forward, Board.MAX_SIDE)), cells);
                    assertEquals(
                            true,
                            !reachable || isThrough(new ColumnWalk(position, starter, forward, 1 + round % 3)),
                            cells);
                }
            }
        }
        assertThat(seen[0]).as("refuted").isPositive();
        assertThat(seen[1]).as("reachable").isPositive();
    }

    private static boolean isThrough(ColumnWalk walk) {
        return walk.advance(new Budget(Long.MAX_VALUE), Integer.MAX_VALUE) == ColumnWalk.Progress.THROUGH;
    }

    @ParameterizedTest(name = "{0}x{1} k={2}")
    @CsvSource({"4,4,2", "5,3,2", "12,1,2", "6,2,3", "4,3,1"})
    void tanglesAgreeWithTheOracle(int width, int height, int k) {
        Game game = Game.of(width, height, k).withExact(true);
        Screener screener = new Screener(game);
        for (int round = 0; round < 1000; round++) {
            String cells = swapped(
                    Proofs.oracle(game).randomGame(random, random.nextInt(2 * width * height), true), round % 3);
            assertEquals(
                    canBeUndone(Proofs.oracle(game), cells, 'X', new HashSet<>()),
                    Proofs.isReachable(screener, cells),
                    cells);
        }
    }

    private static boolean canBeUndone(Oracle oracle, String cells, char starter, Set<String> tried) {
        int stones = cells.replace(".", "").length();
        return stones == 0
                || IntStream.range(0, cells.length())
                        .filter(cell -> cells.charAt(cell) == ((stones % 2 == 1) == (starter == 'X') ? 'X' : 'O'))
                        .filter(cell -> !oracle.gravity()
                                || cell < oracle.width()
                                || cells.charAt(cell - oracle.width()) == '.')
                        .mapToObj(cell -> cells.substring(0, cell) + "." + cells.substring(cell + 1))
                        .anyMatch(before -> tried.add(before)
                                && oracle.winner(before) == '.'
                                && canBeUndone(oracle, before, starter, tried));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 800})
    void deadEndsNeverClaimAStateThatWasNotAdded(int bits) {
        DeadEnds deadEnds = new DeadEnds(DeadEnds.newState(32 * bits).length);
        int forgotten = 0;
        for (int number = 0; number < 6000; number++) {
            assertEquals(false, deadEnds.contains(state(bits, number)));
            deadEnds.add(state(bits, number));
            assertEquals(true, deadEnds.contains(state(bits, number)));
            forgotten += deadEnds.contains(state(bits, 0)) ? 0 : 1;
        }
        assertThat(forgotten > 0)
                .as("the table of long states fills up and is flushed")
                .isEqualTo(bits == 800);
    }

    /** States that differ only in their last bits. */
    private static int[] state(int words, int number) {
        int[] state = DeadEnds.newState(32 * words);
        for (int bit = 0; bit < 13; bit++) {
            if ((number >> bit & 1) == 1) {
                DeadEnds.flip(state, 32 * words - 1 - 5 * bit);
            }
        }
        return state;
    }

    private String swapped(String cells, int swaps) {
        char[] swapped = cells.toCharArray();
        int[] stones = IntStream.range(0, swapped.length)
                .filter(cell -> swapped[cell] != '.')
                .toArray();
        for (int swap = 0; swap < swaps && stones.length > 0; swap++) {
            int one = stones[random.nextInt(stones.length)];
            int other = stones[random.nextInt(stones.length)];
            char stone = swapped[one];
            swapped[one] = swapped[other];
            swapped[other] = stone;
        }
        return new String(swapped);
    }
}
