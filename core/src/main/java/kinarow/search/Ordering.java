package kinarow.search;

import java.util.BitSet;

/** How a search for an order of moves ended. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public sealed interface Ordering {
    /** The cells in the order of play. */
    record Found(char starter, int[] moves) implements Ordering {}

    /** Under gravity there is no order. */
    record Stuck() implements Ordering {}

    /** Without gravity there is no order, because of these stones of one player, which lie in overlines. */
    record Overlines(char player, BitSet cells) implements Ordering {}

    record OutOfSteps() implements Ordering {}
}
