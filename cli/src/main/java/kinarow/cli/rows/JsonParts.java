package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import kinarow.wording.Quote;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;

/** The elements of an array or the members of an object, as they are read. They are held as one text until taken. */
final class JsonParts {
    private static final int MOST_ROWS_OF_BOARD = 100;
    private static final int LONGEST_BOARD = 1 << 17;

    /** {@code place} is its name or its index. */
    record Part(long line, JsonPointer place, String text) {}

    /** A part that ends at an offset of the text. A string has its value too, and a member its name. */
    private record Held(
            long line,
            int end,
            @Nullable String name,
            @Nullable String string) {}

    final boolean isObject;
    private final Json.Source source;
    private final StringBuilder json = new StringBuilder(128).append('[');
    private final List<Held> held = new ArrayList<>();
    private int taken;
    private boolean hasOutgrownBoard;

    /** The parser is at the start of the array or object. */
    JsonParts(Json.Source source) {
        this.source = source;
        isObject = source.parser().isExpectedStartObjectToken();
    }

    /** Says whether there was another. */
    boolean readNext() {
        JsonParser parser = source.parser();
        if (parser.nextToken().isStructEnd()) {
            return false;
        }
        String name = null;
        if (isObject) {
            name = parser.currentName();
            parser.nextToken();
        }
        long line = source.line().getAsLong();
        String string = parser.currentToken() == JsonToken.VALUE_STRING ? parser.getString() : null;
        append(parser);
        held.add(new Held(line, json.length(), name, string));
        json.append(',');
        return true;
    }

    /**
     * Adds the current value as compact JSON, and leaves the parser at its last token. Jackson's
     * {@code copyCurrentStructure} would parse and respell each number, which slows an audit of JSON Lines by a tenth.
     */
    private void append(JsonParser parser) {
        int depth = 0;
        boolean isFirst = true;
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (!isFirst && !token.isStructEnd()) {
                json.append(',');
            }
            if (token == JsonToken.PROPERTY_NAME) {
                Quote.appendJson(json, parser.currentName()).append(':');
            } else if (token == JsonToken.VALUE_STRING) {
                Quote.appendJson(json, parser.getString());
            } else {
                json.append(parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
            }
            isFirst = token.isStructStart() || token == JsonToken.PROPERTY_NAME;
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (depth == 0) {
                return;
            }
        }
    }

    /** True once, when they first are more than the rows of any board. */
    boolean haveOutgrownBoard() {
        boolean isFirstTime = !hasOutgrownBoard && (held.size() > MOST_ROWS_OF_BOARD || json.length() > LONGEST_BOARD);
        hasOutgrownBoard |= isFirstTime;
        return isFirstTime;
    }

    String asArray() {
        return json.substring(0, Math.max(1, json.length() - 1)) + "]";
    }

    List<Part> first(int most) {
        List<Part> parts = new ArrayList<>();
        int start = 1;
        for (Held part : held.subList(0, Math.min(most, held.size()))) {
            String name = part.name != null ? part.name : String.valueOf(taken + parts.size());
            String text = part.string != null ? part.string : json.substring(start, part.end);
            parts.add(new Part(part.line, JsonPointer.empty().appendProperty(name), text));
            start = part.end + 1;
        }
        return parts;
    }

    /** Hands over those that are held, which then no longer count towards the limit of a record. */
    List<Part> take() {
        List<Part> parts = first(held.size());
        taken += held.size();
        held.clear();
        json.setLength(1);
        source.startRecord().run();
        return parts;
    }
}
