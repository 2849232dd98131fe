package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;
import static kinarow.solve.LineCounts.SEVERAL;
import static kinarow.solve.WinTable.NO_WIN;

/**
 * Decides whether an attacker can force a win within so many moves of their own. It leaves out only moves that cannot
 * matter, so its "no" is a proof too.
 *
 * <p>Without gravity a stone never harms its owner, so no move is worse than a pass. An exact game is the exception: a
 * stone can make one's own run too long, and having to move can lose.
 */
final class CompleteSearch {
    /** Deeper than this the stack or the lists of moves could overflow, and no budget would reach an answer. */
    private static final int MOST_LISTED = 1 << 21;

    private static final int MOST_DEPTH = 400;

    /** With so few empty cells, trying a pass first spares nothing. */
    static final int FEW_CELLS = 16;

    final WinTable table = new WinTable();

    private final LineCounts board;
    private final Search budget;
    private final MoveLists lists;
    private final Potential potential;
    private final boolean gravity;
    private final boolean exact;
    private final int stepsForLook;

    /** For a cell, the other gap of a line of need 2 through it, where {@link #marks} has the current mark. */
    private final int[] partners;

    private final long[] marks;
    private long mark;

    /** What a line counts in the order of moves, by its need. The last is for a closed one. */
    private final long[] weights;

    /** The top row, and every second row below it. */
    private final boolean[] isInAnswerRow;

    private int attacker;
    private int defender;
    private int depth;

    CompleteSearch(LineCounts board, Search budget) {
        this.board = board;
        this.budget = budget;
        lists = new MoveLists(board);
        potential = new Potential(board);
        gravity = board.rules.gravity();
        exact = board.rules.exact();
        stepsForLook = board.stepsForLook();
        partners = new int[board.cells];
        marks = new long[board.cells];
        weights = new long[board.k + 2];
        for (int need = 0; need <= board.k; need++) {
            weights[need] = 1L << Math.max(0, 24 - need);
        }
        isInAnswerRow = new boolean[board.cells];
        for (int cell = 0; cell < board.cells; cell++) {
            isInAnswerRow[cell] = cell / board.rules.width() % 2 == 0;
        }
    }

    /** At most how many moves the win takes, if that is within the given number; else {@link WinTable#NO_WIN}. */
    int movesToWin(int attacker, int moves, boolean isAttackersTurn) {
        this.attacker = attacker;
        defender = 1 - attacker;
        return isAttackersTurn ? attack(moves) : defend(moves);
    }

    /** Whether a stone of this player's in an empty cell leaves them all that could stop a win in so many moves. */
    boolean isNoWorseThanPass(int cell, int player, int moves) {
        for (int line : board.linesBeside(cell)) {
            if (board.need(player, line) < moves) {
                return false;
            }
        }
        return !gravity;
    }

    private int attack(int allowed) {
        int moves = Math.min(allowed, (board.empty + 1) / 2);
        if (moves < 1 || !budget.step(stepsForLook)) {
            return NO_WIN;
        } else if (board.winningCell(attacker) != NONE) {
            return 1;
        }
        int block = moves == 1 ? SEVERAL : board.winningCell(defender);
        if (block == SEVERAL) {
            return NO_WIN;
        } else if (block != NONE) {
            return afterAttack(block, moves);
        } else if (moves == 2 && !gravity) {
            return hasDoubleThreat() ? 2 : NO_WIN;
        }
        return search(moves, true);
    }

    private int defend(int allowed) {
        int moves = Math.min(allowed, board.empty / 2);
        if (moves < 1 || !budget.step(stepsForLook) || board.winningCell(defender) != NONE) {
            return NO_WIN;
        }
        int block = board.winningCell(attacker);
        if (block == SEVERAL) {
            return 1;
        } else if (block != NONE) {
            return afterDefence(block, moves);
        } else if (!gravity && (moves == 1 || (moves == 2 && !hasDoubleThreat()))) {
            return NO_WIN;
        } else if (!gravity && !exact && moves == 3 && board.empty > FEW_CELLS && attack(moves) == NO_WIN) {
            return NO_WIN;
        }
        return search(moves, false);
    }

