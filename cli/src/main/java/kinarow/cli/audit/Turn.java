package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Value;

/** A legal position with one player to move, and what was found about it. */
record Turn(Play play, Move move, Outlook outlook) {
    /** How it ends with perfect play, if that was asked. */
    Optional<Value> value() {
        if (outlook instanceof Outlook.Solved solved) {
            return Optional.of(solved.value());
        }
        return Optional.empty();
    }

    List<JudgedMove> review() {
        return outlook instanceof Outlook.Solved solved ? solved.review() : List.of();
    }

    boolean hasMove() {
        return !(move instanceof Move.None);
    }

    boolean isIllegal() {
        return move instanceof Move.Illegal;
    }

    boolean isBlunder() {
        return move instanceof Move.Judged judged && judged.judgement().isBlunder();
    }

    boolean isImperfect() {
        return isBlunder()
                || (move instanceof Move.Judged judged && judged.judgement().isInaccuracy());
    }

    /** Whether any search about it used up its steps. */
    boolean ranOut() {
        return move instanceof Move.Undecided
                || (move instanceof Move.Judged judged && judged.judgement().isUndecided())
                || (outlook instanceof Outlook.Solved solved && solved.value() == Value.UNDECIDED)
                || review().stream().anyMatch(JudgedMove::isUndecided);
    }
}
