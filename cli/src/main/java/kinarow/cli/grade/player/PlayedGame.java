package kinarow.cli.grade.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinarow.Cell;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.Status;
import kinarow.report.ReviewWords;

/**
 * A game in which we follow one side.
 *
 * @param opening how many of its moves were given
 * @param end the position after the last legal move
 * @param forfeit what the player to move did there instead of moving
 */
public record PlayedGame(Player side, int opening, Play end, Optional<Attempt.Forfeit> forfeit) {
    /** An illegal move, an error or a time-out loses. */
    public static PlayedGame play(Play start, Player side, Contestant own, Contestant other, Random random) {
        int opening = start.moves().size();
        try (Contestant.Seat ownSeat = own.join(random);
                Contestant.Seat otherSeat = other.join(random)) {
            Play play = start;
            while (play.status() == Status.ONGOING) {
                Attempt attempt = (play.turn() == side ? ownSeat : otherSeat).move(play);
                if (attempt instanceof Attempt.Forfeit forfeit) {
                    return new PlayedGame(side, opening, play, Optional.of(forfeit));
                }
                play = play.move(((Attempt.Legal) attempt).move());
            }
            return new PlayedGame(side, opening, play, Optional.empty());
        }
    }

    public Optional<Player> winner() {
        return forfeit.isPresent() ? Optional.of(end.turn().opponent()) : end.winner();
    }

    /** For our side: 1 for a win, 0 for a draw and -1 for a loss. */
    public int result() {
        return winner().map(winner -> winner == side ? 1 : -1).orElse(0);
    }

    /** The positions in which our side made a legal move. */
    List<Play> ownPositions() {
        List<Play> positions = new ArrayList<>();
        for (Play play = end; play.moves().size() > opening; play = play.undo()) {
            if (play.turn() != side) {
                positions.add(play.undo());
            }
        }
        return positions;
    }

    /** Of a review of the whole game, the moves that a player chose. */
    public List<JudgedMove> movesOf(Player player, List<JudgedMove> review) {
        return review.stream()
                .skip(opening)
                .filter(move -> move.player() == player)
                .toList();
    }

    /** Why it ended as it did, as a sentence: the forfeit, or the move that decided it. */
    public String cause(List<JudgedMove> review) {
        if (forfeit.isPresent()) {
            return end.turn() + " lost at move " + (end.moves().size() + 1) + ": "
                    + forfeit.get().conduct() + ".";
        }
        String summary = ReviewWords.summary(review, end, Cell::toString).orElseThrow();
        String sentence = Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".";
        if (ReviewWords.turningPoint(review).orElse(opening) >= opening) {
            return sentence;
        }
        return sentence + " That move was part of the opening."
                + movesOf(side, review).stream()
                        .filter(ReviewWords::isMarked)
                        .reduce((earlier, later) -> later)
                        .map(move -> "\nIts own last fault was at move " + (review.indexOf(move) + 1) + ": "
                                + ReviewWords.fault(move, Cell::toString) + ".")
                        .orElse("");
    }
}
