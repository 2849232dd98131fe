package kinarow.cli.audit;

import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.internal.Words;
import org.jspecify.annotations.Nullable;

/**
 * A move on a reachable board.
 *
 * @param before the game before it; null if the move is illegal, or if the search for a game that reaches the board before it used up its steps
 * @param objection why it is illegal; empty if it is not
 */
record Step(@Nullable Play before, Cell move, String objection) {
    boolean isIllegal() {
        return !objection.isEmpty();
    }

    private static Step illegal(Cell move, String objection) {
        return new Step(null, move, objection);
    }

    static Step offBoard(Game game, Cell move) {
        return illegal(move, "it is off the " + game.size() + " board");
    }

    /** The move to be played next. With {@code drops}, only the cell's column counts. */
    static Step next(Play play, Cell given, boolean drops) {
        Cell move = drops ? new Cell(given.column(), height(play.board(), given.column())) : given;
        return play.objection(move).map(why -> illegal(move, why)).orElseGet(() -> new Step(play, move, ""));
    }

    /** The move that has just been made. Its stone shows who moved, and so who started. */
    static Step last(Game game, Board board, Cell given, boolean drops) {
        Cell move = drops ? new Cell(given.column(), Math.max(0, height(board, given.column()) - 1)) : given;
        if (!board.contains(move)) {
            return offBoard(game, move);
        }
        Player mover = board.at(move).orElse(null);
        if (mover == null) {
            return illegal(move, drops ? "the column is empty" : "the cell is empty");
        }
        Board earlier = board.with(move, Board.EMPTY);
        Player starter = (earlier.stones(Player.X) + earlier.stones(Player.O)) % 2 == 0 ? mover : mover.opponent();
        if (!game.first().allows(starter)) {
            return illegal(move, "the cell holds " + mover + ", but " + mover.opponent() + " moved last");
        }
        Game started = game.withFirst(Starter.only(starter));
        Verdict verdict = started.check(earlier);
        if (verdict instanceof Verdict.Reachable) {
            return next(started.resume(earlier), move, false);
        }
        return new Step(
                null,
                move,
                verdict instanceof Verdict.Unreachable ? "the board before it " + Words.headline(verdict) : "");
    }

    private static int height(Board board, int column) {
        int row = 0;
        while (board.contains(new Cell(column, row))
                && board.at(new Cell(column, row)).isPresent()) {
            row++;
        }
        return row;
    }
}
