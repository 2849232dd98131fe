package kinarow.cli.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import kinarow.Board;
import kinarow.cli.io.Failure;
import kinarow.text.Quote;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Finds the boards in a stream of JSON: bare arrays and strings, and the values of one key at any depth. */
final class JsonWalker implements AutoCloseable {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.RECORD)
                    .build())
            .build();

    private static final int MOST_CELLS = Board.MAX_SIDE * Board.MAX_SIDE;

    private final JsonParser parser;
    private final String key;
    private final boolean keyMayHoldList;
    private final LongSupplier line;
    private final Consumer<Item> found;
    private int weight;

    JsonWalker(JsonParser parser, ReadOptions options, LongSupplier line, Consumer<Item> found) {
        this.parser = parser;
        this.line = line;
        this.found = found;
        key = key(options);
        keyMayHoldList = options.field() != null;
    }

    static String describeKey(ReadOptions options) {
        return ", boards bare or under the key " + Quote.of(key(options));
    }

    static String noBoard(ReadOptions options) {
        return "found no key " + Quote.of(key(options)) + "; --field NAME names another";
    }

    private static String key(ReadOptions options) {
        return options.field() == null ? "board" : options.field();
    }

    static String reason(JacksonException e) {
        String cause = String.valueOf(e.getOriginalMessage());
        if (e.getCause() instanceof IOException io) {
            return Input.reason(io);
        } else if (e instanceof StreamConstraintsException) {
            return cause.contains("nesting")
                    ? "the JSON is nested past the limit of " + Limits.NESTING + " levels"
                    : "a JSON key, number or string is past the limit on its length";
        } else if (isCutOff(e)) {
            return "the JSON is cut off";
        }
        String place =
                e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
        return "not JSON" + place + ": "
                + Quote.shortened(cause.replaceFirst("(?s)( \\(for |: was ex|: ex).*", ""), 100);
    }

    static boolean isCutOff(JacksonException e) {
        return e instanceof UnexpectedEndOfInputException
                || String.valueOf(e.getOriginalMessage()).startsWith("Unexpected end-of-input");
    }

    /** Walks the next value at the top level, if there is one. */
    boolean next() {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.START_OBJECT) {
            search();
        } else if (token != null) {
            candidate(token, true);
        }
        return token != null;
    }

    void all() {
        while (next()) {
            // Each turn hands over the boards of one value.
        }
    }

    long bytesRead() {
        return parser.currentLocation().getByteOffset();
    }

    @Override
    public void close() {
        parser.close();
    }

    /** Looks for the key inside the object or array that has just opened. */
    private void search() {
        for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
            if (token == JsonToken.PROPERTY_NAME && key.equalsIgnoreCase(parser.currentName())) {
                candidate(parser.nextToken(), keyMayHoldList);
            } else if (token.isStructStart()) {
                search();
            }
        }
    }

    private void candidate(JsonToken token, boolean mayBeList) {
        long at = line.getAsLong();
        weight = 0;
        Object value;
        if (token == JsonToken.START_ARRAY) {
            CellList cells = leadingCells();
            if (mayBeList && parser.currentToken() != JsonToken.END_ARRAY) {
                boardOrList(at, cells);
                return;
            }
            value = restOfArray(cells, false);
        } else if (token == JsonToken.VALUE_STRING) {
            value = parser.getString();
        } else {
            String kind = token == JsonToken.START_OBJECT ? "an object" : Quote.of(parser.getString());
            value = new Item.Problem("found " + kind + ", but a board is an array or a string (see --field)");
            parser.skipChildren();
        }
        found.accept(new Item(at, at, value == null ? "" : value));
    }

    /** Holds an array's members until it ends, or has objects in it, or grows too long to be one board. */
    private void boardOrList(long at, CellList cells) {
        List<Item> members = new ArrayList<>();
        cells.forEach(cell -> members.add(new Item(at, at, cell)));
        boolean isList = false;
        int held = 0;
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            long start = line.getAsLong();
            weight = 0;
            Object value = value(token, true);
            held += weight;
            isList |= value == null || members.size() >= MOST_CELLS || held > Limits.RECORD / 2;
            if (value != null) {
                members.add(new Item(start, start, value));
            }
            if (isList) {
                members.forEach(found);
                members.clear();
            }
        }
        if (!isList) {
            found.accept(new Item(at, at, new Item.Group(members, held)));
        }
    }

    /** A string or nested lists of them; null for what has objects in it, which are searched instead. */
    private @Nullable Object value(JsonToken token, boolean searchObjects) {
        if (token == JsonToken.START_ARRAY) {
            return restOfArray(leadingCells(), searchObjects);
        } else if (token != JsonToken.START_OBJECT) {
            weigh(48 + parser.getStringLength());
            return parser.getString();
        } else if (searchObjects) {
            search();
            return null;
        }
        parser.skipChildren();
        weigh(48);
        return "{...}";
    }

    /** Reads an array's items for as long as they are short enough to be cells. */
    private CellList leadingCells() {
        CellList cells = new CellList(48);
        for (JsonToken token = parser.nextToken(); token.isScalarValue(); token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING && parser.getStringLength() > 1) {
                break;
            } else if (cells.size() == MOST_CELLS) {
                throw tooLarge();
            }
            cells.put(cells.size(), parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
        }
        weigh(48 + cells.weight());
        return cells;
    }

    private @Nullable Object restOfArray(CellList cells, boolean searchObjects) {
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return cells;
        }
        List<Object> values = new ArrayList<>(cells);
        boolean hasObjects = false;
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            Object value = value(token, searchObjects);
            hasObjects |= value == null;
            if (value != null && !hasObjects) {
                values.add(value);
            }
        }
        return hasObjects ? null : values;
    }

    private void weigh(int bytes) {
        weight += bytes;
        if (weight > Limits.RECORD) {
            throw tooLarge();
        }
    }

    private Failure tooLarge() {
        return new Failure(line.getAsLong(), "this array is past the limit of a 100x100 board");
    }
}
