package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * The rows of JSON whose records are under one key, at any depth.
 *
 * @param names that key, and then the others that a row needs, each taken from the nearest object around it that has one
 */
public record JsonKey(List<String> names, Predicate<String> isRecord) implements Json.Rows {
    private static final int MOST_WAITING = 8 << 20;

    /** A row, while its other keys are looked for. Where the key holds many records, {@code place} is this one's name or index. */
    private record Found(long line, String place, Map<String, String> fields) {}

    /** What a value has: the key among its own members, records further in, or neither. */
    private enum Holds {
        KEY,
        RECORDS,
        NOTHING
    }

    @Override
    public void read(Json.Source source) {
        Consumer<Found> rows = found -> source.add(found.line, found.fields);
        Found bare = bare(source);
        if (source.parser().isExpectedStartArrayToken()) {
            array(source, true, rows);
        } else if (value(source, rows) == Holds.NOTHING) {
            rows.accept(bare);
        }
    }

    /** The row of the current value, if it turns out to be meant as a record and to have none inside. */
    private Found bare(Json.Source source) {
        boolean isString = source.parser().currentToken() == JsonToken.VALUE_STRING;
        String text = isString ? source.parser().getString() : "";
        return new Found(source.line().getAsLong(), "", new HashMap<>(Map.of(isString ? names.get(0) : "", text)));
    }

    private Holds value(Json.Source source, Consumer<Found> rows) {
        source.text().startRecord();
        if (source.parser().isExpectedStartArrayToken()) {
            return array(source, false, rows);
        }
        return source.parser().isExpectedStartObjectToken() ? object(source, rows) : Holds.NOTHING;
    }

    /** Whatever stands in a list beside an object that has the key is meant as a record too. */
    private Holds array(Json.Source source, boolean isList, Consumer<Found> rows) {
        List<Found> beside = new ArrayList<>();
        Holds holds = Holds.NOTHING;
        while (source.parser().nextToken() != JsonToken.END_ARRAY) {
            Found bare = bare(source);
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

    /** A row that lacks a key waits for the end of the object, since the key may come later. */
    private Holds object(Json.Source source, Consumer<Found> rows) {
        JsonParser parser = source.parser();
        Map<String, JsonNode> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Found> waiting = new ArrayList<>();
        long[] weight = {0};
        Consumer<Found> here = found -> {
            if (complete(found, members).fields.size() == names.size() && waiting.isEmpty()) {
                rows.accept(found);
            } else if (waiting.add(found)
                    && (weight[0] += 50 + found.fields.toString().length()) > MOST_WAITING) {
                throw new Failure(found.line, "the records that wait for a key are past the limit of 8 MiB");
            }
        };
        Holds holds = Holds.NOTHING;
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            if (name.equalsIgnoreCase(names.get(0))) {
                holds = records(source.line().getAsLong(), parser.readValueAsTree(), here) ? Holds.KEY : holds;
            } else if (names.stream().anyMatch(name::equalsIgnoreCase)) {
                members.put(name, parser.readValueAsTree());
            } else if (value(source, here) != Holds.NOTHING && holds == Holds.NOTHING) {
                holds = Holds.RECORDS;
            }
        }
        waiting.forEach(found -> rows.accept(complete(found, members)));
        return holds;
    }

    private Found complete(Found found, Map<String, JsonNode> members) {
        for (String name : names) {
            JsonNode member = members.getOrDefault(name, MissingNode.getInstance());
            JsonNode own = member.isContainer() ? member.at(found.place) : member;
            if (!own.isMissingNode()) {
                found.fields.putIfAbsent(name, Json.text(own));
            }
        }
        return found;
    }

    /** The key's value is a record, or mostly holds them, as a column of pandas' does. Any other object, such as a schema, is none. */
    private boolean records(long line, JsonNode value, Consumer<Found> rows) {
        String text = Json.text(value);
        Map<String, String> parts = new LinkedHashMap<>();
        // Grids of only 0 and 1 are a board's planes.
        boolean mayHoldMany = value.isObject() || !(text.matches("[\\[\\],01.]*") || isRecord.test(text));
        Iterator<String> keys = value.propertyNames().iterator();
        for (JsonNode part : mayHoldMany ? value.values() : List.<JsonNode>of()) {
            parts.put("/" + (keys.hasNext() ? keys.next() : parts.size()), Json.text(part));
        }
        Stream<String> first = parts.values().stream().limit(20);
        if (2 * first.filter(isRecord).count() <= Math.min(20, parts.size())) {
            parts = value.isObject() ? Map.of() : Map.of("", text);
        }
        parts.forEach((place, part) -> rows.accept(new Found(line, place, new HashMap<>(Map.of(names.get(0), part)))));
        return !parts.isEmpty();
    }
}
