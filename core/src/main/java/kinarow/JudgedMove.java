package kinarow;

import java.util.List;
import java.util.Optional;

/**
 * A legal move, as a {@link Solver} sees it.
 *
 * @param before the value of the board that it was played on
 * @param after the value that it leaves
 * @param better if it was a fault, the moves that would have been none, nearest the centre first; otherwise empty
 * @param isUndecided whether the steps ran out before it was shown to be no fault, or else before the kind of fault and
 *     all better moves were found
 * @param defence where the move loses and the value before it is undecided: a move after which no forced win is found
 */
public record JudgedMove(
        Cell move,
        Player player,
        Value before,
        Value after,
        List<Cell> better,
        boolean isUndecided,
        Optional<Cell> defence) {
    public JudgedMove {
        better = List.copyOf(better);
    }

    /** Whether it turns the player's win into a draw or a loss, or their draw into a loss. */
    public boolean isBlunder() {
        return after.isWorseFor(player, before);
    }

    /**
     * Whether it keeps the value, but passes up a quicker win that was within 8 moves, or loses within 8 when it could
     * have held out longer.
     */
    public boolean isInaccuracy() {
        return before == after && !better.isEmpty();
    }
}
