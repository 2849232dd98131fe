package kinarow.cli.survey;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;

/** Every position of a small game, found by playing it. */
public final class AllPositions {
    private AllPositions() {}

    /** Those with fewest stones come first. Where either player may start, X does. */
    public static List<Play> of(Game game) {
        List<Play> plays = new ArrayList<>(List.of(game.start()));
        Set<Board> seen = new HashSet<>();
        for (int at = 0; at < plays.size(); at++) {
            for (Cell move : plays.get(at).legalMoves()) {
                Play next = plays.get(at).move(move);
                if (seen.add(next.board())) {
                    plays.add(next);
                }
            }
        }
        return plays;
    }
}
