package kinarow.cli.read;

import java.io.InputStream;
import java.util.function.Consumer;

/** One way that a file may be laid out. */
public interface Format {
    /** Some entries, and roughly how many bytes they hold. They may be read on any thread. */
    record Chunk(int weight, Consumer<Entries> entries) {}

    /** The layout in words. */
    String describe();

    /** Hands over a whole file, in order, in chunks of about that weight. */
    void cut(InputStream file, int weight, Consumer<Chunk> consumer);

    /** Whether every record has lines of its own, so that it can be left out of a copy. */
    default boolean canBeFiltered() {
        return true;
    }

    /** Whether it can hold only games, so that no option need say so. */
    default boolean holdsGames() {
        return false;
    }

    /** Whether the file itself says which cell is where, so that no order applies. */
    default boolean placesCells() {
        return false;
    }

    /** Whether each cell is a field, so that one written unlike the file's other empty cells is a missing value. */
    default boolean hasCellColumns() {
        return false;
    }
}
