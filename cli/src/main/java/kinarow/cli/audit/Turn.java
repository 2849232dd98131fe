package kinarow.cli.audit;

import java.util.Optional;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.Value;
import kinarow.internal.Step;

/**
 * A legal position with one player to move, and what was found about it.
 *
 * @param step whether the record's move is legal, if it has one
 * @param value how it ends with perfect play, under {@code --solve}
 * @param judged what a legal move does to that
 */
record Turn(Play play, Optional<Step> step, Optional<Value> value, Optional<JudgedMove> judged) {
    boolean isIllegal() {
        return step.flatMap(Step::objection).isPresent();
    }

    /** Whether the move's cell holds a stone of the player who did not move last. */
    boolean lastMoveIsOthers() {
        Optional<Player> owner =
                step.map(Step::move).filter(play.board()::contains).flatMap(play.board()::at);
        return owner.isPresent() && !owner.equals(play.lastMover());
    }

    boolean isBlunder() {
        return judged.filter(JudgedMove::isBlunder).isPresent();
    }

    boolean isUndecided() {
        return value.equals(Optional.of(Value.UNDECIDED))
                || judged.filter(JudgedMove::isUndecided).isPresent()
                || (!isIllegal() && step.filter(each -> each.before().isEmpty()).isPresent());
    }
}
