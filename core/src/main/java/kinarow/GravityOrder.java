package kinarow;

import java.util.ArrayList;
import java.util.List;
import kinarow.ColumnWalk.Progress;
import kinarow.Referee.Ordering;
import org.jspecify.annotations.Nullable;

/**
 * Orders the moves of a game with gravity. An obstacle near the bottom shows at once going forwards and very slowly
 * going backwards, and the reverse holds near the top, so the two directions take turns and the first to finish decides.
 */
final class GravityOrder {
    private static final int DEEPEST_HORIZON = 8;
    private static final int HORIZON_STEPS = 25_000;

    private final Position position;
    private final Player starter;
    private final Budget budget;
    private final ColumnWalk forwards;
    private @Nullable ColumnWalk backwards;
    private int rounds;

    private GravityOrder(Position position, Player starter, Budget budget) {
        this.position = position;
        this.starter = starter;
        this.budget = budget;
        forwards = new ColumnWalk(position, starter, true, Board.MAX_SIDE);
    }

    static Ordering find(Position position, List<Player> starters, Budget budget) {
        List<GravityOrder> open = new ArrayList<>();
        for (Player starter : starters) {
            open.add(new GravityOrder(position, starter, budget));
        }
        List<ColumnWalk> refuted = new ArrayList<>();
        while (!open.isEmpty()) {
            GravityOrder search = open.remove(0);
            ColumnWalk finished = search.round();
            if (finished == null && budget.ranOut()) {
                return new Ordering.OutOfSteps();
            } else if (finished == null) {
                open.add(search);
            } else if (finished.isThrough()) {
                return new Ordering.Found(search.starter, finished.moves());
            } else {
                refuted.add(finished);
            }
        }
        return new Ordering.Impossible(() -> StuckPlay.explain(position, refuted));
    }

    /** The steps that a direction may take before it gives way. */
    static int turn(Game game) {
        return 64 + 2 * game.width() * game.height();
    }

    /** Gives each direction a turn, and returns the walk that settled the question, if one did. */
    private @Nullable ColumnWalk round() {
        int turn = turn(position.game);
        if (forwards.advance(budget, turn) != Progress.PAUSED) {
            return forwards;
        }
        if (backwards == null) {
            backwards = new ColumnWalk(position, starter, false, Board.MAX_SIDE);
        }
        if (backwards.advance(budget, turn) != Progress.PAUSED) {
            return backwards;
        }
        if (++rounds != 4) {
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
        for (int horizon = 1; horizon <= DEEPEST_HORIZON && horizon < position.board.height(); horizon++) {
            ColumnWalk walk = new ColumnWalk(position, starter, forward, horizon);
            if (walk.advance(budget, (int) (budget.left() - stop)) == Progress.STUCK) {
                return walk;
            }
        }
        return null;
    }
}
