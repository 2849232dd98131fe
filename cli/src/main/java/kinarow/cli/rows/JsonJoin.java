package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Joins the rows inside one object with its other keys, such as a label. A row that lacks one waits for the end of the
 * object, since it may come later.
 */
final class JsonJoin {
    private static final int MOST_WAITING = 8 << 20;

    private final List<String> keys;
    private final Consumer<JsonRow> rows;
    private final Map<String, JsonNode> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<JsonRow> waiting = new ArrayList<>();
    private long weight;

    JsonJoin(List<String> keys, Consumer<JsonRow> rows) {
        this.keys = keys;
        this.rows = rows;
    }

    void put(String key, JsonNode value) {
        values.put(key, value);
    }

    void add(JsonRow row) {
        complete(row);
        if (row.fields().size() == keys.size() && waiting.isEmpty()) {
            rows.accept(row);
            return;
        }
        waiting.add(row);
        weight += 50 + row.fields().toString().length();
        if (weight > MOST_WAITING) {
            throw new Failure(row.line(), "the records that wait for a key are past the limit of 8 MiB");
        }
    }

    void end() {
        for (JsonRow row : waiting) {
            complete(row);
            rows.accept(row);
        }
    }

    private void complete(JsonRow row) {
        if (values.isEmpty()) {
            return;
        }
        for (String key : keys) {
            JsonNode member = values.getOrDefault(key, MissingNode.getInstance());
            JsonNode own = member.isContainer() ? member.at(row.place()) : member;
            if (!own.isMissingNode()) {
                row.fields().putIfAbsent(key, Json.text(own));
            }
        }
    }
}
