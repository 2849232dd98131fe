package kinarow.cli.rows;

import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JsonPointer;

/**
 * A row of JSON, while its other keys are looked for.
 *
 * @param place where the key holds many records, this one's name or index
 */
record JsonRow(long line, JsonPointer place, Map<String, String> fields) {
    static JsonRow of(long line, JsonPointer place, String key, String value) {
        return new JsonRow(line, place, new HashMap<>(Map.of(key, value)));
    }

    static JsonRow of(long line, String key, String value) {
        return of(line, JsonPointer.empty(), key, value);
    }
}
