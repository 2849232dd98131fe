package kinarow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import kinarow.internal.Words;

/**
 * Says where play gets stuck under gravity. The search proves how far any order can get; the attempt that is described
 * is only one of those that get so far, and the words say so.
 */
final class StuckPlay {
    private static final int MOST_MOVES_LISTED = 12;

    private final Position position;
    private final ColumnWalk walk;
    private final List<Cell> attempt = new ArrayList<>();
    private final BitSet left;
    private final BitSet next = new BitSet();

    private StuckPlay(Position position, ColumnWalk walk) {
        this.position = position;
        this.walk = walk;
        left = position.newStones();
        for (int cell : walk.furthest()) {
            attempt.add(position.board.cellAt(cell));
            left.clear(cell);
        }
        int width = position.board.width();
        for (int cell = left.nextSetBit(0); cell >= 0; cell = left.nextSetBit(cell + 1)) {
            int blocker = walk.forward ? cell + width : cell - width;
            if (blocker < 0 || !left.get(blocker)) {
                next.set(cell);
            }
        }
    }

    /** There is one refuted walk for each player who might have started. */
    static Violation explain(Position position, List<ColumnWalk> refuted) {
        BitSet cells = new BitSet();
        List<String> sentences = new ArrayList<>();
        for (ColumnWalk walk : refuted) {
            StuckPlay stuck = new StuckPlay(position, walk);
            cells.or(stuck.next);
            sentences.add((refuted.size() > 1 ? "if " + walk.starter + " starts, " : "") + stuck.sentence());
        }
        return new Violation(
                Rule.NO_MOVE_ORDER, position.cells(cells), String.join("; ", sentences) + position.starterNote());
    }

    private String sentence() {
        Player mover = walk.moverAt(attempt.size());
        if (attempt.isEmpty()) {
            return (walk.forward ? "the first stone to drop is " : "the last move was ") + mover + "'s, but "
                    + obstacle(mover);
        }
        String share = attempt.size() + " of the " + (attempt.size() + left.cardinality()) + " stones";
        return walk.forward
                ? "no order of moves" + winLast() + " places more than " + share + ": for example, " + attempt("after ")
                        + " it is " + mover + "'s turn, but " + obstacle(mover)
                : "undoing the game from its last move, no order takes back more than " + share + ": for example, "
                        + attempt("after taking back ") + " the move before is " + mover + "'s, but " + obstacle(mover);
    }

    private String winLast() {
        return position.hasLine(Player.X) || position.hasLine(Player.O) ? " that saves the winning move for last" : "";
    }

    private String attempt(String lead) {
        if (attempt.size() <= MOST_MOVES_LISTED) {
            return lead + Words.someCells(attempt);
        }
        Board board = position.board;
        int[] heights = new int[board.width()];
        BitSet played = position.newStones();
        for (int cell = 0; cell < board.cells().length(); cell++) {
            boolean standing = !played.get(cell) || left.get(cell) != walk.forward;
            heights[cell % board.width()] += standing && position.stoneAt(cell) != Board.EMPTY ? 1 : 0;
        }
        StringBuilder text = new StringBuilder("with the columns filled to heights");
        for (int height : heights) {
            text.append(' ').append(height);
        }
        return text.toString();
    }

    private String obstacle(Player mover) {
        BitSet own = position.stonesOf(mover);
        own.and(next);
        String stones =
                walk.forward ? "every stone that could be dropped next" : "every stone that could come off next";
        if (own.isEmpty()) {
            return stones + " (" + names(next) + ") is " + mover.opponent() + "'s";
        }
        return stones + " for " + mover + " (" + names(own) + ") "
                + (walk.forward ? "would win too early or leave no winning move for last" : "would leave a win behind");
    }

    private String names(BitSet cells) {
        return Words.someCells(position.cells(cells));
    }
}
