package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kinarow.Cell;
import kinarow.Size;

/** What a stretch of a file turned out to be. Every line but a header is in one of these. Lines count from 1. */
public sealed interface Entry {
    /**
     * A record, as UTF-8 text for the board reader.
     *
     * @param isBlank whether it is only spaces and separators, which are a record only where empty cells are blank
     * @param extras its values for the {@link ExtraFields}
     */
    @SuppressWarnings("ArrayRecordComponent") // A view of a chunk's bytes; never compared.
    record Text(long first, long last, byte[] bytes, int from, int to, boolean isBlank, List<String> extras)
            implements Entry {
        Text(long first, long last, byte[] bytes, int from, int to, boolean isBlank) {
            this(first, last, bytes, from, to, isBlank, List.of());
        }

        static Text of(long first, long last, String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return new Text(first, last, bytes, 0, bytes.length, false);
        }

        Text with(List<String> values) {
            return new Text(first, last, bytes, from, to, isBlank, values);
        }

        @Override
        public String toString() {
            return new String(bytes, from, to - from, UTF_8);
        }
    }

    /** A JSON array that is either one board or a list of boards. */
    record Array(Text whole, List<Text> members) implements Entry {}

    /** A game from a file that gives its own board and cells. */
    record Played(long first, long last, Size size, List<Cell> moves) implements Entry {}

    /** A record that is malformed before its cells are even looked at. */
    record Damaged(long first, long last, String reason) implements Entry {}

    /** Lines that cannot be records: empty lines, comments and titles. */
    record Skipped(long lines) implements Entry {}

    /** Roughly how many bytes it holds. */
    default int weight() {
        if (this instanceof Array array) {
            return 2 * array.whole.weight() + 64 * array.members.size();
        }
        int weight = this instanceof Played played ? 128 + 32 * played.moves.size() : 128;
        if (this instanceof Text text) {
            weight = 64 + text.to - text.from;
            for (String value : text.extras) {
                weight += 48 + value.length();
            }
        }
        return weight;
    }
}
