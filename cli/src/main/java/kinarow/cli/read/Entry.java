package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;

/** What a stretch of a file turned out to be. Every line but a header is in one of these. Lines count from 1. */
public interface Entry {
    long first();

    long last();

    void passTo(Decoder decoder);

    /** Roughly how many bytes it holds. */
    default int weight() {
        return 128;
    }

    /** This entry with its values for the {@link ExtraFields}. */
    default Entry with(List<String> values) {
        return this;
    }

    /** What becomes of text that is no record. */
    enum Role {
        /** A field or a JSON value, which is then malformed. */
        VALUE,
        /** A whole line, which the {@link SkipRule} may let pass. */
        LINE,
        /** Only spaces and separators, which are then an empty line. */
        BLANK
    }

    /** A record, as UTF-8 text. */
    @SuppressWarnings("ArrayRecordComponent") // A view of a chunk's bytes; never compared.
    record Text(long first, long last, byte[] bytes, int from, int to, Role role, List<String> extras)
            implements Entry {
        static Text of(long first, long last, String text, Role role) {
            byte[] bytes = text.getBytes(UTF_8);
            return new Text(first, last, bytes, 0, bytes.length, role, List.of());
        }

        @Override
        public void passTo(Decoder decoder) {
            decoder.text(this);
        }

        @Override
        public int weight() {
            int weight = 64 + to - from;
            for (String value : extras) {
                weight += 48 + value.length();
            }
            return weight;
        }

        @Override
        public Text with(List<String> values) {
            return new Text(first, last, bytes, from, to, role, values);
        }

        @Override
        public String toString() {
            return new String(bytes, from, to - from, UTF_8);
        }
    }

    /** A JSON array that is either one record or a list of them. */
    record Array(long first, long last, Text whole, List<Text> members) implements Entry {
        @Override
        public void passTo(Decoder decoder) {
            decoder.array(whole, members);
        }

        @Override
        public int weight() {
            return 2 * whole.weight() + 64 * members.size();
        }

        @Override
        public Array with(List<String> values) {
            return new Array(
                    first,
                    last,
                    whole.with(values),
                    members.stream().map(member -> member.with(values)).toList());
        }
    }

    /** A game from a file that gives its own rules and cells. */
    record Played(long first, long last, Game game, List<Cell> moves) implements Entry {
        @Override
        public void passTo(Decoder decoder) {
            decoder.game(Text.of(first, last, "", Role.VALUE), game, moves);
        }

        @Override
        public int weight() {
            return 128 + 32 * moves.size();
        }
    }

    /** A record that is malformed before its cells are even looked at. */
    record Damaged(long first, long last, String reason) implements Entry {
        @Override
        public void passTo(Decoder decoder) {
            decoder.sink.malformed(first, last, reason);
        }
    }

    /** Lines that are passed over. */
    record Skipped(long first, long last) implements Entry {
        @Override
        public void passTo(Decoder decoder) {
            decoder.skip(this);
        }
    }
}
