package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import kinarow.cli.io.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** Reads the JSON lines of one chunk. Each stands alone, so that a broken one spoils no other. */
final class JsonLines {
    private final Lines lines;
    private final ReadOptions options;
    private final Decoder decoder;
    private final List<Item> found = new ArrayList<>();

    JsonLines(Lines lines, ReadOptions options, Decoder decoder) {
        this.lines = lines;
        this.options = options;
        this.decoder = decoder;
    }

    void read(int from, int to, long line) {
        found.clear();
        try (JsonParser parser =
                JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), lines.bytes, from, to - from)) {
            JsonWalker walker = new JsonWalker(parser, options, () -> line, found::add);
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                walker.root(token);
            }
        } catch (JacksonException e) {
            // What is not JSON may still be a board as Python or NumPy print one.
            String text = lines.text(from, to);
            Item.Problem problem = new Item.Problem(JsonWalker.reason(e));
            boolean isBoard = Decoder.wholeBoard(options.choice(), options.reader(), text) != null;
            decoder.item(new Item(line, line, isBoard ? text : problem));
            return;
        } catch (Failure e) {
            decoder.sink.malformed(line, line, String.valueOf(e.getMessage()));
            return;
        }
        if (found.isEmpty()) {
            decoder.sink.malformed(line, line, JsonWalker.noBoard(options));
        }
        for (Item item : found) {
            decoder.item(item);
        }
    }

    void close() {}
}
