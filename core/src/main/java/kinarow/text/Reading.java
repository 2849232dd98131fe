package kinarow.text;

import kinarow.Board;

/**
 * A board, and how its text was understood.
 *
 * @param symbols the symbols that the text used, and the usual ones for those that it had no need of
 */
public record Reading(Board board, Symbols symbols, Form form) {
    /** How much the text says about which cell is where. */
    public enum Form {
        /** One run of cells, in any order. */
        FLAT,
        /** Rows, which may have been listed from the bottom. */
        ROWS,
        /** A picture with labels, which is taken as drawn. */
        LABELLED
    }
}
