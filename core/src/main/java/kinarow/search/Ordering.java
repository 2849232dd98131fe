package kinarow.search;

import java.util.BitSet;
import java.util.List;

/** How a search for an order of moves ended. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public sealed interface Ordering {
    /** The cells in the order of play. */
    record Found(char starter, int[] moves) implements Ordering {}

    /** Under gravity there is no order. There is an attempt for each player who might have started. */
    record Stuck(List<Attempt> attempts) implements Ordering {}

    /** Without gravity there is no order, because of these stones of one player, which lie in overlines. */
    record Overlines(char player, BitSet cells) implements Ordering {}

    record OutOfSteps() implements Ordering {}

    /** The cells that were dropped, or taken back. No attempt in that direction is longer. */
    record Attempt(char starter, boolean forward, int[] cells) {}
}
