package kinarow.cli.audit;

import kinarow.JudgedMove;
import kinarow.internal.Prose;

/** How well one player did in the games that were reviewed. */
record Reviewed(long moves, long blunders, long inaccuracies) {
    Reviewed(JudgedMove move) {
        this(1, move.isBlunder() ? 1 : 0, move.isInaccuracy() ? 1 : 0);
    }

    Reviewed plus(Reviewed more) {
        return new Reviewed(moves + more.moves, blunders + more.blunders, inaccuracies + more.inaccuracies);
    }

    @Override
    public String toString() {
        return Prose.count(moves, "move") + ", " + Prose.count(blunders, "blunder") + ", "
                + Prose.count(inaccuracies, "inaccuracy");
    }
}
