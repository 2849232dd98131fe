package kinarow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import kinarow.internal.Words;
import kinarow.search.Ordering;

/**
 * Says where play gets stuck under gravity. The search proves how far any order can get; the attempt that is described
 * is only one of those that get so far, and the words say so.
 */
final class StuckPlay {
    private static final int MOST_MOVES_LISTED = 12;
    private static final int MOST_STONES = 3;

    private final Position position;
    private final Ordering.Attempt walk;
    private final List<Cell> attempt = new ArrayList<>();
    private final BitSet left;
    private final BitSet next = new BitSet();

    private StuckPlay(Position position, Ordering.Attempt walk) {
        this.position = position;
        this.walk = walk;
        left = position.newStones();
        for (int cell : walk.cells()) {
            attempt.add(position.board.cellAt(cell));
            left.clear(cell);
        }
        int width = position.board.width();
        for (int cell = left.nextSetBit(0); cell >= 0; cell = left.nextSetBit(cell + 1)) {
            int blocker = walk.forward() ? cell + width : cell - width;
            if (blocker < 0 || !left.get(blocker)) {
                next.set(cell);
            }
        }
    }

    /** There is one attempt for each player who might have started. */
    static Violation explain(Position position, List<Ordering.Attempt> refuted) {
        List<Refutation> refutations = new ArrayList<>();
        String leftOut = "";
        for (Player starter : Player.values()) {
            if (Checklist.countsFit(position.game, position, starter)) {
                Optional<Refutation> found = Refutation.find(position.game, position.earlier, position.board, starter);
                found.ifPresent(refutations::add);
                leftOut += found.isPresent()
                        ? ""
                        : "; with " + starter
                                + " first, the list of positions that play can reach is left out: it has over 10,000 in both directions";
            }
        }
        BitSet cells = new BitSet();
        List<String> sentences = new ArrayList<>();
        for (Ordering.Attempt walk : refuted) {
            StuckPlay stuck = new StuckPlay(position, furthestListed(refutations, walk, position.board));
            cells.or(stuck.next);
            sentences.add((refuted.size() > 1 ? "if " + walk.starter() + " starts, " : "") + stuck.sentence());
        }
        return new Violation(
                Rule.NO_MOVE_ORDER,
                position.cells(cells),
                String.join("; ", sentences) + position.starterNote() + leftOut,
                refutations);
    }

    /** The search may have got stuck elsewhere than the list does, or in the other direction. A reader should get one story. */
    private static Ordering.Attempt furthestListed(List<Refutation> refutations, Ordering.Attempt found, Board board) {
        for (Refutation refutation : refutations) {
            boolean forward = refutation.direction() == Refutation.Direction.FORWARDS;
            if (refutation.first().symbol() == found.starter()) {
                return new Ordering.Attempt(
                        found.starter(),
                        forward,
                        refutation.furthest().stream().mapToInt(board::indexOf).toArray());
            }
        }
        return found;
    }

    private String sentence() {
        Player starter = Player.of(walk.starter());
        Board standing = standing();
        Player lastMover =
                (standing.stones(Player.X) + standing.stones(Player.O)) % 2 == 1 ? starter : starter.opponent();
        Player mover = walk.forward() ? lastMover.opponent() : lastMover;
        String reason = obstacle(position.game, position.board, standing, mover, position.cells(next), walk.forward());
        String obstacle = turn(mover, walk.forward()) + reason;
        if (attempt.isEmpty()) {
            return walk.forward() ? "the first stone to drop is " + mover + "'s, but " + reason : obstacle;
        }
        String share = attempt.size() + " of the " + (attempt.size() + left.cardinality()) + " stones";
        return walk.forward()
                ? "no order of moves" + winLast() + " places more than " + share + ": for example, " + attempt("after ")
                        + " " + obstacle
                : "undoing the game from its last move, no order takes back more than " + share + ": for example, "
                        + attempt("after taking back ") + " " + obstacle;
    }

    private Board standing() {
        char[] cells =
                (walk.forward() ? position.earlier : position.board).cells().toCharArray();
        for (int cell : walk.cells()) {
            cells[cell] = walk.forward() ? position.stoneAt(cell) : Board.EMPTY;
        }
        return new Board(position.board.width(), position.board.height(), new String(cells));
    }

    private String winLast() {
        return position.hasLine(Player.X) || position.hasLine(Player.O) ? " that saves the winning move for last" : "";
    }

    private String attempt(String lead) {
        if (attempt.size() <= MOST_MOVES_LISTED) {
            return lead + Words.someCells(attempt);
        }
        Board board = standing();
        int[] heights = new int[board.width()];
        for (int cell = 0; cell < board.cells().length(); cell++) {
            heights[cell % board.width()] += board.cells().charAt(cell) != Board.EMPTY ? 1 : 0;
        }
        StringBuilder text = new StringBuilder("with the columns filled to heights");
        for (int height : heights) {
            text.append(' ').append(height);
        }
        return text.toString();
    }

    static String turn(Player mover, boolean forwards) {
        return (forwards ? "it is " + mover + "'s turn" : "the last move was " + mover + "'s") + ", but ";
    }

    /** Why none of the stones that gravity allows, {@code next}, can drop or come off. {@code standing} has the stones that are down. */
    static String obstacle(Game game, Board board, Board standing, Player mover, List<Cell> next, boolean forwards) {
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
