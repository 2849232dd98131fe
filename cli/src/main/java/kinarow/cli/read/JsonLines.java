package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import kinarow.cli.io.Failure;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** Reads the JSON lines of one chunk. Each stands alone, so that a broken one spoils no other. */
final class JsonLines {
    private final Lines lines;
    private final ReadOptions options;
    private final Decoder decoder;
    private final List<Item> found = new ArrayList<>();
    private long line;
    private boolean sharing = true;
    private @Nullable JsonWalker shared;
    private int sharedStart;
    private int nextLine;

    JsonLines(Lines lines, ReadOptions options, Decoder decoder) {
        this.lines = lines;
        this.options = options;
        this.decoder = decoder;
    }

    void read(int from, int to, long number) {
        line = number;
        if (!sharing || lines.bytes[from] != '{' || !readWithSharedParser(from, to)) {
            readAlone(from, to);
        }
        if (found.isEmpty()) {
            decoder.sink.malformed(line, line, JsonWalker.noBoard(options));
        }
        for (int i = 0; i < found.size(); i++) {
            decoder.item(found.get(i));
        }
    }

    /** Making a parser costs as much as a short line, so one serves for as long as each line is exactly one object. */
    private boolean readWithSharedParser(int from, int to) {
        found.clear();
        try {
            if (shared == null || from != nextLine) {
                close();
                shared = walker(from, lines.end);
                sharedStart = from;
            }
            sharing = shared.next() && sharedStart + shared.bytesRead() == to;
        } catch (JacksonException | Failure e) {
            sharing = false;
        }
        nextLine = lines.next(to);
        return sharing;
    }

    private void readAlone(int from, int to) {
        found.clear();
        try (JsonWalker walker = walker(from, to)) {
            walker.all();
        } catch (JacksonException e) {
            // What is not JSON may still be a board as Python or NumPy print one.
            String text = lines.text(from, to);
            boolean isBoard = Decoder.wholeBoard(options.choice(), options.reader(), text) != null;
            replaceWith(isBoard ? text : new Item.Problem(JsonWalker.reason(e)));
        } catch (Failure e) {
            replaceWith(new Item.Problem(String.valueOf(e.getMessage())));
        }
    }

    private void replaceWith(Object value) {
        found.clear();
        found.add(new Item(line, line, value));
    }

    private JsonWalker walker(int from, int to) {
        JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), lines.bytes, from, to - from);
        return new JsonWalker(parser, options, () -> line, found::add);
    }

    void close() {
        if (shared != null) {
            shared.close();
        }
    }
}
