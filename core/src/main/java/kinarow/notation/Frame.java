package kinarow.notation;

import java.util.List;

/**
 * The rows of a board with everything around them taken off.
 *
 * @param columns how many columns have labels, or 0
 */
record Frame(List<Span> rows, boolean labelled, int columns) {
    static Frame bare(List<Span> rows) {
        return new Frame(rows, false, 0);
    }
}
