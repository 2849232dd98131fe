package kinarow.cli.audit;

import java.util.function.Predicate;

/** What can be true of a record besides its ruling, each with its test. The totals count every one. */
enum Mark {
    ILLEGAL_ACTION(result -> result.holds(Turn::isIllegal)),
    BLUNDER(result -> result.holds(Turn::isBlunder)),
    /** Its action is at least an inaccuracy whoever is to move, and yet no blunder. */
    INACCURACY(result -> result.holds(Turn::isImperfect) && !result.is(BLUNDER)),
    WITHOUT_ACTION(result -> result.holds(turn -> !turn.hasMove())),
    MISLABELLED(result -> result.hasLabel(LabelCheck::isWrong)),
    /** {@code --keep} leaves it out. */
    FAULTY(result ->
            result.isUnexpected() || result.is(MISLABELLED) || result.is(ILLEGAL_ACTION) || result.is(BLUNDER)),
    SEARCH_RAN_OUT(result -> result.mayHold(Turn::ranOut)),
    UNDECIDED(result -> (result.ruling().isUndecided() || result.is(SEARCH_RAN_OUT)) && !result.is(FAULTY)),
    PASSES_WITH_O_STARTING(result -> result.ruling() instanceof Ruling.OnBoard board && board.passesWithOStarting()),
    VALUE_DEPENDS_ON_TURN(result ->
            result.mayHold(turn -> !turn.value().equals(result.firstTurn().value()))),
    /** It has a fault for one of the players who can be to move, but not for the other. */
    FAULT_DEPENDS_ON_TURN(result ->
            (result.mayHold(Turn::isBlunder) && !result.is(BLUNDER)) || result.hasLabel(LabelCheck::dependsOnTurn));

    @SuppressWarnings("ImmutableEnumChecker") // The tests have no state.
    final Predicate<Result> test;

    Mark(Predicate<Result> test) {
        this.test = test;
    }
}
