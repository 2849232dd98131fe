package kinarow.cli.rows;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;

/** Tells what the value of the records' key is: one record, or many, as a column of pandas' is, or none. */
record JsonRecords(String key, Predicate<String> isRecord) {
    private static final Pattern PLANES = Pattern.compile("[\\[\\],01.]*");

    /** {@code one} is the record, if the value is just that. */
    record Value(Optional<JsonRow> one, boolean hasRecords) {}

    /**
     * An object that does not mostly hold records, such as a schema, is none. Once the parts are too many for one
     * board, they are handed to {@code many} as they come.
     */
    Value read(Json.Source source, Consumer<JsonRow> many) {
        JsonParser parser = source.parser();
        long line = source.line().getAsLong();
        if (!parser.currentToken().isStructStart()) {
            return new Value(Optional.of(JsonRow.of(line, key, parser.getString())), true);
        }
        JsonParts parts = new JsonParts(source);
        boolean areRecords = false;
        while (!areRecords && parts.readNext()) {
            areRecords = parts.haveOutgrownBoard() && areMostlyRecords(parts);
        }
        if (!areRecords && parts.isObject && !areMostlyRecords(parts)) {
            return new Value(Optional.empty(), false);
        } else if (!areRecords && !parts.isObject) {
            String whole = parts.asArray();
            if (isOneRecord(whole) || !areMostlyRecords(parts)) {
                return new Value(Optional.of(JsonRow.of(line, key, whole)), true);
            }
        }
        do {
            parts.take().forEach(part -> many.accept(JsonRow.of(part.line(), part.place(), key, part.text())));
        } while (areRecords && parts.readNext());
        return new Value(Optional.empty(), true);
    }

    /** Grids of only 0 and 1 are a board's planes. */
    private boolean isOneRecord(String array) {
        return isRecord.test(array) || PLANES.matcher(array).matches();
    }

    private boolean areMostlyRecords(JsonParts parts) {
        List<JsonParts.Part> first = parts.first(20);
        return 2 * first.stream().map(JsonParts.Part::text).filter(isRecord).count() > first.size();
    }
}
