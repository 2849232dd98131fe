package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Value;

/**
 * A position for a bot, with what is known of its moves.
 *
 * @param sound the moves that keep the outcome; or where perfect play is out of reach, those that win or block
 * @param best those of them with the highest score
 * @param losesIn for each move that loses, after how many moves by both players
 * @param isLost whether every move loses
 */
record Question(Play play, List<Cell> sound, List<Cell> best, Map<Cell, Integer> losesIn, boolean isLost) {
    /** For a solution that has every score. */
    static Question of(Play play, Solver.Solution solution) {
        List<Cell> sound = new ArrayList<>(solution.best());
        solution.moveValues().forEach((move, value) -> {
            if (value == solution.value() && !solution.best().contains(move)) {
                sound.add(move);
            }
        });
        Map<Cell, Integer> losesIn = new HashMap<>();
        solution.moveScores().forEach((move, score) -> {
            if (score < 0) {
                losesIn.put(move, Solver.endsIn(play, score).orElseThrow());
            }
        });
        return new Question(
                play,
                sound,
                solution.best(),
                losesIn,
                solution.value() == Value.winFor(play.turn().opponent()));
    }

    /** For a position with a win at once, or else with one threat to block. */
    static Optional<Question> ofThreats(Play play) {
        List<Cell> urgent = urgentMoves(play);
        return urgent.isEmpty() ? Optional.empty() : Optional.of(new Question(play, urgent, urgent, Map.of(), false));
    }

    /** The wins at once, or else the block of the other player's only one. */
    private static List<Cell> urgentMoves(Play play) {
        List<Cell> wins = play.winningMoves(play.turn());
        if (!wins.isEmpty()) {
            return wins;
        }
        List<Cell> threats = play.winningMoves(play.turn().opponent());
        return threats.size() == 1 ? threats : List.of();
    }

    Board board() {
        return play.board();
    }

    /** The share of the legal moves that these are, which is what random play would score. */
    double chanceOf(List<Cell> moves) {
        return (double) moves.size() / play.legalMoves().size();
    }
}
