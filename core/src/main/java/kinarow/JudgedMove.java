package kinarow;

import java.util.List;

/**
 * A legal move, as a {@link Solver} sees it.
 *
 * @param before the value of the board that it was played on
 * @param after the value that it leaves
 * @param better for a blunder, the moves that would have kept the value; otherwise empty
 */
public record JudgedMove(Cell move, Player player, Value before, Value after, List<Cell> better) {
    public JudgedMove {
        better = List.copyOf(better);
    }

    /** Whether it turns the player's win into a draw or a loss, or their draw into a loss. */
    public boolean isBlunder() {
        return after.isWorseFor(player, before);
    }

    public boolean isUndecided() {
        return before == Value.UNDECIDED || after == Value.UNDECIDED;
    }
}
