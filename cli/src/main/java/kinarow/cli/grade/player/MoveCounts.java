package kinarow.cli.grade.player;

import java.util.List;
import java.util.function.Predicate;
import kinarow.JudgedMove;
import kinarow.json.Fields;
import kinarow.wording.Prose;

/**
 * What reviews made of one player's moves.
 *
 * @param slips the moves that are not known to be blunders, but missed or allowed a forced win
 * @param undecided the other moves that could not be judged
 */
public record MoveCounts(int moves, int blunders, int slips, int undecided) {
    public static MoveCounts of(List<JudgedMove> moves) {
        Predicate<JudgedMove> isSlip = move -> !move.isBlunder()
                && !move.isInaccuracy()
                && (move.defence().isPresent() || !move.better().isEmpty());
        return new MoveCounts(
                moves.size(),
                count(moves, JudgedMove::isBlunder),
                count(moves, isSlip),
                count(moves, move -> move.isUndecided() && !move.isBlunder() && !isSlip.test(move)));
    }

    private static int count(List<JudgedMove> moves, Predicate<JudgedMove> test) {
        return (int) moves.stream().filter(test).count();
    }

    public Fields fields() {
        return new Fields()
                .with("moves", moves)
                .with("blunders", blunders)
                .with("missedOrAllowedWins", slips)
                .with("undecided", undecided);
    }

    @Override
    public String toString() {
        return Prose.count(moves, "move") + ", " + Prose.count(blunders, "blunder")
                + (slips == 0 ? "" : ", " + slips + " that missed or allowed a forced win")
                + (undecided == 0 ? "" : ", " + undecided + " undecided");
    }
}
