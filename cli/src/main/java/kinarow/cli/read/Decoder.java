package kinarow.cli.read;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Reads records as boards and passes them to a sink. */
public final class Decoder {
    final Sink sink;
    final @Nullable QuickReader quick;
    private final GameChoice choice;
    private final BoardReader reader;
    private final byte[] scratch = new byte[72];

    public Decoder(GameChoice choice, BoardReader reader, @Nullable QuickReader quick, Sink sink) {
        this.choice = choice;
        this.reader = reader;
        this.quick = quick;
        this.sink = sink;
    }

    void items(Iterable<Item> items) {
        for (Item item : items) {
            if (sink.hasEnough()) {
                return;
            }
            item(item);
        }
    }

    void item(Item item) {
        Object value = item.value();
        if (value instanceof Item.Problem problem) {
            sink.malformed(item.first(), item.last(), problem.reason());
        } else if (value instanceof Item.Group group) {
            group(item, group.members());
        } else if (quick != null && takes(quick, value)) {
            sink.bits(item.first(), item.last(), quick.x, quick.o);
        } else {
            Reading reading;
            try {
                reading = read(reader, value);
            } catch (BoardFormatException e) {
                sink.malformed(item.first(), item.last(), e.reason());
                return;
            }
            sink.board(item.first(), item.last(), reading);
        }
    }

    /** A board by itself. A single row is one only in a game of that size; otherwise it is more likely part of a grid. */
    static @Nullable Reading wholeBoard(GameChoice choice, BoardReader reader, Object value) {
        try {
            Reading reading = read(reader, value);
            return reading.board().height() > 1 || choice.fixedShape().isPresent() ? reading : null;
        } catch (BoardFormatException e) {
            return null;
        }
    }

    private static Reading read(BoardReader reader, Object value) {
        return value instanceof List<?> items ? reader.read(items) : reader.read(value.toString());
    }

    private boolean takes(QuickReader reader, Object value) {
        if (value instanceof String text && text.length() <= 64) {
            // A character that has no byte becomes a question mark, which no quick form takes.
            byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
            System.arraycopy(bytes, 0, scratch, 0, bytes.length);
            return reader.text(scratch, 0, bytes.length);
        }
        return value instanceof List<?> items && reader.list(items);
    }

    private void group(Item array, List<Item> members) {
        List<Object> values = new ArrayList<>(members.size());
        members.forEach(member -> values.add(member.value()));
        if (quick != null && quick.list(values)) {
            sink.bits(array.first(), array.last(), quick.x, quick.o);
            return;
        }
        Reading member = null;
        for (int i = 0; member == null && i < values.size(); i++) {
            member = wholeBoard(choice, reader, values.get(i));
        }
        if (member == null) {
            item(new Item(array.first(), array.last(), values));
        } else if (isGridToo(values, member)) {
            sink.malformed(array.first(), array.last(), GameChoice.twoShapes(values.size()));
        } else {
            members.forEach(this::item);
        }
    }

    private boolean isGridToo(List<Object> values, Reading member) {
        BoardReader grid = reader.withFlatSize(1, 1);
        return choice.fitsTwoShapes(values.size(), member.board().cells().length())
                && wholeBoard(choice, grid, values) != null;
    }
}
