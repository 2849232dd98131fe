package kinarow;

import java.util.ArrayList;
import java.util.List;
import kinarow.internal.Words;

/** Says why none of the stones that gravity allows can drop next, or come off next. */
final class Obstacle {
    private static final int MOST_STONES = 3;

    private Obstacle() {}

    static String turn(Player mover, boolean forwards) {
        return (forwards ? "it is " + mover + "'s turn" : "the last move was " + mover + "'s") + ", but ";
    }

    /** {@code standing} is what is down of the board, and {@code next} the stones in question. */
    static String of(Game game, Board board, Board standing, Player mover, List<Cell> next, boolean forwards) {
        List<Cell> own = new ArrayList<>(next);
        own.removeIf(stone -> board.cells().charAt(board.indexOf(stone)) != mover.symbol());

        if (own.isEmpty()) {
            return "every stone that could " + (forwards ? "be dropped" : "come off") + " next ("
                    + Words.someCells(next) + ") is " + mover.opponent() + "'s";
        }
        List<String> reasons = new ArrayList<>();
        for (Cell stone : own.subList(0, Math.min(own.size(), MOST_STONES))) {
            List<List<Cell>> lines = game.winningLines(standing.with(stone, forwards ? mover.symbol() : Board.EMPTY));
            if (lines.isEmpty()) {
                reasons.add(stone + " leaves no winning move for the end");
            } else {
                String line = Words.someCells(lines.get(0));
                reasons.add(
                        forwards
                                ? stone + " wins too early, with " + line
                                : "taking back " + stone + " leaves the win " + line);
            }
        }
        int more = own.size() - MOST_STONES;
        return String.join(", and ", reasons)
                + (more > 0 ? ", and " + more + " more of " + mover + "'s stones fare no better" : "");
    }
}
