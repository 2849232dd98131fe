package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import kinarow.Cell;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Value;
import kinarow.cli.records.Action;
import kinarow.internal.Step;

/**
 * A legal position with one player to move, and what was found about it.
 *
 * @param action the record's move, as it is written
 * @param step whether that move is legal
 * @param value how it ends with perfect play, under {@code --solve}
 * @param solution the same with the best moves, under {@code --json}
 * @param judged what a legal move does to the value
 * @param review each move of a game
 */
record Turn(
        Play play,
        Optional<Action> action,
        Optional<Step> step,
        Optional<Value> value,
        Optional<Solver.Solution> solution,
        Optional<JudgedMove> judged,
        List<JudgedMove> review) {
    /** The move's cell, if it is on the board. */
    Optional<Cell> cell() {
        return step.map(Step::move).filter(play.board()::contains);
    }

    boolean isIllegal() {
        return step.flatMap(Step::objection).isPresent();
    }

    /** Whether the move's cell holds a stone of the player who did not move last. */
    boolean lastMoveIsOthers() {
        Optional<Player> owner = cell().flatMap(play.board()::at);
        return owner.isPresent() && !owner.equals(play.lastMover());
    }

    boolean isBlunder() {
        return judged.filter(JudgedMove::isBlunder).isPresent();
    }

    boolean isImperfect() {
        return isBlunder() || judged.filter(JudgedMove::isInaccuracy).isPresent();
    }

    boolean isUndecided() {
        return value.equals(Optional.of(Value.UNDECIDED))
                || judged.filter(JudgedMove::isUndecided).isPresent()
                || review.stream().anyMatch(JudgedMove::isUndecided)
                || (!isIllegal() && step.filter(each -> each.before().isEmpty()).isPresent());
    }
}
