package kinarow;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kinarow.solve.ScoreRange;
import kinarow.solve.Search;

/**
 * Judges moves from the last to the first, on one budget. Earlier positions are harder, so after the first whose value
 * it cannot find, it looks only for quick wins.
 */
final class Review {
    /** With fewer steps left than this, finding no win after a move says too little to name it. */
    private static final long FEWEST_STEPS_FOR_DEFENCE = 20_000;

    private final Search search;
    private final Function<Play, List<Cell>> likeliestFirst;
    private boolean findsValues = true;

    /** The function lists a position's legal moves. */
    Review(Search search, Function<Play, List<Cell>> likeliestFirst) {
        this.search = search;
        this.likeliestFirst = likeliestFirst;
    }

    /** Learns what it can of a position, and leaves steps for so many earlier ones. */
    void study(ScoreRange position, int earlier) {
        search.allow(1.0 / (earlier + 1));
        position.findEndWithin(ScoreRange.QUICK);
        if (findsValues) {
            allowForValues(earlier);
            position.findValue();
            findsValues = position.hasValue();
        }
    }

    /** The position after the move has been studied. */
    JudgedMove judge(Play play, Cell move, ScoreRange before, ScoreRange after, int earlier) {
        before.narrow(-after.highest(), before.highest());
        boolean wasFindingValues = findsValues;
        study(before, earlier);
        Optional<Cell> defence = Optional.empty();
        if (!before.hasValue() && after.lowest() > 0) {
            defence = defence(play, before, move, after);
            findsValues = wasFindingValues && before.hasValue();
        }
        after.narrow(-before.highest(), after.highest());

        int enough = before.leastWithoutFault(before.highest());
        int tooLittle = before.leastWithoutFault(before.lowest()) - 1;
        boolean isSound = -after.highest() >= enough;
        List<Cell> better = List.of();
        boolean lacksSteps = false;
        if (-after.lowest() <= tooLittle && before.hasValue()) {
            allowForValues(earlier);
            Analysis analysis = new Analysis(play, before, search);
            lacksSteps = !analysis.askOfEachMove(enough);
            better = analysis.knownToScore(enough);
        }

        Player mover = play.toMove().orElseThrow();
        Value valueBefore = Value.of(before, mover);
        Value valueAfter = Value.of(after, mover.opponent());
        boolean isDecided = before.hasValue() && after.hasValue() && (isSound || (!better.isEmpty() && !lacksSteps));
        return new JudgedMove(move, mover, valueBefore, valueAfter, better, !isDecided, defence);
    }

    /**
     * A move after which no forced win is found. If every move is shown to lose, the position is narrowed instead.
     * Where the move played allowed a quick win, it is enough that this one allows none.
     */
    private Optional<Cell> defence(Play play, ScoreRange position, Cell played, ScoreRange after) {
        boolean allowedQuickWin = after.winsWithin(ScoreRange.QUICK - 1);
        int highest = Integer.MIN_VALUE;
        for (Cell move : likeliestFirst.apply(play)) {
            ScoreRange reply =
                    move.equals(played) ? after : position.after(play.board().indexOf(move));
            boolean hasSteps = search.deepStepsLeft() >= FEWEST_STEPS_FOR_DEFENCE;
            search.allow(1 / 2.0);
            reply.findEndWithin(ScoreRange.QUICK - 1);
            reply.ask(1);
            if (reply.lowest() <= 0) {
                boolean isSearched = reply.highest() <= 0 || hasSteps || allowedQuickWin;
                return isSearched && reply.hasNoWinWithin(ScoreRange.QUICK - 1) ? Optional.of(move) : Optional.empty();
            }
            highest = Math.max(highest, -reply.lowest());
        }
        position.narrow(position.lowest(), highest);
        return Optional.empty();
    }

    private void allowForValues(int earlier) {
        if (earlier == 0) {
            search.allow(1);
        } else {
            search.allow(findsValues ? 3 / 4.0 : 1.0 / (earlier + 1));
        }
    }
}
