package kinarow;

import java.util.List;

/**
 * A legal move, as a {@link Solver} sees it.
 *
 * @param before the value of the board that it was played on
 * @param after the value that it leaves
 * @param better for a blunder or an inaccuracy, the {@link Solver.Solution#best() best} moves of that board; otherwise empty
 */
public record JudgedMove(Cell move, Player player, Value before, Value after, List<Cell> better) {
    public JudgedMove {
        better = List.copyOf(better);
    }

    /** Whether it turns the player's win into a draw or a loss, or their draw into a loss. */
    public boolean isBlunder() {
        return after.isWorseFor(player, before);
    }

    /** Whether it keeps the value, but wins later or loses sooner than another move. */
    public boolean isInaccuracy() {
        return before == after && !better.isEmpty();
    }

    public boolean isUndecided() {
        return before == Value.UNDECIDED || after == Value.UNDECIDED;
    }
}
