package kinarow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import kinarow.solve.ScoreRange;

/** Chooses a move in one position, in the way of each {@link Level}. */
final class Replies {
    private final Play play;
    private final DoubleSupplier random;

    Replies(Play play, DoubleSupplier random) {
        this.play = play;
        this.random = random;
    }

    Cell any() {
        return anyOf(play.legalMoves());
    }

    private Cell anyOf(List<Cell> moves) {
        return moves.get(Math.min(moves.size() - 1, (int) (random.getAsDouble() * moves.size())));
    }

    Cell easy() {
        for (Player player : List.of(play.turn(), play.turn().opponent())) {
            List<Cell> urgent = play.winningMoves(player);
            if (!urgent.isEmpty()) {
                return anyOf(urgent);
            }
        }
        List<Cell> near = new ArrayList<>(play.legalMoves());
        near.removeIf(move -> !play.game().gravity() && !isNextToStone(move));
        return near.isEmpty() ? any() : anyOf(near);
    }

    private boolean isNextToStone(Cell move) {
        Board board = play.board();
        for (int column = move.column() - 1; column <= move.column() + 1; column++) {
            for (int row = move.row() - 1; row <= move.row() + 1; row++) {
                Cell cell = new Cell(column, row);
                if (board.contains(cell) && board.at(cell).isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * The first of the moves that is best within so many moves. With {@code usesAllKnown}, it must also keep whatever
     * more is known of the position.
     */
    Cell best(ScoreRange position, List<Cell> moves, int horizon, boolean usesAllKnown) {
        position.findEndWithin(horizon);
        // The book knows more than a level may. All that lies past the horizon is alike to it.
        int withinHorizon = position.winsWithin(horizon) || position.losesWithin(horizon)
                ? position.lowest()
                : position.leastIfNotLostWithin(horizon);
        Optional<Cell> move = Optional.empty();
        if (usesAllKnown && position.hasValue()) {
            move = firstWith(position.lowest(), position, startingWithWin(position, moves));
        }
        return move.or(() -> firstWith(withinHorizon, position, moves)).orElse(moves.get(0));
    }

    /** The move of a win by threats is known to win, which another could take all the steps to show. */
    private List<Cell> startingWithWin(ScoreRange position, List<Cell> moves) {
        List<Cell> ordered = new ArrayList<>(moves);
        if (position.lowest() > 0 && position.line().length > 0) {
            ordered.add(0, play.board().cellAt(position.line()[0]));
        }
        return ordered;
    }

    private Optional<Cell> firstWith(int least, ScoreRange position, List<Cell> moves) {
        for (Cell move : moves) {
            ScoreRange reply = position.after(play.board().indexOf(move));
            reply.ask(1 - least);
            if (-reply.highest() >= least) {
                return Optional.of(move);
            }
        }
        return Optional.empty();
    }
}
