package kinarow.cli.read;

import java.util.function.Consumer;

/** A file whose layout is known, and which can be cut into chunks of records. */
public interface Source {
    /** Some records, and roughly how many bytes they hold. Reading them has no side effects, so it may be repeated, and done on any thread. */
    record Chunk(int weight, Consumer<Decoder> records) {
        public void read(Decoder decoder) {
            records.accept(decoder);
        }
    }

    /** The layout in words. */
    String describe();

    /** How many lines come before the data. */
    int skipped();

    /** Hands over the whole file, in order, in chunks of about that weight. */
    void cut(int weight, Consumer<Chunk> consumer);

    /** Whether each record must be answered as it arrives, with no looking ahead. */
    default boolean isLive() {
        return false;
    }

    /** Whether every record has lines of its own, so that it can be left out of a copy. */
    default boolean canBeFiltered() {
        return true;
    }

    /** Whether the file itself says which cell is where, so that no order applies. */
    default boolean placesCells() {
        return false;
    }
}
