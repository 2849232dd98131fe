package kinarow;

import static kinarow.Player.O;
import static kinarow.Player.X;

import java.util.List;

/**
 * The one definition of the rules. A board that passes them all is reachable, except that gravity and exact runs also
 * need a search for an order of moves: {@link Rule#NO_MOVE_ORDER}, in {@link Referee}.
 */
final class Checklist {
    private Checklist() {}

    /** The {@link Rule#bit()} of every broken rule. */
    static int broken(Game game, Facts board) {
        return flag(Rule.TURN_COUNT, turnCount(game, board))
                | flag(Rule.FLOATING_STONE, floatingStone(game, board))
                | flag(Rule.BOTH_WON, bothWon(board))
                | flag(Rule.MOVED_AFTER_WIN, movedAfterWin(game, board))
                | flag(Rule.NO_FINAL_MOVE, noFinalMove(board, X) || noFinalMove(board, O))
                | flag(Rule.STONE_CHANGED, board.hasChangedStone())
                | flag(Rule.NOT_ONE_MOVE, board.hasWrongNumberOfMoves());
    }

    /** Impossible counts do not show who moved last, and a search is only for a board that passes the rest. */
    static boolean isChecked(Rule rule, List<Rule> broken) {
        return broken.contains(rule)
                || (rule == Rule.NO_MOVE_ORDER
                        ? broken.isEmpty()
                        : rule != Rule.MOVED_AFTER_WIN || !broken.contains(Rule.TURN_COUNT));
    }

    private static boolean turnCount(Game game, Facts board) {
        return !countsFit(game, board, X) && !countsFit(game, board, O);
    }

    private static boolean floatingStone(Game game, Facts board) {
        return game.gravity() && board.hasFloatingStone();
    }

    private static boolean bothWon(Facts board) {
        return board.hasLine(X) && board.hasLine(O);
    }

    private static boolean movedAfterWin(Game game, Facts board) {
        return wonButNotLast(game, board, X)
                || wonButNotLast(game, board, O)
                || (board.earlierBoardIsWon() && board.hasNewStone());
    }

    static boolean wonButNotLast(Game game, Facts board, Player player) {
        return board.hasLine(player) && !turnCount(game, board) && !canHaveMovedLast(game, board, player);
    }

    static boolean noFinalMove(Facts board, Player player) {
        return board.hasLine(player) && board.hasNewStone() && !board.hasFinalStone(player);
    }

    /** Whether a board that passes the checklist fits a game that this player started. */
    static boolean canHaveStarted(Game game, Facts board, Player starter) {
        return countsFit(game, board, starter)
                && !board.hasLine(lastMover(board, starter).opponent());
    }

    static Player lastMover(Facts board, Player starter) {
        return board.stones(X) == board.stones(O) ? starter.opponent() : starter;
    }

    private static boolean canHaveMovedLast(Game game, Facts board, Player player) {
        return (countsFit(game, board, X) && lastMover(board, X) == player)
                || (countsFit(game, board, O) && lastMover(board, O) == player);
    }

    static boolean countsFit(Game game, Facts board, Player starter) {
        int lead = board.stones(starter) - board.stones(starter.opponent());
        return game.first().allows(starter) && (lead == 0 || lead == 1);
    }

    private static int flag(Rule rule, boolean broken) {
        return broken ? rule.bit() : 0;
    }
}
