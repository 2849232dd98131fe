package kinarow.solve;

/** Finds how soon a won or lost game ends, if that is within a few moves, when the winner hurries and the loser delays. */
public final class ShortSearch {
    /** Moves by both players. */
    private static final int MOST_MOVES = 8;

    /** More than there are positions within that many moves of Connect Four. Only boards with many more moves run out. */
    private static final int MOST_STEPS = 2_000_000;

    /**
     * How a game ends.
     *
     * @param length the moves up to and including the winning one, or 0 if the search did not get that far
     * @param moves those that are not shown to win later or lose sooner than another
     */
    public record Ending(int length, long moves) {}

    private final Search rules;
    private int steps;

    private ShortSearch(Search rules) {
        this.rules = rules;
    }

    /** For a position that is not over, and whose value is known: the mover either wins or loses. */
    public static Ending of(Search rules, long mover, long other, boolean moverWins) {
        return new ShortSearch(rules).ending(mover, mover | other, moverWins);
    }

    private Ending ending(long own, long all, boolean moverWins) {
        long open = rules.playable(all);
        for (int length = moverWins ? 1 : 2; length <= MOST_MOVES; length += 2) {
            long ended = length == 1 ? open & rules.threats(own, all) : 0;
            for (long left = length == 1 ? 0 : open; left != 0; left &= left - 1) {
                long move = left & -left;
                ended |= endsWithin(all ^ own, all | move, length - 1) ? move : 0;
            }
            if (steps > MOST_STEPS) {
                break;
            } else if (moverWins ? ended != 0 : ended == open) {
                return new Ending(length, ended);
            }
            open &= ~ended;
        }
        return new Ending(0, open);
    }

    /** Whether the mover wins within an odd number of moves, or loses within an even one. */
    private boolean endsWithin(long own, long all, int length) {
        boolean isWinner = length % 2 == 1;
        long playable = rules.playable(all);
        if ((rules.threats(own, all) & playable) != 0) {
            return isWinner;
        } else if (length == 1 || playable == 0 || ++steps > MOST_STEPS) {
            return false;
        }
        for (long left = Search.safeMoves(playable, rules.threats(all ^ own, all), 0); left != 0; left &= left - 1) {
            if (endsWithin(all ^ own, all | (left & -left), length - 1) == isWinner) {
                return isWinner;
            }
        }
        return !isWinner;
    }
}
