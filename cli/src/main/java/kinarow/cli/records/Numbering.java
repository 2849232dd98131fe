package kinarow.cli.records;

import kinarow.text.MoveReader.Base;

/**
 * How a file writes its moves as numbers.
 *
 * @param base {@link Base#OPEN} if each record must show its own, and {@link Base#NONE} to take either
 * @param isOneNumberEach whether a move is one number, so that two numbers are two moves and no pair
 */
public record Numbering(Base base, boolean isOneNumberEach) {
    /** For a move on its own, and while a layout is only being tried. */
    public static final Numbering ANY = new Numbering(Base.NONE, false);
}
