package kinarow.cli.read;

import java.util.List;
import java.util.regex.Pattern;

/** What a file's records are: boards, or lists of moves. Either is made of items, which are cells or moves. */
public interface RecordKind {
    /** {@code board} or {@code game}. */
    String noun();

    /** The name of the column, or the JSON key, that holds the record unless the user names another. */
    String key();

    /** Whether the text is a record all by itself. */
    boolean isRecord(String text);

    /** Whether a field is one item, or blank. */
    boolean isItem(String field);

    /** Whether the line's commas are inside items, so that they are no table's. */
    default boolean hasCommasInItems(String line) {
        return false;
    }

    /** How many items a record can have, the fewest first; empty if it can have any number. */
    List<Integer> lengths();

    /** Matches each item of the records that were counted. */
    Pattern items(ConventionCounts counts);

    Decoder decoder(Layout layout, Sink sink);
}
