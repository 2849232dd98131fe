package kinarow.cli.grade.validator;

import java.util.List;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.Player;
import kinarow.Rule;
import kinarow.Violation;
import org.jspecify.annotations.Nullable;

/** A rule that a board breaks, and the player whose stones break it where that means something. */
record Cause(Rule rule, @Nullable Player player) {
    private static final List<Rule> ONE_PLAYERS = List.of(Rule.TURN_COUNT, Rule.MOVED_AFTER_WIN, Rule.NO_FINAL_MOVE);

    static Cause of(Board board, Violation violation) {
        List<Player> owners = violation.cells().stream()
                .flatMap(cell -> board.at(cell).stream())
                .distinct()
                .toList();
        return new Cause(
                violation.rule(), ONE_PLAYERS.contains(violation.rule()) && owners.size() == 1 ? owners.get(0) : null);
    }

    /**
     * Those that a solution which accepts the board is said to miss. With a fixed starter, a board with two winners
     * always breaks a second rule as well. Accepting it does not show that the second rule is missing.
     */
    static List<Cause> blamed(List<Cause> causes) {
        List<Cause> bothWon =
                causes.stream().filter(cause -> cause.rule == Rule.BOTH_WON).toList();
        return bothWon.isEmpty() ? causes : bothWon;
    }

    static String listed(List<Cause> causes) {
        return causes.stream().map(Cause::toString).collect(Collectors.joining(" and "));
    }

    @Override
    public String toString() {
        String how = rule == Rule.TURN_COUNT ? " has too many stones" : " has the line";
        return rule.code() + (player == null ? "" : " when " + player + how);
    }
}
