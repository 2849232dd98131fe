package kinarow.cli.read;

import java.util.List;
import kinarow.Board;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Reads entries as boards. */
final class BoardDecoder extends Decoder {
    private final Style style;
    private final boolean hasCellColumns;
    private final Order order;
    private final BoardReader open;
    private final BoardReader sized;

    private @Nullable Template template;

    BoardDecoder(ReadOptions options, Format format, Style style, Sink sink) {
        super(options, sink);
        this.style = style;
        hasCellColumns = format.hasCellColumns();
        order = format.placesCells() || options.order() == null ? Order.ROWS : options.order();
        open = options.reader().withOrder(order);
        sized = style.size() == null ? open : open.withGame(options.choice().withSize(style.size()));
    }

    @Override
    void text(Entry.Text text) {
        if (text.isBlank()) {
            blank(text);
        } else if (!fitsTemplate(text)) {
            read(text);
        }
    }

    @Override
    public Lines addAlike(Lines lines) {
        Template known = template;
        if (known == null) {
            return lines;
        }
        int at = lines.start;
        long line = lines.firstLine;
        for (int next = known.readLines(lines, at); next > at; next = known.readLines(lines, at)) {
            habits.add(known.reading, known.stones);
            sink.boards(line, line, known.reading, known.stones, List.of());
            line += known.stones.count;
            at = next;
        }
        return new Lines(lines.bytes, at, lines.end, line);
    }

    private boolean fitsTemplate(Entry.Text text) {
        Template known = template;
        if (known == null || !known.read(text)) {
            return false;
        }
        board(text, known.reading, known.stones);
        return true;
    }

    private void read(Entry.Text text) {
        Reading reading;
        try {
            reading = sized.read(text.toString());
        } catch (BoardFormatException fault) {
            countOtherGame(text);
            unreadable(text, fault);
            return;
        }
        boolean fixed = !options.choice().sizesVary();
        Template learnt = Template.of(text, reading, order, fixed);
        template = learnt == null ? template : learnt;
        board(text, reading, Stones.of(reading.board()));
    }

    /** A board of another game is malformed, but still counts towards which game is the file's. */
    private void countOtherGame(Entry.Text text) {
        if (style.size() != null && options.choice().size().isEmpty()) {
            try {

                Reading other = open.read(text.toString());
                habits.add(other, Stones.of(other.board()));
            } catch (BoardFormatException noBoard) {
                // It is malformed in any game.
            }
        }
    }

    private void board(Entry.Text text, Reading reading, Stones stones) {
        habits.add(reading, stones);
        if (hasCellColumns
                && style.empties() != null
                && style.empties() != Style.Empties.of(reading.symbols())
                && !stones.isFull(0)) {
            sink.malformed(
                    text.first(),
                    text.last(),
                    "a cell is " + Quote.of(reading.symbols().empty())
                            + ", which is not how this file writes an empty one; it may be a missing value");
        } else {
            sink.boards(text.first(), text.last(), reading, stones, text.extras());
        }
    }

    private void blank(Entry.Text text) {
        try {
            Reading reading = sized.read(text.toString());
            Board board = reading.board();
            habits.sawBlankLine = true;
            if (style.hasBlankBoards() && options.isWhole(board.size())) {
                sink.blankBoard(text, reading);
                return;
            }
        } catch (BoardFormatException e) {
            // It has not the cells of a board, so it is an empty line.
        }
        sink.skipped(text.last() - text.first() + 1);
    }

    private boolean couldBePlanes(List<Entry.Text> members) {
        return members.size() > 1
                && members.stream().allMatch(member -> member.toString().matches("\\[[\\[\\],01.]*"));
    }

    /** An array is a list if any of its elements is a board. */
    @Override
    void array(Entry.Array array) {
        Entry.Text whole = array.whole();
        if (fitsTemplate(whole)) {
            return;
        } else if (array.members().stream().noneMatch(member -> options.holdsRecord(member.toString()))) {
            read(whole);
            return;
        } else if (couldBePlanes(array.members())) {
            sink.malformed(
                    whole.first(),
                    whole.last(),
                    "this array of grids of 0 and 1 looks like one board's planes" + Remedy.PLANES);
            return;
        }
        try {
            Size grid = options.gridReader().read(whole.toString()).board().size();
            if (options.allowsGrid(grid) && array.members().size() > 1) {
                sink.malformed(whole.first(), whole.last(), Formats.twoShapes(grid));
                return;
            }
        } catch (BoardFormatException e) {
            // It is only a list.
        }
        array.members().forEach(this::add);
    }
}
