package kinarow.text;

import kinarow.Board;

/**
 * A board, and how its text was understood.
 *
 * @param symbols the symbols that the text used
 * @param showsOrder whether the text laid out its rows; an array or a flat run leaves their order to convention
 */
public record Reading(Board board, Symbols symbols, boolean showsOrder) {}
