package kinarow.internal;

import java.util.Optional;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Verdict;

/**
 * Whether a move goes with a position: as the next one, or as the one that was just made. With {@code isColumn}, only the cell's column
 * counts.
 *
 * @param before the game before it; empty if it is illegal, or if the search for a game that reaches the board before it used up its steps
 * @param objection why it is illegal
 */
public record Step(Cell move, Optional<Play> before, Optional<String> objection) {
    private static Step illegal(Cell move, String objection) {
        return new Step(move, Optional.empty(), Optional.of(objection));
    }

    public static Step offBoard(Game game, Cell move) {
        return illegal(move, "it is off the " + game.size() + " board");
    }

    public static Step next(Play play, Cell given, boolean isColumn) {
        Cell move = isColumn ? play.landingCell(given.column()) : given;
        Optional<String> objection = play.objection(move);
        return new Step(move, Optional.of(play).filter(legal -> objection.isEmpty()), objection);
    }

    /** Where the board before is known, the move must be the one between the two. */
    public static Step last(Play play, Cell given, boolean isColumn, Optional<Board> previous) {
        Board board = play.board();
        int top = Math.max(0, play.landingCell(given.column()).row() - 1);
        Cell move = isColumn ? new Cell(given.column(), top) : given;
        if (!board.contains(move)) {
            return offBoard(play.game(), move);
        }
        Player owner = board.at(move).orElse(null);
        if (owner == null) {
            return illegal(move, isColumn ? "the column is empty" : "the cell is empty");
        } else if (owner != play.lastMover().orElseThrow()) {
            return illegal(move, "the cell holds " + owner + ", but " + owner.opponent() + " moved last");
        }
        Board earlier = board.with(move, Board.EMPTY);
        if (!previous.orElse(earlier).equals(earlier)) {
            return illegal(move, "it is not the move between the two boards");
        }
        Game started = play.game().startedBy(play.first());
        Verdict verdict = started.check(earlier);
        if (verdict instanceof Verdict.Unreachable) {
            return illegal(move, "the board before it " + Words.headline(verdict));
        }
        return verdict instanceof Verdict.Reachable
                ? next(started.resume(earlier), move, false)
                : new Step(move, Optional.empty(), Optional.empty());
    }
}
