package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import kinarow.Board;
import kinarow.cli.io.Failure;
import kinarow.cli.scan.Limits;
import kinarow.internal.Quote;
import kinarow.text.BoardReader;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Finds the records in a stream of JSON: each value at the top, each element of an array there, and one key at any depth. */
final class JsonWalker implements AutoCloseable {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.RECORD)
                    .maxNumberLength(Limits.RECORD)
                    .maxNameLength(Limits.RECORD)
                    .build())
            .build();

    private static final @Nullable String[] NO_VALUES = {};

    private final JsonParser parser;
    private final Resemblance resemblance;
    private final ReadOptions options;
    private final String key;
    private final LongSupplier line;
    private final JsonExtras entries;

    /** The value that is being copied, without its spaces. */
    private final StringBuilder text = new StringBuilder();

    /** A value under another key, in an object that has had no record so far. */
    private final StringBuilder other = new StringBuilder();

    /** Why the object that has just ended, which has no record, seems meant to have one; null if it does not. */
    private @Nullable String suspicion;

    JsonWalker(JsonParser parser, Layout layout, LongSupplier line, Entries entries) {
        options = layout.options();
        resemblance = layout.skips().resemblance();
        this.parser = parser;

        this.line = line;
        this.entries = new JsonExtras(options.extras(), entries);
        key = options.key();
    }

    static String describeKey(ReadOptions options) {
        return ", records bare or under the key " + Quote.of(options.key());
    }

    /** Walks the next value at the top level, if there is one. */
    boolean next() {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.START_OBJECT) {
            record();
        } else if (token != null) {
            value(true);
        }
        entries.release();
        return token != null;
    }

    void all() {
        while (next()) {
            // Each turn hands over the records of one value.
        }
    }

    long bytesRead() {
        return parser.currentLocation().getByteOffset();
    }

    @Override
    public void close() {
        parser.close();
    }

    /** An object that must have the key somewhere in it. */
    private void record() {
        long at = line.getAsLong();
        long before = entries.count();
        search();
        if (entries.count() == before) {
            entries.addDamaged(at, noKey());
        }
        if (parser.streamReadContext().getNestingDepth() <= 1) {
            entries.release();
        }
    }

    private String noKey() {
        return "found no array or string under a key " + Quote.of(key);
    }

    /**
     * Looks for the key inside the object or array that has just opened. An object under it, such as a schema, is no
     * record. Returns the values of the extra fields in there that no record has a claim to.
     */
    private @Nullable String[] search() {
        int count = options.extras().names().size();
        @Nullable String[] values = count == 0 ? NO_VALUES : new String[count];
        long before = entries.count();
        boolean isNested = parser.streamReadContext().getNestingDepth() > 1;
        Siblings siblings = new Siblings();
        String own = null;
        for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
            String name = token == JsonToken.PROPERTY_NAME ? parser.currentName() : null;
            JsonToken value = name == null ? token : parser.nextToken();
            int extra = name == null || value == JsonToken.START_OBJECT
                    ? -1
                    : options.extras().indexOf(name);
            other.setLength(name == null ? other.length() : 0);
            if (extra >= 0) {
                values[extra] = value == JsonToken.START_ARRAY ? copyOfArray() : parser.getString();
            } else if (key.equalsIgnoreCase(name) && value != JsonToken.START_OBJECT) {
                value(options.field() != null);
            } else if (value.isStructStart()) {
                @Nullable String[] inner = siblings.searchNext();
                own = suspicion != null ? suspicion : own;
                for (int i = 0; i < inner.length; i++) {
                    values[i] = values[i] == null ? inner[i] : values[i];
                }
            } else if (isNested && entries.count() == before && other.length() < BoardReader.MAX_TEXT) {
                String quote = name == null && value == JsonToken.VALUE_STRING ? "\"" : "";
                other.append(quote).append(parser.getString()).append(quote).append(name == null ? "," : "");
            }
            if (name != null && !other.isEmpty() && resemblance.testWhole(other.toString())) {
                own = noKey() + ", but one like it under " + Quote.of(name);
            }
        }
        suspicion = entries.count() == before ? own : null;
        if (count == 0 || entries.count() == before) {
            return values;
        }
        entries.offer(before, values);
        return NO_VALUES;
    }

    /** The objects in one array. Beside one with a record, one that only has something like it is malformed. */
    private final class Siblings {
        private static final int MOST_WAITING = 10_000;
        private final List<Entry.Damaged> waiting = new ArrayList<>();
        private boolean haveRecords;

        @Nullable
        String[] searchNext() {
            boolean isElement = parser.currentToken() == JsonToken.START_OBJECT
                    && parser.streamReadContext().getParent().inArray();
            long at = isElement ? line.getAsLong() : 0;
            long before = entries.count();
            @Nullable String[] values = search();
            haveRecords |= isElement && entries.count() > before;
            if (isElement && suspicion != null && waiting.size() < MOST_WAITING) {
                waiting.add(new Entry.Damaged(at, at, suspicion));
            }
            if (haveRecords) {
                waiting.forEach(damaged -> entries.addDamaged(damaged.first(), damaged.reason()));
                waiting.clear();
            }
            return values;
        }
    }

    private String copyOfArray() {
        text.setLength(0);
        copy(null);
        return text.toString();
    }

    private void value(boolean mayBeList) {
        long at = line.getAsLong();
        text.setLength(0);
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            entries.add(valueAt(at, parser.getString()));
        } else if (parser.currentToken() != JsonToken.START_ARRAY) {
            entries.addDamaged(at, "found " + Quote.of(parser.getString()) + ", but expected an array or a string");
        } else if (mayBeList) {
            recordOrList(at);
        } else {
            entries.add(valueAt(at, copyOfArray()));
        }
    }

    private static Entry.Text valueAt(long line, String text) {
        return Entry.Text.of(line, line, text, Entry.Role.VALUE);
    }

    /** Holds an array's elements until it ends, or has an object in it, or grows too long to be one board. */
    private void recordOrList(long at) {
        Elements held = new Elements();
        boolean isList = false;
        text.append('[');
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token.isScalarValue() && !held.mayBeRecords && held.count > 3 * Board.MAX_SIDE * Board.MAX_SIDE) {
                throw new Failure(at, "this array is past the limit of a 100x100 board");
            } else if (isList || text.length() > BoardReader.MAX_TEXT / 4) {
                isList = true;
                held.take().forEach(entries::add);
                text.setLength(0);
            }
            long start = line.getAsLong();
            int from = text.length();
            if (copy(held)) {
                isList = true;
            } else {
                held.add(
                        start,
                        from,
                        token == JsonToken.START_ARRAY || (token != JsonToken.VALUE_NULL && text.length() - from > 3));
            }
            text.append(',');
        }
        if (isList) {
            held.take().forEach(entries::add);
        } else {
            List<Entry.Text> members = held.mayBeRecords ? held.take() : List.of();
            text.setLength(Math.max(1, text.length() - 1));
            entries.add(new Entry.Array(at, at, valueAt(at, text.append(']').toString()), members));
        }
    }

    /** The elements of an array, as their lines and their places in the text. Cells never become objects. */
    private final class Elements {
        private long[] marks = new long[48];
        private int count;
        boolean mayBeRecords;

        void add(long at, int from, boolean mayBeRecord) {
            marks = count == marks.length ? Arrays.copyOf(marks, 2 * count) : marks;
            marks[count++] = at;
            marks[count++] = from;
            marks[count++] = text.length();
            mayBeRecords |= mayBeRecord;
        }

        List<Entry.Text> take() {
            List<Entry.Text> members = new ArrayList<>();
            for (int i = 0; i < count; i += 3) {
                members.add(valueAt(marks[i], text.substring((int) marks[i + 1], (int) marks[i + 2])));
            }
            count = 0;
            return members;
        }
    }

    /** Appends the value that has just started. Among a list's elements, objects are records instead; it says if there were any. */
    private boolean copy(@Nullable Elements list) {
        boolean hasRecords = false;
        int depth = 0;
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (token == JsonToken.END_ARRAY) {
                text.setLength(Math.max(
                        0, text.length() - (!text.isEmpty() && text.charAt(text.length() - 1) == ',' ? 1 : 0)));
                text.append(']');
                depth--;
            } else if (token == JsonToken.START_ARRAY) {
                text.append('[');
                depth++;
                continue;
            } else if (token == JsonToken.START_OBJECT && list != null) {
                list.take().forEach(entries::add);
                record();
                text.setLength(0);
                hasRecords = true;
            } else if (token == JsonToken.START_OBJECT) {
                parser.skipChildren();
                text.append("'{...}'");
            } else if (token == JsonToken.VALUE_STRING) {
                appendQuoted(text, parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
            } else if (parser.getStringLength() == 1) {
                text.append(parser.getStringCharacters()[parser.getStringOffset()]);
            } else {
                text.append(parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
            }
            if (text.length() > Limits.RECORD) {
                throw new Failure(line.getAsLong(), "this array is past the limit of 4 MiB");
            } else if (depth == 0) {
                return hasRecords;
            }
            text.append(',');
        }
    }

    /** An empty string becomes a space, so that every cell takes up the same room. */
    static void appendQuoted(StringBuilder text, char[] string, int offset, int length) {
        text.append(length == 0 ? "\" " : "\"");
        for (int at = offset; at < offset + length; at++) {
            if (string[at] == '"' || string[at] == '\\') {
                text.append('\\');
            }
            text.append(string[at]);
        }
        text.append('"');
    }
}
