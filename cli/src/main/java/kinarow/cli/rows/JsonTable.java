package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/**
 * The rows of an object that describes a table, as pandas' orients {@code split} and {@code table} do. They are the
 * elements of its {@code data}: objects, or arrays that its {@code columns} name.
 */
public record JsonTable() implements Json.Rows {
    /** Whether a document with these keys is such a table. */
    public static boolean fits(List<String> keys) {
        return keys.contains("data") && (keys.contains("columns") || keys.contains("schema"));
    }

    @Override
    public void read(Json.Source source) {
        JsonParser parser = source.parser();
        if (!parser.isExpectedStartObjectToken()) {
            parser.skipChildren();
            return;
        }
        List<String> columns = new ArrayList<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            boolean isList = parser.nextToken() == JsonToken.START_ARRAY;
            while (isList && parser.nextToken() != JsonToken.END_ARRAY) {
                long line = source.line().getAsLong();
                JsonNode element = parser.readValueAsTree();
                if (key.equals("data")) {
                    source.add(line, fields(element, columns));
                } else if (key.equals("columns") && columns.size() < Text.MOST_COLUMNS) {
                    columns.add(Json.text(element));
                }
                source.startRecord().run();
            }
            parser.skipChildren();
        }
    }

    private static Map<String, String> fields(JsonNode row, List<String> columns) {
        Map<String, String> fields =
                Json.fields(row, at -> row.size() == columns.size() ? columns.get(at) : String.valueOf(at + 1));
        return fields.isEmpty() ? Map.of("value", Json.text(row)) : fields;
    }
}
