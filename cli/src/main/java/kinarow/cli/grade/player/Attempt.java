package kinarow.cli.grade.player;

import kinarow.Cell;
import kinarow.cli.grade.Fault.Kind;

/** A bot's reply, read as a move. */
public sealed interface Attempt {
    record Legal(Cell move) implements Attempt {}

    /**
     * No legal move.
     *
     * @param conduct what it did instead, such as {@code it timed out after 2 s}
     */
    record Forfeit(Kind kind, String conduct) implements Attempt {}
}
