package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The rows of JSON whose records are under one key, at any depth.
 *
 * @param keys that key, and then the others that a row needs, each taken from the nearest object around it that has one
 */
public record JsonKey(List<String> keys, Predicate<String> isRecord) implements Json.Rows {
    /** The name that a row has instead of the key, where that is missing, and where it has two values. */
    private static final String NO_KEY = "";

    private static final String TWO_KEYS = "\0";

    /** What a value has: the key among its own members, records further in, or neither. */
    private enum Holds {
        KEY,
        RECORDS,
        NOTHING
    }

    public static boolean hasKeyTwice(Row row) {
        return row.names().contains(TWO_KEYS);
    }

    @Override
    public Json.Rows expecting(Predicate<String> isExpected) {
        return new JsonKey(keys, isExpected.or(isRecord));
    }

    @Override
    public void read(Json.Source source) {
        Consumer<JsonRow> rows = row -> source.add(row.line(), row.fields());
        if (source.parser().isExpectedStartArrayToken()) {
            array(source, true, rows);
            return;
        }
        JsonRow bare = bare(source);
        Holds holds = value(source, rows);
        if (holds == Holds.NOTHING) {
            rows.accept(bare);
        }
    }

    /** The row of the current value, if it turns out to be meant as a record and to have none inside. */
    private JsonRow bare(Json.Source source) {
        long line = source.line().getAsLong();
        return source.parser().currentToken() == JsonToken.VALUE_STRING
                ? JsonRow.of(line, keys.get(0), source.parser().getString())
                : JsonRow.of(line, NO_KEY, "");
    }

    private Holds value(Json.Source source, Consumer<JsonRow> rows) {
        source.startRecord().run();
        if (source.parser().isExpectedStartArrayToken()) {
            return array(source, false, rows);
        }
        return source.parser().isExpectedStartObjectToken() ? new Members(source, rows).read() : Holds.NOTHING;
    }

    /** Whatever stands in a list beside an object that has the key is meant as a record too. */
    private Holds array(Json.Source source, boolean isList, Consumer<JsonRow> rows) {
        List<JsonRow> beside = new ArrayList<>();
        Holds holds = Holds.NOTHING;
        while (source.parser().nextToken() != JsonToken.END_ARRAY) {
            JsonRow bare = bare(source);
            Holds element = value(source, rows);
            if (element != Holds.NOTHING) {
                holds = Holds.RECORDS;
            } else if (beside.size() < Text.MOST_COLUMNS) {
                beside.add(bare);
            }
            isList |= element == Holds.KEY;
            if (isList) {
                beside.forEach(rows);
                beside.clear();
            }
        }
        return holds;
    }

    /** One object, as it is read. */
    private final class Members {
        private final Json.Source source;
        private final JsonJoin join;
        private Holds holds = Holds.NOTHING;
        private @Nullable JsonSiblings siblings;

        /** The object's own record is held back, since the key may come again. */
        private @Nullable JsonRow own;

        Members(Json.Source source, Consumer<JsonRow> rows) {
            this.source = source;
            join = new JsonJoin(keys, rows);
        }

        Holds read() {
            JsonParser parser = source.parser();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                if (name.equalsIgnoreCase(keys.get(0))) {
                    readRecords();
                } else if (keys.size() > 1 && keys.stream().anyMatch(name::equalsIgnoreCase)) {
                    join.put(name, parser.readValueAsTree());
                } else {
                    readOther(name);
                }
            }
            addOwn();
            join.end();
            return holds;
        }

        private void readRecords() {
            JsonRecords.Value value = new JsonRecords(keys.get(0), isRecord).read(source, this::addInner);
            holds = value.hasRecords() ? Holds.KEY : holds;
            JsonRow row = value.one().orElse(null);
            if (own == null) {
                own = row;
            } else if (row != null && !row.fields().equals(own.fields())) {
                own = JsonRow.of(own.line(), TWO_KEYS, "");
            }
        }

        private void readOther(String name) {
            boolean isObject = source.parser().isExpectedStartObjectToken();
            long line = isObject ? source.line().getAsLong() : 0;
            Holds inside = value(source, this::addInner);
            holds = holds == Holds.NOTHING && inside != Holds.NOTHING ? Holds.RECORDS : holds;
            if (inside == Holds.KEY) {
                siblings().addWithKey(name);
            } else if (isObject && inside == Holds.NOTHING) {
                siblings().addWithout(name, line);
            }
        }

        private JsonSiblings siblings() {
            if (siblings == null) {
                siblings = new JsonSiblings(line -> addInner(JsonRow.of(line, NO_KEY, "")));
            }
            return siblings;
        }

        /** Rows keep the order of the text. */
        private void addInner(JsonRow row) {
            addOwn();
            join.add(row);
        }

        private void addOwn() {
            if (own != null) {
                join.add(own);
                own = null;
            }
        }
    }
}
