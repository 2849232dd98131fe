package kinarow;

import java.util.List;

/**
 * A broken rule, the cells at fault, and a sentence that a player can check on the board.
 *
 * @param refutations for {@link Rule#NO_MOVE_ORDER} under gravity, one for each player whose numbers of stones let them
 *     have started, unless it is too long; otherwise empty
 */
public record Violation(Rule rule, List<Cell> cells, String message, List<Refutation> refutations) {
    public Violation {
        cells = List.copyOf(cells);
        refutations = List.copyOf(refutations);
    }

    Violation(Rule rule, List<Cell> cells, String message) {
        this(rule, cells, message, List.of());
    }
}
