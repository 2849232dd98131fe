package kinarow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import kinarow.Referee.Ordering;
import kinarow.internal.Words;

/**
 * Orders the moves of a game without gravity. One player's stones never hinder the other's, so each player is ordered
 * apart and the two lists are dealt in turn. Only the winning stone and stones in overlines need any care.
 */
final class FreeOrder {
    private final Position position;
    private final Budget budget;
    private final BitSet tangled = new BitSet();

    private FreeOrder(Position position, Budget budget) {
        this.position = position;
        this.budget = budget;
    }

    static Ordering find(Position position, Player starter, Budget budget) {
        List<Iterator<Integer>> hands = new ArrayList<>();
        Player last = Checklist.lastMover(position, starter);
        for (Player player : List.of(last, last.opponent())) {
            FreeOrder search = new FreeOrder(position, budget);
            List<Integer> takenBack = new ArrayList<>();
            if (!search.takeBackAll(player, takenBack)) {
                return budget.ranOut()
                        ? new Ordering.OutOfSteps()
                        : new Ordering.Impossible(() -> search.explain(player));
            }
            hands.add(takenBack.iterator());
        }
        List<Integer> moves = new ArrayList<>();
        while (hands.get(moves.size() % 2).hasNext()) {
            moves.add(hands.get(moves.size() % 2).next());
        }
        Collections.reverse(moves);
        return new Ordering.Found(starter, moves);
    }

    private boolean takeBackAll(Player player, List<Integer> takenBack) {
        BitSet finals = position.finalStones(player);
        if (finals.isEmpty()) {
            return takeBackRest(player, takenBack);
        }
        for (int last = finals.nextSetBit(0); last >= 0 && !budget.ranOut(); last = finals.nextSetBit(last + 1)) {
            takenBack.clear();
            takenBack.add(last);
            if (takeBackRest(player, takenBack)) {
                return true;
            }
        }
        return false;
    }

    private boolean takeBackRest(Player player, List<Integer> takenBack) {
        BitSet left = position.stonesOf(player);
        left.and(position.newStones());
        Grid grid = new Grid(position.board);
        for (int cell : takenBack) {
            left.clear(cell);
            grid.set(cell, Board.EMPTY);
        }
        if (position.game.exact()) {
            for (Tangle tangle : Tangle.among(left, position.game, grid)) {
                if (!tangle.undo(budget, takenBack)) {
                    tangled.or(tangle.cells());
                    return false;
                }
                left.andNot(tangle.cells());
            }
        }
        for (int cell = left.length() - 1; cell >= 0; cell = left.previousSetBit(cell - 1)) {
            takenBack.add(cell);
        }
        return true;
    }

    private Violation explain(Player player) {
        List<Cell> cells = position.cells(tangled);
        return new Violation(
                Rule.NO_MOVE_ORDER,
                cells,
                player + "'s stones at " + Words.someCells(cells) + " lie in runs longer than " + position.game.k()
                        + ", and every order of playing " + player + "'s stones makes exactly " + position.game.k()
                        + " in a row on the way, which would have ended the game");
    }
}
