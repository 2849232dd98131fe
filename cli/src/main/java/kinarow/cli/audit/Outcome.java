package kinarow.cli.audit;

import kinarow.Finding;
import kinarow.Player;
import kinarow.Verdict;

/** How a legal record stands. */
enum Outcome {
    X_WON("x", "X won"),
    O_WON("o", "O won"),
    DRAW("draw", "draw"),
    X_TO_MOVE("x-to-move", "X to move"),
    O_TO_MOVE("o-to-move", "O to move");

    /** As {@code --means} names it. */
    final String code;

    final String words;

    Outcome(String code, String words) {
        this.code = code;
        this.words = words;
    }

    /** The mover matters only while the game goes on. */
    static Outcome of(Finding finding, Player mover) {
        return switch (finding.status().orElseThrow()) {
            case WON -> finding.winner().orElseThrow() == Player.X ? X_WON : O_WON;
            case DRAW -> DRAW;
            case ONGOING -> mover == Player.X ? X_TO_MOVE : O_TO_MOVE;
        };
    }

    static Outcome of(Verdict.Reachable verdict) {
        return of(Finding.of(verdict), verdict.toMove().orElse(Player.X));
    }
}
