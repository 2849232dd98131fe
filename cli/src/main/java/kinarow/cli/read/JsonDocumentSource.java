package kinarow.cli.read;

import java.io.InputStream;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** JSON that is not one value a line. It is streamed, so it may be of any length. */
record JsonDocumentSource(Head head, ReadOptions options, int skipped) implements Source {
    /** How text fares as JSON. */
    enum Syntax {
        COMPLETE,
        CUT_OFF,
        BROKEN
    }

    static Syntax syntaxOf(InputStream text) {
        try (JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            for (int tokens = 0; tokens < 3_000_000 && parser.nextToken() != null; tokens++) {
                // Only the syntax matters here.
            }
            return Syntax.COMPLETE;
        } catch (JacksonException e) {
            return JsonWalker.isCutOff(e) ? Syntax.CUT_OFF : Syntax.BROKEN;
        }
    }

    @Override
    public String describe() {
        return "JSON document" + JsonWalker.describeKey(options) + Preamble.describe(skipped);
    }

    @Override
    public boolean canBeFiltered() {
        return false;
    }

    @Override
    public void cut(int weight, Consumer<Chunk> consumer) {
        JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), head.fileFrom(skipped));
        try (Batcher batcher = new Batcher(weight, consumer)) {
            JsonWalker walker = new JsonWalker(
                    parser,
                    options,
                    () -> (long) skipped + parser.currentTokenLocation().getLineNr(),
                    batcher);
            walker.all();
        } catch (JacksonException e) {
            throw new Failure((long) skipped + parser.currentLocation().getLineNr(), JsonWalker.reason(e));
        }
    }
}
