package kinarow.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeadEndsTest {
    /** Among so many states, dozens share their hash of 31 bits with another. */
    @Test
    void holdsJustTheStatesThatWereAdded() {
        DeadEnds deadEnds = new DeadEnds(64, 1);
        Set<Long> added = new HashSet<>();
        Random random = new Random(1);
        long state = 0;
        for (int step = 0; step < 500_000; step++) {
            int bit = random.nextInt(64);
            state ^= 1L << bit;
            deadEnds.change(bit, (state >>> bit & 1) == 1 ? 1 : -1);
            assertEquals(added.contains(state), deadEnds.containsState());
            if (added.add(state)) {
                deadEnds.addState();
            }
        }
    }

    @Test
    void aFullTableForgetsButNeverClaimsANewState() {
        DeadEnds deadEnds = new DeadEnds(4000, 7);
        for (int counter = 0; counter < 4000; counter++) {
            deadEnds.change(counter, 100);
            assertEquals(false, deadEnds.containsState());
            deadEnds.addState();
            assertEquals(true, deadEnds.containsState());
        }
        for (int counter = 1; counter < 4000; counter++) {
            deadEnds.change(counter, -100);
        }
        assertThat(deadEnds.containsState()).as("the first state").isFalse();
    }
}
