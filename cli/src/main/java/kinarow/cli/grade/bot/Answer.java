package kinarow.cli.grade.bot;

import java.util.List;
import java.util.Optional;
import kinarow.Cell;
import kinarow.Play;
import kinarow.Value;
import kinarow.cli.grade.Fault.Kind;
import kinarow.cli.grade.player.Attempt;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.grade.run.Reply;

/** What a bot did with a position. */
record Answer(Question question, Reply reply, Attempt attempt) {
    /** Empty if it made no legal one. */
    Optional<Cell> move() {
        return attempt instanceof Attempt.Legal legal ? Optional.of(legal.move()) : Optional.empty();
    }

    Optional<Kind> fault() {
        Play play = question.play();
        if (attempt instanceof Attempt.Forfeit forfeit) {
            return Optional.of(forfeit.kind());
        } else if (!isFault()) {
            return Optional.empty();
        } else if (!play.winningMoves(play.turn()).isEmpty()) {
            return Optional.of(Kind.MISSED_WIN);
        }
        return Optional.of(play.winningMoves(play.turn().opponent()).isEmpty() ? Kind.BLUNDER : Kind.MISSED_BLOCK);
    }

    boolean isFault() {
        return move().filter(question.sound()::contains).isEmpty();
    }

    /** Where only the wins within 8 moves are known, a move that passes one up may be shown to win all the same. */
    Answer withSlowerWinSound(Solvers solvers) {
        Play play = question.play();
        Cell move = move().orElse(null);
        if (move == null || !isFault() || question.distance() % 2 == 0) {
            return this;
        }
        boolean wins = solvers.get().value(play.move(move)) == Value.winFor(play.turn());
        return wins ? new Answer(question.withSound(move), reply, attempt) : this;
    }

    boolean isBest() {
        return move().filter(question.best()::contains).isPresent();
    }

    /** All draws score alike, so a sound move that is not best is a slower win or a quicker loss. */
    boolean isSlowerWin() {
        return !isFault() && !isBest() && !question.isLost();
    }

    /** What it did, and what would have been right. */
    String inWords() {
        if (attempt instanceof Attempt.Forfeit forfeit) {
            return forfeit.conduct();
        }
        List<String> better =
                question.best().stream().limit(3).map(Cell::toString).toList();
        return "it played " + move().orElseThrow() + ", but should have played " + String.join(" or ", better);
    }
}
