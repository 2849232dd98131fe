package kinarow.cli.rows;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/**
 * JSON as a table. A document is streamed, so that only one element is in memory at a time.
 *
 * @param byLine whether each line is a value, so that a broken one costs only itself
 * @param isPython whether it may have Python's single quotes and words, as what {@code pprint} writes does
 * @param titles how many lines stand above a document
 */
public record Json(boolean byLine, boolean isPython, int titles, Rows rows) implements Format {
    /** How JSON starts, unlike a log line such as {@code [INFO] start}. */
    private static final Pattern START = Pattern.compile("^\\s*(\\{\\s*(\"|$)|\\[\\s*([-\\[\\]{\"'\\d]|null|$))");

    private static final int DEEPEST = 200;

    /** Which parts of a value are rows. */
    public interface Rows {
        /** Reads the value at the parser's current token. */
        void read(Source source);

        /** See {@link Format#expecting}. */
        default Rows expecting(Predicate<String> isRecord) {
            return this;
        }

        /** See {@link Format#keys}. */
        default List<String> keys() {
            return List.of();
        }
    }

    /**
     * JSON as it is being read.
     *
     * @param line the line of the parser's current token
     * @param startRecord tells what keeps a record within its limit that the text so far is no longer held
     */
    public record Source(JsonParser parser, LongSupplier line, Runnable startRecord, Consumer<Row> rows) {
        void add(long at, Map<String, String> fields) {
            rows.accept(Row.of(at, List.copyOf(fields.keySet()), List.copyOf(fields.values())));
        }
    }

    /** The mapper is slow to start, so it has a class that only JSON loads. */
    private static final class Mapper {
        static final ObjectReader JSON = JsonMapper.builder(JsonFactory.builder()
                        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(DEEPEST)
                                .maxNumberLength(Text.LONGEST_RECORD)
                                .maxNameLength(Text.LONGEST_RECORD)
                                .build())
                        .build())
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build()
                .reader();
        static final ObjectReader PYTHON = JSON.with(JsonReadFeature.ALLOW_SINGLE_QUOTES);
    }

    /** The index of the line at which JSON starts, below up to 20 titles; -1 if it does not. */
    public static int titles(String text) {
        Stream<String> lines = text.lines().limit(21);
        return lines.map(START.asPredicate()::test).toList().indexOf(true);
    }

    /**
     * For a file that starts so. It has a value a line if the first line is one, or half of the lines are whole
     * objects.
     */
    public static Json of(String start, Rows rows) {
        int titles = Math.max(0, titles(start));
        List<String> lines = start.lines().skip(titles).limit(10).toList();
        Stream<String> objects = lines.stream().filter(line -> line.matches("\\{.*}") && Grids.openBrackets(line) == 0);
        boolean byLine = Grids.openBrackets(lines.get(0)) == 0 || 2 * objects.count() >= lines.size();
        boolean isPython = (!byLine || lines.size() == 1) && start.contains("'");
        return new Json(byLine, isPython, titles, rows);
    }

    @Override
    public String name() {
        return byLine ? "JSON Lines" : "JSON document";
    }

    @Override
    public boolean hasRowsOnOwnLines() {
        return byLine;
    }

    @Override
    public boolean namesFields() {
        return true;
    }

    @Override
    public List<String> keys() {
        return rows.keys();
    }

    /** With no key to go by it takes more, since any list may have some elements that read as records. */
    @Override
    public long fewestRecords(long malformed) {
        if (!keys().isEmpty()) {
            return Format.super.fewestRecords(malformed);
        }
        return Math.max(rows == JsonElements.OF_OBJECT ? 3 : 1, malformed + 1);
    }

    @Override
    public boolean listsElements() {
        return rows == JsonElements.OF_ARRAYS;
    }

    @Override
    public boolean listsMembers() {
        return rows == JsonElements.OF_OBJECT;
    }

    @Override
    public void cut(Text text) throws IOException {
        for (int count = 0; byLine || count < titles; count++) {
            String line = text.readLine();
            if (line == null) {
                return;
            }
            text.add(Row.of(text.line(), line));
        }
        JsonParser parser = isPython ? parserOfPython(text.rest()) : Mapper.JSON.createParser(text.rest());
        LongSupplier line = () -> text.line() + parser.currentTokenLocation().getLineNr();
        try {
            while (parser.nextToken() != null) {
                rows.read(new Source(parser, line, text::startRecord, text::add));
            }
        } catch (JacksonException e) {
            throw new Failure(text.line() + parser.currentLocation().getLineNr(), reason(e));
        }
    }

    private static JsonParser parserOfPython(Reader text) {
        return Mapper.PYTHON.createParser(new PythonWords(text));
    }

    @Override
    public Format expecting(Predicate<String> isRecord) {
        return new Json(byLine, isPython, titles, rows.expecting(isRecord));
    }

    /** A row without names is a whole line, which has not been parsed yet. */
    @Override
    public List<Row> split(Row row) {
        if (!row.names().isEmpty()) {
            return List.of(row);
        }
        String line = row.fields().get(0);
        boolean isJson = line.startsWith("{") || START.matcher(line).lookingAt();
        List<Row> found = byLine && (isJson || line.startsWith("\"")) ? rowsOf(line, row.line()) : List.of();
        if (!found.isEmpty()) {
            return found;
        }
        // A row with a name is never taken for a title.
        return List.of(isJson ? Row.of(row.line(), List.of(""), List.of("")) : row);
    }

    private List<Row> rowsOf(String line, long number) {
        if (!keys().isEmpty() && line.startsWith("[") && line.indexOf('{') < 0) {
            return List.of(Row.of(number, keys().subList(0, 1), List.of(line)));
        }
        List<Row> found = new ArrayList<>(1);
        try (JsonParser parser = isPython ? parserOfPython(new StringReader(line)) : Mapper.JSON.createParser(line)) {
            parser.nextToken();
            rows.read(new Source(parser, () -> number, () -> {}, found::add));
            boolean fits = found.stream().allMatch(row -> row.fields().size() <= Text.MOST_COLUMNS);
            return fits && parser.nextToken() == null ? found : List.of();
        } catch (JacksonException notJson) {
            return List.of();
        }
    }

    private static String reason(JacksonException e) {
        String cause = String.valueOf(e.getOriginalMessage());
        if (e.getCause() instanceof IOException io) {
            return Failure.reason(io);
        } else if (cause.contains("nesting depth")) {
            return "the JSON is nested past the limit of " + DEEPEST + " levels";
        }
        return cause.startsWith("Unexpected end-of-input")
                ? "the JSON is cut off"
                : "not JSON: " + Quote.shortened(cause.replaceFirst("(?s)( \\(for |: was ex|: ex).*", ""), 100);
    }

    /** A value as a field. */
    static String text(JsonNode value) {
        return value.isString() ? value.stringValue() : value.toString();
    }

    /** An object's members, or an array's elements under the names that their indexes are given. */
    static Map<String, String> fields(JsonNode value, IntFunction<String> nameOfElement) {
        Map<String, String> fields = new LinkedHashMap<>();
        value.forEachEntry((name, member) -> fields.put(name, text(member)));
        for (int at = 0; value.isArray() && at < Math.min(value.size(), Text.MOST_COLUMNS); at++) {
            fields.put(nameOfElement.apply(at), text(value.get(at)));
        }
        return fields;
    }
}
