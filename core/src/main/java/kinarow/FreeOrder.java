package kinarow;

import java.util.BitSet;
import java.util.List;
import kinarow.Referee.Ordering;
import kinarow.internal.Words;

/**
 * Orders the moves of a game without gravity. One player's stones never hinder the other's, so each player is ordered
 * apart and takes every other move. Only the winning stone and stones in overlines need any care.
 */
final class FreeOrder {
    private final Position position;
    private final Budget budget;
    private final BitSet tangled = new BitSet();

    private final Player player;

    /** The game, filled from its end. This player's moves are every other one, from {@link #lastMove} back. */
    private final int[] moves;

    private final int lastMove;
    private int nextMove;

    private FreeOrder(Position position, Budget budget, Player player, int[] moves, int lastMove) {
        this.position = position;
        this.budget = budget;
        this.player = player;
        this.moves = moves;
        this.lastMove = lastMove;
    }

    static Ordering find(Position position, Player starter, Budget budget) {
        int[] moves = new int[position.newStones().cardinality()];
        Player player = Checklist.lastMover(position, starter);
        for (int back = 1; back <= 2; back++, player = player.opponent()) {
            FreeOrder search = new FreeOrder(position, budget, player, moves, moves.length - back);
            if (!search.takeBackAll()) {
                return budget.ranOut() ? new Ordering.OutOfSteps() : new Ordering.Impossible(search::explain);
            }
        }
        return new Ordering.Found(starter, moves);
    }

    private boolean takeBackAll() {
        BitSet finals = position.finalStones(player);
        if (finals.isEmpty()) {
            return takeBackFrom(-1);
        }
        for (int last = finals.nextSetBit(0); last >= 0 && !budget.ranOut(); last = finals.nextSetBit(last + 1)) {
            if (takeBackFrom(last)) {
                return true;
            }
        }
        return false;
    }

    /** The winning stone is -1 if there is none. */
    private boolean takeBackFrom(int winningStone) {
        BitSet left = position.stonesOf(player);
        left.and(position.newStones());
        nextMove = lastMove;
        if (winningStone >= 0) {
            left.clear(winningStone);
            takeBack(winningStone);
        }
        if (position.hasOverline(player)) {
            Grid grid = new Grid(position.board);
            List<Run> overlines = position.overlines();
            if (winningStone >= 0) {
                grid.set(winningStone, Board.EMPTY);
                overlines = Run.atLeast(position.game.k(), grid.toBoard());
            }
            for (Tangle tangle : Tangle.among(left, overlines, position.game, grid)) {
                if (!tangle.undo(budget, this::takeBack)) {
                    tangled.or(tangle.cells());
                    return false;
                }
                left.andNot(tangle.cells());
            }
        }
        for (int cell = left.length() - 1; cell >= 0; cell = left.previousSetBit(cell - 1)) {
            takeBack(cell);
        }
        return true;
    }

    private void takeBack(int cell) {
        moves[nextMove] = cell;
        nextMove -= 2;
    }

    private Violation explain() {
        List<Cell> cells = position.cells(tangled);
        return new Violation(
                Rule.NO_MOVE_ORDER,
                cells,
                player + "'s stones at " + Words.someCells(cells) + " lie in runs longer than " + position.game.k()
                        + ", and every order of playing " + player + "'s stones makes exactly " + position.game.k()
                        + " in a row on the way, which would have ended the game");
    }
}
