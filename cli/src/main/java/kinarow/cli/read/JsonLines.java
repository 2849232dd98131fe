package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import kinarow.cli.io.Failure;
import kinarow.cli.scan.LineBlock;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** Reads the JSON lines of one chunk. Each stands alone, so that a broken one spoils no other. */
final class JsonLines implements AutoCloseable {
    private final LineBlock lines;
    private final Layout layout;
    private final Entries entries;
    private final List<Entry> found = new ArrayList<>();
    private long line;
    private @Nullable JsonWalker shared;
    private int sharedStart;
    private int nextLine;

    JsonLines(LineBlock lines, Layout layout, Entries entries) {
        this.lines = lines;
        this.layout = layout;
        this.entries = entries;
    }

    void read(long number, int from, int to, int next) {
        line = number;
        if (readWithSharedParser(from, to)) {
            nextLine = next;
        } else {
            readAlone(from, to);
        }
        found.forEach(entries::add);
    }

    /** Making a parser costs as much as a short line, so one serves for as long as each line is exactly one value. */
    private boolean readWithSharedParser(int from, int to) {
        found.clear();
        try {
            if (shared == null || from != nextLine) {
                close();
                shared = walker(from, lines.end);
                sharedStart = from;
            }
            return shared.next() && sharedStart + shared.bytesRead() == to;
        } catch (JacksonException | Failure e) {
            return false;
        }
    }

    private void readAlone(int from, int to) {
        found.clear();
        try (JsonWalker walker = walker(from, to)) {
            walker.all();
        } catch (JacksonException e) {
            // What is not JSON may still be an array or a dictionary as Python prints one.
            String text = lines.text(from, to).stripLeading();
            boolean isPrinted = !layout.options().namesFields() && (text.startsWith("{'") || !text.contains("{"));
            replaceWith(
                    isPrinted
                            ? Entry.Text.of(line, line, text, Entry.Role.LINE)
                            : new Entry.Damaged(line, line, JsonFormat.reason(e)));
        } catch (Failure e) {
            replaceWith(new Entry.Damaged(line, line, String.valueOf(e.getMessage())));
        }
    }

    private void replaceWith(Entry entry) {
        found.clear();
        found.add(entry);
    }

    private JsonWalker walker(int from, int to) {
        JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), lines.bytes, from, to - from);
        return new JsonWalker(parser, layout, () -> line, found::add);
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.close();
        }
    }
}
