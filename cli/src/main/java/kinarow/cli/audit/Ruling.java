package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Verdict;
import kinarow.internal.Outcome;

/** Whether a record is legal. */
sealed interface Ruling {
    /** The verdict is {@code known} only if it has been made already. Most boards are only counted. */
    record OnBoard(Game game, Board board, Finding finding, Optional<Verdict> known, boolean passesWithOStarting)
            implements Ruling {
        Verdict verdict() {
            return known.orElseGet(() -> game.check(board));
        }
    }

    /** A game has an outcome only if it is legal. */
    record OnGame(Game game, List<Cell> moves, Optional<Outcome> outcome) implements Ruling {
        Replay replay() {
            return game.replay(moves);
        }
    }

    record Malformed(String reason) implements Ruling {}

    /** Whether it is unreachable, illegal or malformed. */
    default boolean isBad() {
        return this instanceof OnBoard board
                ? board.finding.unreachable()
                : !(this instanceof OnGame game && game.outcome.isPresent());
    }
}
