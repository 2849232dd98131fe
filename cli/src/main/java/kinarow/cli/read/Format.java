package kinarow.cli.read;

import java.util.function.Consumer;
import kinarow.cli.scan.LineCutter;

/** One way to cut a file into records. */
public interface Format {
    /** Some entries, and roughly how many bytes they hold. They may be read on any thread. */
    record Chunk(int weight, Consumer<Entries> entries) {}

    String describe(ReadOptions options);

    /** Hands over the rest of a file, in order. */
    void cut(LineCutter lines, Layout layout, Consumer<Chunk> consumer);

    default int headerLines() {
        return 0;
    }

    /** Whether every record has lines of its own, so that it can be left out of a copy. */
    default boolean canBeFiltered() {
        return true;
    }

    /** Whether the file itself says which cell is where, so that no order applies. */
    default boolean placesCells() {
        return false;
    }

    /** Whether each cell or move is a field, so that a blank one may be a missing value. */
    default boolean hasItemColumns() {
        return false;
    }

    /** Whether each record says which game it is of. */
    default boolean namesGames() {
        return false;
    }
}
