package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;
import static kinarow.solve.LineCounts.SEVERAL;

/**
 * Looks for a win in which every move of the attacker's must be blocked at once. In Gomoku those moves are fours. After
 * the first, it tries only those that build on the last, so it is quick, and its failure proves nothing.
 *
 * <p>A win comes with its zone: the cells in which one more stone of the defender's could spoil it. Those are the cells
 * that are played, the cells that would win at the end, and the gaps of each line of need 2 that the defender has after
 * any of the attacker's moves. A stone anywhere else closes none of the lines that are used, and never gives the
 * defender a threat, so the same moves win.
 */
final class FourSearch {
    private static final int MOST_MOVES = 24;

    private final LineCounts board;
    private final Search budget;
    private final int stepsForLook;

    /** The moves of both players in the win that was found last. */
    final int[] line = new int[2 * MOST_MOVES + 3];

    private int attacker;
    private int defender;

    /** Where the zone goes, as the newest list. */
    private final MoveLists zone;

    FourSearch(LineCounts board, Search budget, MoveLists zone) {
        this.board = board;
        this.budget = budget;
        this.zone = zone;
        stepsForLook = board.stepsForLook();
    }

    /** How many moves the attacker needs, or 0. It is their turn, and they cannot win at once. */
    int movesToWin(int attacker) {
        this.attacker = attacker;
        defender = 1 - attacker;
        return attack(NONE, 0);
    }

    private int attack(int last, int played) {
        int block = board.winningCell(defender);
        if (block == SEVERAL || played == MOST_MOVES || !budget.step(stepsForLook)) {
            return 0;
        } else if (block != NONE) {
            return tryFour(block, played, true);
        }
        if (last == NONE) {
            for (int each = board.nextLine(attacker, 2, 0);
                    each != NONE;
                    each = board.nextLine(attacker, 2, each + 1)) {
                int moves = tryLine(each, played);
                if (moves > 0) {
                    return moves;
                }
            }
            return 0;
        }
        for (int each : board.linesThrough(last)) {
            int moves = board.need(attacker, each) == 2 ? tryLine(each, played) : 0;
            if (moves > 0) {
                return moves;
            }
        }
        return 0;
    }

    private int tryLine(int each, int played) {
        int first = board.gap(each, NONE);
        int moves = tryFour(first, played, false);
        return moves > 0 ? moves : tryFour(board.gap(each, first), played, false);
    }

    private int tryFour(int cell, int played, boolean isForced) {
        int reply = NONE;
        int second = NONE;
        int linesOfThree = 0;
        for (int each : board.linesThrough(cell)) {
            int need = board.need(attacker, each);
            if (need == 2) {
                int gap = board.gap(each, cell);
                second = reply != NONE && gap != reply ? gap : second;
                reply = reply == NONE ? gap : reply;
            }
            linesOfThree += need == 3 ? 1 : 0;
        }
        if (reply == NONE || (second == NONE && linesOfThree == 0 && !isForced)) {
            return 0;
        }
        board.place(cell, attacker);
        int moves = played + 2;
        if (second == NONE) {
            board.place(reply, defender);
            moves = attack(cell, played + 1);
            board.remove(reply, defender);
        } else {
            line[2 * played + 2] = second;
            zone.add(second, 0);
        }
        if (moves > 0) {
            line[2 * played] = cell;
            line[2 * played + 1] = reply;
            zone.add(cell, 0);
            zone.add(reply, 0);
            zone.addGaps(defender, 2, 0);
        }
        board.remove(cell, attacker);
        return moves;
    }
}
