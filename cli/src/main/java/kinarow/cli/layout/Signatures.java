package kinarow.cli.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kinarow.cli.io.Question;
import kinarow.cli.read.JsonFormat;
import kinarow.cli.read.Layout;
import kinarow.cli.read.PsqFormat;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.SkipRule;
import kinarow.cli.scan.Limits;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamConstraintsException;

/** Knows the formats that announce themselves in their first lines: Piskvork, ARFF and JSON. */
final class Signatures {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?i)@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*");

    /** How a document of objects starts. No other layout does, so it is one even if it is broken further on. */
    private static final Pattern OBJECTS = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

    private static final int LINES_LOOKED_AT = 40;

    /** How text fares as JSON. */
    private enum JsonState {
        COMPLETE,
        CUT_OFF,
        BROKEN
    }

    private Signatures() {}

    static boolean isPiskvork(Sample sample) {
        return sample.content().limit(1).mapToObj(sample::line).anyMatch(PsqFormat::startsWith);
    }

    /** The table of a file that declares its columns with {@code @attribute}. */
    static Optional<Table> arff(Sample sample) {
        List<String> lines = sample.lines();
        List<String> names = new ArrayList<>();
        for (int index = 0; index < lines.size() && names.size() <= Limits.COLUMNS; index++) {
            String line = lines.get(index).strip();
            Matcher attribute = ATTRIBUTE.matcher(line);
            if (attribute.matches()) {
                names.add(attribute.replaceFirst("$1$2$3"));
            } else if (line.toLowerCase(Locale.ROOT).startsWith("@data") && !names.isEmpty()) {
                return Optional.of(Table.ofArff(sample, names, index + 1));
            }
        }
        if (names.size() > Limits.COLUMNS || (!names.isEmpty() && sample.hasMoreLines())) {
            throw new Question("the ARFF header is past the limit of " + Limits.COLUMNS + " attributes or 1 MiB");
        }
        return Optional.empty();
    }

    /** Whether a first line leaves no doubt that each line is a record. */
    static boolean startsStream(String line, ReadOptions options) {
        String text = line.stripLeading();
        if (opensJson(text)
                || (text.startsWith("\"")
                        && (text.contains("/") || options.kind().isRecord(text)))) {
            JsonState state = stateOf(line);
            return state == JsonState.COMPLETE || (state == JsonState.BROKEN && text.startsWith("{"));
        }
        return !options.namesFields()
                && line.contains("/")
                && line.matches("[^\\d ,;\t\"]*")
                && options.kind().isRecord(line);
    }

    static boolean opensJson(String line) {
        return line.stripLeading().startsWith("{") || line.stripLeading().startsWith("[");
    }

    /** Whether, from the first line that opens an object, at least half of the lines are each a whole object. */
    static boolean isJsonLines(Sample sample) {
        int start = jsonStart(sample);
        List<String> lines = sample.content()
                .filter(index -> index >= start)
                .limit(LINES_LOOKED_AT)
                .mapToObj(sample::line)
                .toList();
        long objects = lines.stream()
                .filter(line -> line.stripLeading().startsWith("{") && stateOf(line) == JsonState.COMPLETE)
                .count();
        return start >= 0
                && sample.line(start).stripLeading().startsWith("{")
                && objects > 0
                && 2 * objects >= lines.size();
    }

    /** JSON whose first value goes on past its line. Only titles may stand above it. */
    static Optional<Trial> jsonDocument(Sample sample, ReadOptions options) {
        int start = jsonStart(sample);
        if (start < 0
                || !options.columns().isEmpty()
                || (start < sample.lines().size() && stateOf(sample.line(start)) == JsonState.COMPLETE)
                || isJsonLines(sample)) {
            return Optional.empty();
        }
        String opening = sample.line(start) + (start < sample.lines().size() ? sample.line(start + 1) : "");
        boolean startsFile = sample.content().noneMatch(index -> index < start);
        if (stateOf(sample.bytesFrom(start)) == JsonState.BROKEN
                && !(startsFile && OBJECTS.matcher(opening).lookingAt())) {
            return Optional.empty();
        }
        Layout bare = Layout.of(options, new JsonFormat()).skipping(start, SkipRule.COMMENTS);
        Resemblance like = new Trial(bare, sample.bytesFrom(0)).resemblance();
        boolean hasRecordAbove = sample.lines().stream()
                .limit(start)
                .anyMatch(line -> !OtherLines.isCount(line)
                        && (like.test(line) || (!startsFile && options.kind().isRecord(line))));
        return hasRecordAbove
                ? Optional.empty()
                : Optional.of(
                        new Trial(bare.skipping(start, new SkipRule(like, Set.of(), false)), sample.bytesFrom(0)));
    }

    /** The first line that opens an object or an array, below any titles; -1 if there is none. It may be too long for the sample. */
    private static int jsonStart(Sample sample) {
        return IntStream.concat(sample.content(), IntStream.of(sample.lines().size()))
                .limit(OtherLines.MOST_TITLES + 1)
                .filter(index -> opensJson(sample.line(index)))
                .findFirst()
                .orElse(-1);
    }

    private static JsonState stateOf(String line) {
        return stateOf(new ByteArrayInputStream((line + "\n").getBytes(UTF_8)));
    }

    private static JsonState stateOf(InputStream text) {
        try (JsonParser parser = JsonFormat.parser(text)) {
            while (parser.nextToken() != null) {
                // Only the syntax matters here.
            }
            return JsonState.COMPLETE;
        } catch (JacksonException e) {
            return JsonFormat.isCutOff(e) || e instanceof StreamConstraintsException
                    ? JsonState.CUT_OFF
                    : JsonState.BROKEN;
        }
    }
}
