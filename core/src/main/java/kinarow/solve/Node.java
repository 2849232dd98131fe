package kinarow.solve;

import java.util.Optional;
import java.util.OptionalInt;

/** A position as one {@link Search} holds it. Cells are numbered row by row from the top left. */
public interface Node {
    /**
     * A win that was proved by threats.
     *
     * @param score a bound on the mover's score: a lowest if they win, and else a highest
     * @param line one way in which it can go, to the winning move
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record ThreatWin(int score, int[] line) {}

    int emptyCells();

    /** Whether the mover has a move that wins. */
    boolean winsAtOnce();

    /** Whether this legal move wins. */
    boolean wins(int cell);

    Node after(int cell);

    /**
     * Asks whether it scores at least the target. Nobody has won it, and the mover cannot win at once. An answer that
     * reaches the target is a lowest score, and any other a highest. It means nothing if {@link Search#ranOut}.
     */
    int bound(int target);

    default OptionalInt scoreInBook() {
        return OptionalInt.empty();
    }

    /** For either player. Finding none proves nothing. */
    default Optional<ThreatWin> winByThreats() {
        return Optional.empty();
    }
}
