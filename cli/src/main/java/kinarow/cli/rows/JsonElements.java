package kinarow.cli.rows;

import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/**
 * The rows of JSON whose records have no one key. An object's fields are its members; an array's are its elements, and
 * itself as {@code value}.
 */
public enum JsonElements implements Json.Rows {
    /** Each member of the object at the top is a row, with its name as {@code key}. */
    OF_OBJECT,
    /** Each element of an array at the top is a row, and so is any other value there. */
    OF_ARRAYS,
    /** Each value at the top is a row. */
    WHOLE;

    @Override
    public void read(Json.Source source) {
        JsonParser parser = source.parser();
        if (this == OF_ARRAYS && parser.isExpectedStartArrayToken()) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                add(source, Map.of());
            }
        } else if (this == OF_OBJECT && parser.isExpectedStartObjectToken()) {
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                add(source, Map.of("key", name));
            }
        } else {
            add(source, Map.of());
        }
    }

    private void add(Json.Source source, Map<String, String> more) {
        long line = source.line().getAsLong();
        JsonNode value = source.parser().readValueAsTree();
        Map<String, String> fields = new LinkedHashMap<>(more);
        fields.putAll(Json.fields(value, at -> String.valueOf(at + 1)));
        if (this == OF_OBJECT && value.isObject()) {
            // pandas writes a column as an object of numbered rows. Those are no fields.
            fields.keySet().removeIf(name -> name.matches("\\d+"));
        }
        if (!value.isObject() || fields.isEmpty()) {
            fields.put("value", Json.text(value));
        }
        source.add(line, fields);
    }
}