    private int afterAttack(int cell, int moves) {
        board.place(cell, attacker);
        depth++;
        int needed = defend(moves - 1);
        depth--;
        board.remove(cell, attacker);
        return needed == NO_WIN ? NO_WIN : needed + 1;
    }

    private int afterDefence(int cell, int moves) {
        board.place(cell, defender);
        depth++;
        int needed = attack(moves);
        depth--;
        board.remove(cell, defender);
        return needed;
    }

    /** For a position in which neither player can win at once. */
    private int search(int moves, boolean attacks) {
        if (!hasLineToWinWith(moves, attacks)) {
            return NO_WIN;
        } else if (moves <= 2) {
            return tryMoves(moves, attacks);
        }
        long role = LineCounts.keyOfRole(attacker, attacks);
        long lowKey = board.lowKey ^ role;
        long highKey = board.highKey ^ role;
        int known = table.get(lowKey, highKey);
        if (WinTable.winsIn(known) <= moves) {
            return WinTable.winsIn(known);
        } else if (WinTable.failsIn(known) >= moves) {
            return NO_WIN;
        } else if (!budget.hasSteps() || depth > MOST_DEPTH || lists.end > MOST_LISTED) {
            budget.giveUp();
            return NO_WIN;
        }
        boolean isRuledOut = !gravity && moves > 3 && potential.rulesOutWin(attacker, moves, attacks);
        int needed = isRuledOut ? NO_WIN : tryMoves(moves, attacks);
        if (!budget.ranOut()) {
            boolean wins = needed != NO_WIN;
            table.put(lowKey, highKey, wins ? needed : WinTable.winsIn(known), wins ? WinTable.failsIn(known) : moves);
        }
        return needed;
    }

