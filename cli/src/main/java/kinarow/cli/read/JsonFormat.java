package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;

/** JSON that is not one value a line. It is streamed, so it may be of any length. */
record JsonFormat(ReadOptions options, int titleLines) implements Format {
    private static final int MOST_TOKENS = 100_000;

    /** How text fares as JSON. */
    enum Syntax {
        COMPLETE,
        CUT_OFF,
        BROKEN
    }

    static Syntax syntaxOf(String line) {
        return syntaxOf(new ByteArrayInputStream((line + "\n").getBytes(UTF_8)));
    }

    static Syntax syntaxOf(InputStream text) {
        try (JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            while (parser.nextToken() != null) {
                // Only the syntax matters here.
            }
            return Syntax.COMPLETE;
        } catch (JacksonException e) {
            return JsonWalker.isCutOff(e) || e instanceof StreamConstraintsException ? Syntax.CUT_OFF : Syntax.BROKEN;
        }
    }

    /** The first keys that hold an array or a string. */
    static Set<String> keysIn(InputStream text) {
        Set<String> keys = new LinkedHashSet<>();
        try (JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            for (int tokens = 0;
                    tokens < MOST_TOKENS && keys.size() < Limits.LEADING_LINES && parser.nextToken() != null;
                    tokens++) {
                boolean holds = parser.currentToken() == JsonToken.START_ARRAY
                        || parser.currentToken() == JsonToken.VALUE_STRING;
                if (holds && parser.currentName() != null) {
                    keys.add(parser.currentName());
                }
            }
        } catch (JacksonException e) {
            // The keys before the damage, or before the end of the sample, are enough.
        }
        return keys;
    }

    @Override
    public String describe() {
        return "JSON document" + JsonWalker.describeKey(options) + Noise.describe(titleLines);
    }

    @Override
    public boolean canBeFiltered() {
        return false;
    }

    @Override
    public void cut(InputStream file, int weight, Consumer<Chunk> consumer) {
        InputStream text =
                new LineCutter(file, weight).skip(titleLines, 0, consumer).rest();
        JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), text);
        try (Batcher batcher = new Batcher(weight, consumer)) {
            new JsonWalker(
                            parser,
                            null,
                            options,
                            () -> (long) titleLines
                                    + parser.currentTokenLocation().getLineNr(),
                            batcher)
                    .all();
        } catch (JacksonException e) {
            throw new Failure((long) titleLines + parser.currentLocation().getLineNr(), JsonWalker.reason(e));
        }
    }
}
