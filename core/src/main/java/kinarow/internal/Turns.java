package kinarow.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Verdict;

/** Who can be to move on a board. Where either player may start and both have as many stones, the board may not show it. */
public final class Turns {
    private Turns() {}

    /** Whether the player can have started, by how many stones they are ahead. */
    public static boolean fit(Game game, Player starter, int lead) {
        return game.first().allows(starter) && (lead == 0 || lead == 1);
    }

    /** Whose turn it is after so many moves. */
    public static Player toMove(Player starter, int stones) {
        return stones % 2 == 0 ? starter : starter.opponent();
    }

    /** The ways in which the game can stand on a reachable board. An earlier board may rule one out. */
    public static List<Play> on(Game game, Board board, Optional<Board> earlier) {
        List<Play> plays = new ArrayList<>(game.resumeEach(board));
        if (plays.size() > 1 && earlier.isPresent()) {
            plays.removeIf(play -> {
                Game started = game.startedBy(play.first());
                return started.screen(earlier.get()).unreachable()
                        || started.checkAfter(earlier.get(), board) instanceof Verdict.Unreachable;
            });
        }
        return plays;
    }

    /** The ways in which the game can stand after legal moves, which do not show who started. */
    public static List<Play> after(Game game, List<Cell> moves) {
        return game.first().players().stream()
                .map(first -> game.startedBy(first).start().moveAll(moves))
                .toList();
    }
}
