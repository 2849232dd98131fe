package kinarow.solve;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The search for any game: it puts each question to the complete search, or to the search by threats. */
final class LineSearch extends Search {
    private final LineCounts board;
    private final CompleteSearch complete;
    private final ThreatSearch threats;

    /** The position whose stones are on the board between questions. */
    private @Nullable Node loaded;

    LineSearch(Rules rules, LongConsumer progress) {
        super(progress);
        board = new LineCounts(rules);
        complete = new CompleteSearch(board, this);
        threats = new ThreatSearch(board, this);
    }

    @Override
    void clearTable(int emptyCells, long maxSteps) {
        complete.table.restart(Math.min(emptyCells + 4, 61 - Long.numberOfLeadingZeros(maxSteps)));
        threats.forget();
    }

    @Override
    boolean knowsThreats() {
        return !board.rules.gravity();
    }

    @Override
    public Node position(String cells, char mover) {
        int empty = 0;
        for (int at = 0; at < cells.length(); at++) {
            empty += cells.charAt(at) == '.' ? 1 : 0;
        }
        return new Position(cells, null, LineCounts.NONE, LineCounts.player(mover), empty);
    }

    /** Some cells, or another position and one move. So ten thousand moves do not make as many boards. */
    private final class Position implements Node {
        private final String cells;
        private final @Nullable Position before;
        private final int lastMove;
        private final int mover;
        private final int empty;

        Position(String cells, @Nullable Position before, int lastMove, int mover, int empty) {
            this.cells = cells;
            this.before = before;
            this.lastMove = lastMove;
            this.mover = mover;
            this.empty = empty;
        }

        private void enter() {
            if (before != null) {
                before.enter();
                board.place(lastMove, 1 - mover);
            } else if (!equals(loaded)) {
                board.load(cells);
                loaded = this;
            }
        }

        private void leave() {
            if (before != null) {
                board.remove(lastMove, 1 - mover);
                before.leave();
            }
        }

        @Override
        public int emptyCells() {
            return empty;
        }

        @Override
        public boolean winsAtOnce() {
            enter();
            boolean wins = board.winningCell(mover) != LineCounts.NONE;
            leave();
            return wins;
        }

        @Override
        public boolean wins(int cell) {
            enter();
            boolean wins = board.wouldWin(mover, cell);
            leave();
            return wins;
        }

        @Override
        public Node after(int cell) {
            return new Position(cells, this, cell, 1 - mover, empty - 1);
        }

        /** Above 0 the question is whether the mover wins so soon, and else whether the other player does. */
        @Override
        public int bound(int target) {
            if (target > 0) {
                int moves = (empty - target) / 2 + 1;
                int needed = isRuledOutBeforeLastMove(moves) ? WinTable.NO_WIN : search(mover, moves);
                return needed == WinTable.NO_WIN ? target - 1 : scoreOfWin(mover, needed);
            }
            int needed = search(1 - mover, (empty + target) / 2);
            return needed == WinTable.NO_WIN ? target : scoreOfWin(1 - mover, needed);
        }

        private int search(int attacker, int moves) {
            enter();
            int needed = complete.movesToWin(attacker, moves, attacker == mover);
            leave();
            return needed;
        }

        /** If the mover had no quick win with the other player passing, one search answers for all their moves. */
        private boolean isRuledOutBeforeLastMove(int moves) {
            if (before == null || 2 * moves > ScoreRange.QUICK || empty <= CompleteSearch.FEW_CELLS) {
                return false;
            }
            before.enter();
            boolean isRuledOut = complete.isNoWorseThanPass(lastMove, 1 - mover, moves)
                    && complete.movesToWin(mover, moves, true) == WinTable.NO_WIN;
            before.leave();
            return isRuledOut;
        }

        /** The winner needs at most so many moves of their own. */
        private int scoreOfWin(int winner, int moves) {
            return winner == mover ? Math.max(1, empty + 2 - 2 * moves) : -Math.max(1, empty + 1 - 2 * moves);
        }

        @Override
        public Optional<ThreatWin> winByThreats() {
            enter();
            Optional<ThreatSearch.Win> win = threats.find(mover);
            leave();
            return win.map(found -> new ThreatWin(scoreOfWin(found.winner, found.moves), found.line));
        }
    }
}
