package kinarow;

import java.util.List;

/** A broken rule, the cells at fault, and a sentence that a player can check on the board. */
public record Violation(Rule rule, List<Cell> cells, String message) {
    public Violation {
        cells = List.copyOf(cells);
    }
}
