package kinarow.cli.grade.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Status;
import org.jspecify.annotations.Nullable;

/**
 * Every game that a bot can get into on one side, with each answer that it gave against all of the other player's
 * moves.
 */
final class OwnGames {
    final Player side;

    /** The positions in which the bot is to move. */
    final List<Question> questions = new ArrayList<>();

    private final Answers answers;
    private @Nullable Loss shortestLoss;

    /** It goes through the games move by move, so the first loss is a shortest. */
    OwnGames(Game game, Player side, Answers answers) {
        this.side = side;
        this.answers = answers;
        Deque<Play> open = new ArrayDeque<>(List.of(game.start()));
        Set<Board> seen = new HashSet<>();
        while (!open.isEmpty()) {
            for (Play next : after(open.remove())) {
                boolean isNew = seen.add(next.board());
                if (isNew) {
                    open.add(next);
                }
            }
        }
    }

    Optional<Loss> shortestLoss() {
        return Optional.ofNullable(shortestLoss);
    }

    private List<Play> after(Play play) {
        if (play.status() != Status.ONGOING) {
            if (play.winner().equals(Optional.of(side.opponent()))) {
                lose(play, () -> lastFault(play));
            }
            return List.of();
        } else if (play.turn() != side) {
            return play.legalMoves().stream().map(play::move).toList();
        }
        List<Answer> given = answers.to(play.board());
        given.stream().findFirst().ifPresent(answer -> questions.add(answer.question()));
        List<Play> next = new ArrayList<>();
        for (Answer answer : given) {
            answer.move()
                    .ifPresentOrElse(move -> next.add(play.move(move)), () -> lose(play, () -> Optional.of(answer)));
        }
        return next;
    }

    private void lose(Play end, Supplier<Optional<Answer>> fault) {
        if (shortestLoss == null) {
            shortestLoss = new Loss(side, end, fault.get().map(OwnGames::cause).orElse(""));
        }
    }

    private static String cause(Answer fault) {
        return "It lost at move " + (fault.question().board().stones() + 1) + ": " + fault.inWords() + ".";
    }

    /** The bot's last move from a position that was not yet lost. */
    private Optional<Answer> lastFault(Play end) {
        for (Play play = end; play.board().stones() > 0; play = play.undo()) {
            Optional<Cell> move = Optional.of(play.moves().get(play.moves().size() - 1));
            for (Answer answer : answers.to(play.undo().board())) {
                if (play.turn() != side && answer.move().equals(move) && answer.isFault()) {
                    return Optional.of(answer);
                }
            }
        }
        return Optional.empty();
    }
}
