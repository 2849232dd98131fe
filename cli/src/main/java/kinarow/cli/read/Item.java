package kinarow.cli.read;

import java.util.List;

/**
 * A record that has been found in a file but not yet read as a board.
 *
 * @param value a board's text, a list of its cells or rows, a {@link Problem} or a {@link Group}
 */
record Item(long first, long last, Object value) {
    /** The record is malformed before its cells are even looked at. */
    record Problem(String reason) {}

    /** A JSON array that is either one board or a list of boards. */
    record Group(List<Item> members, int weight) {}

    /** Roughly how many bytes it holds. */
    int weight() {
        return 48 + weightOf(value);
    }

    private static int weightOf(Object value) {
        // Classes come first, because asking for an interface that is not there is slow.
        if (value instanceof String text) {
            return text.length();
        } else if (value instanceof CellList cells) {
            return cells.weight();
        } else if (value instanceof List<?> items) {
            return items.stream().mapToInt(item -> 48 + weightOf(item)).sum();
        } else if (value instanceof Group group) {
            return group.weight();
        }
        return 100;
    }
}
