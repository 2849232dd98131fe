package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinarow.JudgedMove;
import kinarow.cli.records.Action;
import kinarow.cli.records.Entry;

/**
 * All that was found about one record. The report, the JSON, the totals and the copy read nothing else.
 *
 * @param turns for a legal record, where the options ask more: one for each player who can be to move, X first
 * @param isLegalOtherWay whether its move would be legal if {@code --action} and {@code --last-move} were swapped
 */
record Result(Entry entry, Ruling ruling, List<Turn> turns, boolean isLegalOtherWay, Optional<LabelCheck> label) {

    long line() {
        return entry.row().line();
    }

    long lastLine() {
        return entry.row().lastLine();
    }

    Optional<Action> action() {
        return entry instanceof Entry.Found found ? found.extras().action() : Optional.empty();
    }

    /** A fault is reported only if it holds whoever is to move. */
    boolean holds(Predicate<Turn> fault) {
        return !turns.isEmpty() && turns.stream().allMatch(fault);
    }

    /** Whether its action is at least an inaccuracy whoever is to move, and yet no blunder. */
    boolean isInaccuracy() {
        return holds(Turn::isImperfect) && !holds(Turn::isBlunder);
    }

    List<JudgedMove> review() {
        return turns.isEmpty() ? List.of() : turns.get(0).review();
    }

    boolean isMislabelled() {
        return label.filter(LabelCheck::isWrong).isPresent();
    }

    /** Whether it has a fault for one of the players who can be to move, but not for the other. */
    boolean dependsOnTurn() {
        return (turns.stream().anyMatch(Turn::isBlunder) && !holds(Turn::isBlunder))
                || label.filter(LabelCheck::dependsOnTurn).isPresent();
    }

    boolean isUndecided() {
        return (ruling instanceof Ruling.OnBoard board && board.finding().undecided())
                || (!turns.isEmpty() && turns.stream().anyMatch(Turn::isUndecided));
    }

    /** Whether {@code --keep} leaves it out. */
    boolean isFaulty() {
        boolean isExpected = label.filter(LabelCheck::expectsUnreachable).isPresent();
        return (ruling.isBad() && !isExpected) || isMislabelled() || holds(Turn::isIllegal) || holds(Turn::isBlunder);
    }
}
