package kinarow.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeadEndsTest {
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

    @Test
    void eachBitIsItsOwnAndNoneIsTheMarkOfAState() {
        int[] state = DeadEnds.newState(100);
        for (int bit = 0; bit < 100; bit++) {
            DeadEnds.flip(state, bit);
            assertThat(IntStream.of(state).map(Integer::bitCount).sum()).isEqualTo(bit + 2);
            assertThat(state[0]).isNegative();
        }
    }
}