    private boolean hasLineToWinWith(int moves, boolean attacks) {
        boolean canFollowUp = gravity && attacks && board.empty % 2 == 0;
        for (int need = Math.min(moves, board.k); need > 0; need--) {
            for (int line = board.nextLine(attacker, need, 0);
                    line != NONE;
                    line = board.nextLine(attacker, need, line + 1)) {
                if (!canFollowUp || !fallsToFollowUp(line)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the defender gets a cell of the line by answering on top of each stone, as {@link FollowUp} explains. */
    private boolean fallsToFollowUp(int line) {
        for (int place = 0; place < board.k; place++) {
            int cell = board.cell(line, place);
            if (isInAnswerRow[cell] && board.isEmpty(cell) && !board.isPlayable(cell)) {
                return true;
            }
        }
        return false;
    }

    private int tryMoves(int moves, boolean attacks) {
        int from = lists.open();
        if (gravity) {
            listColumns(moves, attacks);
        } else if (attacks && moves == 3) {
            listThreats();
        } else {
            listCells(moves, attacks);
        }
        if (moves > 3 && !attacks && hasKnownDefence(from, moves)) {
            lists.end = from;
            return NO_WIN;
        }
        int to = lists.end;
        budget.step(1 + (to - from) / 8);
        // A move that is not listed for the defender lets the attacker win at once, or is no better than one that is.
        int needed = attacks ? NO_WIN : 1;
        for (int at = from; at < to && attacks == (needed == NO_WIN) && !budget.ranOut(); at++) {
            int cell = lists.takeBest(at, to);
            needed = attacks ? afterAttack(cell, moves) : Math.max(needed, afterDefence(cell, moves));
        }
        lists.end = from;
        return budget.ranOut() ? NO_WIN : needed;
    }

    /** Whether the table shows that one of the listed moves holds, which spares searching those before it. */
    private boolean hasKnownDefence(int from, int moves) {
        long role = LineCounts.keyOfRole(attacker, true);
        for (int at = from; at < lists.end; at++) {
            int cell = lists.cellAt(at);
            int known = table.get(board.lowKeyAfter(cell, defender) ^ role, board.highKeyAfter(cell, defender) ^ role);
            if (WinTable.failsIn(known) >= moves) {
                return true;
            }
        }
        return false;
    }

    /** Whether one stone would give the attacker two different cells to win with. */
    private boolean hasDoubleThreat() {
        mark++;
        for (int line = board.nextLine(attacker, 2, 0); line != NONE; line = board.nextLine(attacker, 2, line + 1)) {
            int first = board.gap(line, NONE);
            int second = board.gap(line, first);
            if (hasOtherPartner(first, second) || hasOtherPartner(second, first)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasOtherPartner(int cell, int partner) {
        boolean hasOther = marks[cell] == mark && partners[cell] != partner;
        marks[cell] = mark;
        partners[cell] = partner;
        return hasOther;
    }

    /**
     * To win in three moves the attacker must make a threat now, or be left with a double threat. Unless there is one
     * already, that takes two lines of need 3 through the cell, or one that meets a line of need 2.
     */
    private void listThreats() {
        lists.addGaps(attacker, 2, 3);
        mark++;
        for (int line = board.nextLine(attacker, 2, 0); line != NONE; line = board.nextLine(attacker, 2, line + 1)) {
            int first = board.gap(line, NONE);
            marks[first] = mark;
            marks[board.gap(line, first)] = mark;
        }
        for (int line = board.nextLine(attacker, 3, 0); line != NONE; line = board.nextLine(attacker, 3, line + 1)) {
            int rank = 1;
            for (int place = 0; place < board.k; place++) {
                rank = marks[board.cell(line, place)] == mark ? 2 : rank;
            }
            lists.addGapsOf(line, rank);
        }
        lists.keepFrom(2);
    }

    /** The cells of the lines that either player could fill in time. The fuller a line, the more it counts. */
    private void listCells(int moves, boolean attacks) {
        int defendersMoves = attacks ? moves - 1 : moves;
        for (int need = 2; need <= Math.min(moves, board.k); need++) {
            lists.addGaps(attacker, need, 3 * weights[need]);
            if (need <= defendersMoves) {
                lists.addGaps(defender, need, (attacks ? 1 : 2) * weights[need]);
            }
        }
        if (exact) {
            listWaitingMoves(moves);
        }
    }

    /**
     * Cells next to the end of such a line differ in what they would spoil. All others are alike, so one stands for
     * them.
     */
    private void listWaitingMoves(int moves) {
        boolean hasNeutral = false;
        for (int cell = 0; cell < board.cells; cell++) {
            if (board.isEmpty(cell) && !lists.has(cell)) {
                boolean isNeutral = true;
                for (int line : board.linesBeside(cell)) {
                    isNeutral &= Math.min(board.need(0, line), board.need(1, line)) > Math.min(moves, board.k);
                }
                if (!isNeutral || !hasNeutral) {
                    lists.add(cell, 0);
                }
                hasNeutral |= isNeutral;
            }
        }
        budget.step(board.cells / 32);
    }

    /**
     * Every column, but for those in which the other player would win on top of the stone. A stone under a cell that
     * would win for oneself spoils that, so it comes last.
     */
    private void listColumns(int moves, boolean attacks) {
        int mover = attacks ? attacker : defender;
        int width = board.rules.width();
        boolean hasOwnThreat = board.nextLine(mover, 1, 0) != NONE;
        boolean hasOthersThreat = board.nextLine(1 - mover, 1, 0) != NONE;
        boolean mustThreaten = attacks && moves == 2 && !hasOwnThreat;
        for (int column = 0; column < width; column++) {
            int cell = board.cells - width + column;
            while (cell >= 0 && !board.isEmpty(cell)) {
                cell -= width;
            }
            if (cell < 0 || (mustThreaten && !board.isInLine(cell, attacker, 2))) {
                continue;
            }
            boolean hasCellAbove = cell >= width;
            if (!(hasOthersThreat && hasCellAbove && board.wouldWin(1 - mover, cell - width))) {
                boolean spoils = hasOwnThreat && hasCellAbove && board.wouldWin(mover, cell - width);
                lists.add(cell, spoils || moves == 1 ? 0 : rankInColumn(cell, attacks));
            }
        }
    }

    /** The attacker gains by their own lines, and the defender mostly by closing those. */
    private long rankInColumn(int cell, boolean attacks) {
        long attackers = 0;
        long defenders = 0;
        for (int line : board.linesThrough(cell)) {
            attackers += weights[Math.min(board.need(attacker, line), board.k + 1)];
            defenders += weights[Math.min(board.need(defender, line), board.k + 1)];
        }
        return 1 + 3 * attackers + (attacks ? 2 : 1) * defenders;
    }
}
