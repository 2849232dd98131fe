package kinarow.solve;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one position's {@link Search score}: a lowest and a highest. Each way to learn more is a few
 * questions to the search. One that runs out of steps leaves the range as it was.
 */
public final class ScoreRange {
    /** A win is quick if it takes at most so many moves by both players. */
    public static final int QUICK = 8;

    /** With more empty cells than this, a complete search that is not over soon never will be. */
    public static final int MOST_CELLS_TO_SOLVE = 64;

    /** What the search that is less likely to succeed gets of the steps. */
    private static final double SMALL_PART = 1 / 32.0;

    private static final long MOST_STEPS_FOR_SHORT_WINS = 1_000_000;

    private final Search search;
    private final Node node;
    private final int empty;
    private int lowest;
    private int highest;
    private boolean hasTriedThreats;
    private boolean hasGivenUp;
    private Node.@Nullable ThreatWin win;

    private ScoreRange(Search search, Node node) {
        this.search = search;
        this.node = node;
        empty = node.emptyCells();
    }

    /** For a position that nobody has won. */
    public static ScoreRange of(Search search, Node node) {
        ScoreRange range = new ScoreRange(search, node);
        OptionalInt known = node.winsAtOnce() ? OptionalInt.of(range.empty) : node.scoreInBook();
        range.lowest = known.orElse(Math.min(0, 1 - range.empty));
        range.highest = known.orElse(Math.max(0, range.empty - 2));
        return range;
    }

    /** For a position that the other player has won. */
    public static ScoreRange lost(Search search, Node node) {
        ScoreRange range = new ScoreRange(search, node);
        range.lowest = -range.empty - 1;
        range.highest = range.lowest;
        return range;
    }

    /** For the position after a legal move. */
    public ScoreRange after(int cell) {
        ScoreRange after = node.wins(cell) ? lost(search, node.after(cell)) : of(search, node.after(cell));
        tellOfWin(cell, after);
        return after;
    }

    /** Narrows the position after a move, if a win by threats starts with that move. */
    public void tellOfWin(int cell, ScoreRange after) {
        if (win != null && win.score() > 0 && win.line()[0] == cell) {
            after.narrow(after.lowest, -win.score());
        }
    }

    /** The cells of one way in which a win by threats can go; none if there is no such win. */
    public int[] line() {
        return win == null ? new int[0] : win.line().clone();
    }

    /** Whether the mover is known to win within so many moves by both players. */
    public boolean winsWithin(int moves) {
        return lowest > Math.max(0, empty - moves);
    }

    public boolean losesWithin(int moves) {
        return -highest > Math.max(0, empty - moves);
    }

    /** Whether the mover is known to be unable to. */
    public boolean hasNoWinWithin(int moves) {
        return highest <= Math.max(0, empty - moves);
    }

    /** The least that a position scores if it is not lost within so many moves. */
    public int leastIfNotLostWithin(int moves) {
        return Math.min(0, moves - empty);
    }

    public int lowest() {
        return lowest;
    }

    public int highest() {
        return highest;
    }

    /** Whether it is known who wins, or that nobody does. */
    public boolean hasValue() {
        return Integer.signum(lowest) == Integer.signum(highest);
    }

    /** Takes in two bounds, each moved inwards to a score that can occur. */
    public void narrow(int atLeast, int atMost) {
        lowest = Math.max(lowest, canOccur(atLeast) ? atLeast : atLeast + 1);
        highest = Math.min(highest, canOccur(atMost) ? atMost : atMost - 1);
    }

    /** Each player wins only on every second move. */
    private boolean canOccur(int score) {
        return score == 0 || (score > 0) == ((empty - score) % 2 == 0);
    }

    /** Finds out whether the score is at least the target, and says whether that is now known. */
    public boolean ask(int target) {
        if (isKnown(target)) {
            return true;
        }
        int moves = target > 0 ? empty + 1 - target : empty + target;
        if (moves <= QUICK) {
            search.within(Long.MAX_VALUE, () -> askCompleteSearch(target));
            return isKnown(target);
        }
        boolean prefersThreats = search.knowsThreats() && empty > MOST_CELLS_TO_SOLVE;
        if (search.knowsThreats() && !hasValue() && !hasTriedThreats) {
            hasTriedThreats = true;
            search.inDepth(prefersThreats ? 1 - SMALL_PART : SMALL_PART, this::askThreatSearch);
            if (!prefersThreats) {
                search.inDepth(SMALL_PART, () -> search.within(MOST_STEPS_FOR_SHORT_WINS, this::askShortWins));
            }
        }
        if (!isKnown(target) && !hasGivenUp) {
            boolean isLongShot = prefersThreats && !hasValue();
            search.inDepth(isLongShot ? SMALL_PART : 1, () -> askCompleteSearch(target));
            hasGivenUp = isLongShot && !isKnown(target);
        }
        return isKnown(target);
    }

    private boolean isKnown(int target) {
        return lowest >= target || highest < target;
    }

    private void askCompleteSearch(int target) {
        int bound = node.bound(target);
        if (!search.ranOut()) {
            narrow(bound >= target ? bound : lowest, bound < target ? bound : highest);
        }
    }

    /**
     * A search to the end of the game can lose itself in long lines, and miss a win that is only a little further off.
     */
    private void askShortWins() {
        for (int length = QUICK + 1; length <= empty / 3 && !hasValue() && !search.ranOut(); length++) {
            int target = targetOf(length);
            if (!isKnown(target)) {
                askCompleteSearch(target);
            }
        }
    }

    /** The question whether the game can be ended with the move so many from now. */
    private int targetOf(int length) {
        int score = empty + 1 - length;
        return length % 2 == 1 ? score : 1 - score;
    }

    private void askThreatSearch() {
        Node.ThreatWin found = node.winByThreats().orElse(null);
        if (found != null) {
            narrow(found.score() > 0 ? found.score() : lowest, found.score() < 0 ? found.score() : highest);
            win = found;
        }
    }

    /** Finds the score if the game ends within so many moves. The shortest are asked first, since they cost least. */
    public void findEndWithin(int moves) {
        boolean isAnswered = true;
        for (int length = 2; length <= Math.min(moves, empty) && isAnswered; length++) {
            isAnswered = ask(targetOf(length));
        }
    }

    /** The first question is whether the player wins who would not fill the last cell, which spares most steps. */
    public void findValue() {
        int first = empty % 2 == 0 ? 1 : 0;
        if (ask(first)) {
            ask(1 - first);
        }
    }

    /** Questions about a quick end cost less than others, but most games are long. So each cuts off about a third. */
    public void findScore() {
        findValue();
        boolean isAnswered = hasValue();
        while (isAnswered && lowest < highest) {
            int further = 2 * Math.max(1, (highest - lowest + 2) / 6);
            isAnswered = ask(lowest > 0 ? lowest + further : highest - further + 1);
        }
    }

    /**
     * The lowest score of a move that is no fault, where the best move has the given one. Only quick ends count: all
     * other wins are alike, and so are all other losses.
     */
    public int leastWithoutFault(int best) {
        int longest = empty - QUICK;
        if (best == 0 || Math.abs(best) > longest) {
            return best;
        }
        return best > 0 ? 1 : -longest;
    }
}
