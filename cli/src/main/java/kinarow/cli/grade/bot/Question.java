package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.Collections;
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
 * @param sound the moves that keep the outcome; or where that is out of reach, those that win within 8 moves, or else
 *     do not lose within 8
 * @param best those of them with the highest score
 * @param losesIn for each move that is known to lose, after how many moves by both players
 * @param isLost whether every move loses
 * @param distance where the outcome is out of reach, how many moves one must see: odd for a win, and even for the
 *     furthest loss; otherwise 0
 */
record Question(
        Play play, List<Cell> sound, List<Cell> best, Map<Cell, Integer> losesIn, boolean isLost, int distance) {
    /** For a solution that has every score. */
    static Question of(Play play, Solver.Solution solution) {
        List<Cell> sound = new ArrayList<>(solution.best());
        solution.moveValues().forEach((move, value) -> {
            if (value == solution.value() && !solution.best().contains(move)) {
                sound.add(move);
            }
        });
        boolean isLost = solution.value() == Value.winFor(play.turn().opponent());
        return new Question(play, sound, solution.best(), losesIn(play, solution), isLost, 0);
    }

    /** Nothing unless the position has a quick win to find, or a quick loss that can be avoided. */
    static Optional<Question> ofQuickEnds(Play play, Solver.Solution solution) {
        Map<Cell, Integer> losesIn = losesIn(play, solution);
        List<Cell> sound = new ArrayList<>(play.legalMoves());
        if (solution.value() == Value.winFor(play.turn()) && solution.isBestProved()) {
            sound.removeIf(move -> solution.moveValues().get(move) != solution.value());
            int distance = solution.endsIn().orElseThrow();
            return Optional.of(new Question(play, sound, solution.best(), losesIn, false, distance));
        } else if (!solution.hasNoQuickWin() || losesIn.isEmpty()) {
            return Optional.empty();
        }
        sound.removeIf(losesIn::containsKey);
        return Optional.of(new Question(play, sound, sound, losesIn, false, Collections.max(losesIn.values())));
    }

    private static Map<Cell, Integer> losesIn(Play play, Solver.Solution solution) {
        Map<Cell, Integer> losesIn = new HashMap<>();
        solution.moveScores().forEach((move, score) -> {
            if (score < 0) {
                losesIn.put(move, Solver.endsIn(play, score).orElseThrow());
            }
        });
        return losesIn;
    }

    Question withSound(Cell move) {
        List<Cell> more = new ArrayList<>(sound);
        more.add(move);
        return new Question(play, more, best, losesIn, isLost, distance);
    }

    Board board() {
        return play.board();
    }

    /** The share of the legal moves that these are, which is what random play would score. */
    double chanceOf(List<Cell> moves) {
        return (double) moves.size() / play.legalMoves().size();
    }
}
