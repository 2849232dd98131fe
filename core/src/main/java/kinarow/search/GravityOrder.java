package kinarow.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders the moves of a game with gravity. An obstacle near the bottom shows at once going forwards and very slowly
 * going backwards, and the reverse holds near the top, so the two directions take turns and the first to finish
 * decides.
 */
public final class GravityOrder {
    private static final int DEEPEST_HORIZON = 8;
    private static final int HORIZON_STEPS = 25_000;

    private final Problem problem;
    private final Budget budget;
    private final ColumnWalk forwards;
    private @Nullable ColumnWalk backwards;
    private int rounds;

    private GravityOrder(Problem problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
        forwards = new ColumnWalk(problem, true, ColumnWalk.MAX_SIDE);
    }

    /** There is a problem for each player who might have started. Their searches take turns too. */
    public static Ordering find(List<Problem> problems, Budget budget) {
        List<GravityOrder> open = new ArrayList<>();
        problems.forEach(problem -> open.add(new GravityOrder(problem, budget)));
        while (!open.isEmpty()) {
            GravityOrder search = open.remove(0);
            ColumnWalk finished = search.round();
            if (finished == null && budget.ranOut()) {
                return new Ordering.OutOfSteps();
            } else if (finished == null) {
                open.add(search);
            } else if (finished.isThrough()) {
                return new Ordering.Found(search.problem.starter(), finished.moves());
            }
        }
        return new Ordering.Stuck();
    }

    /** The steps that a direction may take before it gives way, on a board of so many cells. */
    static int turn(int cells) {
        return 64 + 2 * cells;
    }

    /** Gives each direction a turn, and returns the walk that settled the question, if one did. */
    private @Nullable ColumnWalk round() {
        int turn = turn(problem.cells().length());
        if (forwards.advance(budget, turn) != ColumnWalk.State.PAUSED) {
            return forwards;
        }
        if (backwards == null) {
            backwards = new ColumnWalk(problem, false, ColumnWalk.MAX_SIDE);
        }
        if (backwards.advance(budget, turn) != ColumnWalk.State.PAUSED) {
            return backwards;
        }
        rounds++;
        if (rounds != 4) {
            return null;
        }
        ColumnWalk refutation = refuteNearby(true);
        return refutation != null ? refutation : refuteNearby(false);
    }

    /**
     * Looks only a few stones into each column. Many columns then read alike and need trying only once, so on a wide
     * board this proves in a few steps that play cannot leave the first rows. Getting through proves nothing.
     */
    private @Nullable ColumnWalk refuteNearby(boolean forward) {
        long stop = budget.left() - HORIZON_STEPS;
        for (int horizon = 1; horizon <= DEEPEST_HORIZON && horizon < problem.height(); horizon++) {
            ColumnWalk walk = new ColumnWalk(problem, forward, horizon);
            if (walk.advance(budget, (int) (budget.left() - stop)) == ColumnWalk.State.STUCK) {
                return walk;
            }
        }
        return null;
    }
}
