package kinarow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Plays moves forwards. */
final class Play {
    private Play() {}

    /** Plays the moves from the empty board. */
    static Replay play(Game game, List<Cell> moves) {
        Board shape = Board.empty(game.width(), game.height());
        Grid grid = new Grid(shape);
        Player first = game.first() == Starter.O ? Player.O : Player.X;
        Player mover = first;
        boolean won = false;
        int number = 0;
        for (Cell move : moves) {
            number++;
            String objection = won ? mover.opponent() + " has already won" : objection(game, shape, grid, move);
            if (!objection.isEmpty()) {
                return new Replay.Illegal(number, move, objection, grid.toBoard());
            }
            won = grid.placingWins(game, mover.symbol(), shape.indexOf(move));
            grid.set(shape.indexOf(move), mover.symbol());
            mover = mover.opponent();
        }
        Board board = grid.toBoard();
        return new Replay.Legal(new Verdict.Reachable(board, first, moves, winningCells(game, board)));
    }

    /** Why a stone cannot go in this cell; empty if it can. */
    private static String objection(Game game, Board shape, Grid grid, Cell move) {
        if (!shape.contains(move)) {
            boolean overflows = game.gravity()
                    && shape.contains(new Cell(move.column(), 0))
                    && move.row() == game.height()
                    && grid.get(shape.indexOf(new Cell(move.column(), game.height() - 1))) != Board.EMPTY;
            return overflows
                    ? "column " + (move.column() + 1) + " is full"
                    : "it is off the " + game.width() + "x" + game.height() + " board";
        }
        if (grid.get(shape.indexOf(move)) != Board.EMPTY) {
            return "the cell already holds " + grid.get(shape.indexOf(move));
        }
        Cell below = new Cell(move.column(), move.row() - 1);
        if (game.gravity() && shape.contains(below) && grid.get(shape.indexOf(below)) == Board.EMPTY) {
            return below + " is empty, so the stone would fall";
        }
        return "";
    }

    private static List<Cell> winningCells(Game game, Board board) {
        List<Cell> cells = new ArrayList<>();
        game.winningLines(board).forEach(cells::addAll);
        return cells.stream()
                .distinct()
                .sorted(Comparator.comparingInt(board::indexOf))
                .toList();
    }
}
