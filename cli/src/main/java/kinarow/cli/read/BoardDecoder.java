package kinarow.cli.read;

import java.util.List;
import java.util.Optional;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.cli.scan.BoardMasks;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.Template;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Reads entries as boards. */
final class BoardDecoder extends Decoder {
    private final BoardKind kind;
    private final Conventions conventions;
    private final Order order;
    private final BoardReader open;
    private final BoardReader sized;
    private final boolean hasCellColumns;
    private final int moveField;
    private @Nullable Template template;

    BoardDecoder(BoardKind kind, Layout layout, Sink sink) {
        super(layout, sink);
        this.kind = kind;
        conventions = layout.conventions();
        moveField = layout.options().extras().move();
        hasCellColumns = layout.format().hasItemColumns();
        order = layout.format().placesCells() ? Order.ROWS : kind.order();
        open = kind.reader().withOrder(order);
        Size size = conventions.size();
        sized = size == null ? open : open.withGame(kind.choice().withSize(size));
    }

    @Override
    public LineBlock addAlike(LineBlock lines) {
        Template known = template;
        if (known == null) {
            return lines;
        }
        int at = lines.start;
        long line = lines.firstLine;
        for (int next = known.readLines(lines, at); next > at; next = known.readLines(lines, at)) {
            counts.add(known.reading, known.stones);
            Entry.Text first = new Entry.Text(line, line, lines.bytes, at, next, Entry.Role.LINE, List.of());
            sink.boards(first, known.reading, known.stones);
            line += known.stones.count();
            at = next;
        }
        return new LineBlock(lines.bytes, at, lines.end, line);
    }

    @Override
    boolean readAlike(Entry.Text text) {
        Template known = template;
        if (known == null || !known.read(text.bytes(), text.from(), text.to())) {
            return false;
        }
        board(text, known.reading, known.stones);
        return true;
    }

    @Override
    void read(Entry.Text text) {
        Reading reading = sized.read(text.toString());
        Template learnt =
                Template.of(text.toString(), reading, order, !kind.choice().sizesVary());
        template = learnt == null ? template : learnt;
        board(text, reading, BoardMasks.of(reading.board()));
    }

    /** A board of another game is malformed, but still counts towards which game is the file's. */
    @Override
    void unreadable(Entry.Text text, BoardFormatException fault) {
        if (conventions.size() != null && kind.choice().size().isEmpty()) {
            tryToRead(open, text).ifPresent(other -> counts.add(other, BoardMasks.of(other.board())));
        }
        sink.unreadable(text, fault);
    }

    private void board(Entry.Text text, Reading reading, BoardMasks board) {
        counts.add(reading, board);
        if (moveField >= 0) {
            counts.add(MoveField.of(text.extras().get(moveField))
                    .base(MoveReader.of(kind.choice().gameFor(board.size)).withOrder(kind.order())));
        }
        if (hasCellColumns
                && conventions.empties() != null
                && conventions.empties() != Conventions.Empties.of(reading.symbols())
                && !board.isFull(0)) {
            sink.malformed(
                    text.first(),
                    text.last(),
                    "a cell is " + Quote.of(reading.symbols().empty())
                            + ", which is not how this file writes an empty one; it may be a missing value");
        } else {
            sink.boards(text, reading, board);
        }
    }

    @Override
    void blank(Entry.Text text) {
        Reading reading = tryToRead(sized, text).orElse(null);
        counts.sawBlankLine |= reading != null;
        if (reading != null
                && conventions.hasBlankBoards()
                && kind.isWhole(reading.board().size())) {
            sink.boards(text, reading, BoardMasks.of(reading.board()));
        } else {
            skip(text);
        }
    }

    /** An array is a list if any of its elements is a board. */
    @Override
    void array(Entry.Text whole, List<Entry.Text> members) {
        if (readAlike(whole)) {
            return;
        } else if (members.stream().noneMatch(member -> kind.isRecord(member.toString()))) {
            text(whole);
        } else if (couldBePlanes(members)) {
            sink.malformed(
                    whole.first(),
                    whole.last(),
                    "this array of grids of 0 and 1 looks like one board's planes" + Remedy.PLANES);
        } else {
            Size grid = tryToRead(kind.withAnySize().reader(), whole)
                    .map(reading -> reading.board().size())
                    .filter(size -> members.size() > 1 && kind.couldBeMeant(size))
                    .orElse(null);
            if (grid == null) {
                members.forEach(this::add);
            } else {
                sink.malformed(whole.first(), whole.last(), Remedy.flatBoardsOrGrid(grid));
            }
        }
    }

    /** Planes hold only 0 and 1. So do the boards after X's first move, but among three or more planes one is not like that. */
    private static boolean couldBePlanes(List<Entry.Text> members) {
        List<String> texts = members.stream().map(Entry.Text::toString).toList();
        boolean areOpenings = texts.size() > 2 && texts.stream().allMatch(text -> text.matches("[^1]*1[^1]*"));
        return texts.size() > 1 && !areOpenings && texts.stream().allMatch(text -> text.matches("\\[[\\[\\],01.]*"));
    }

    private static Optional<Reading> tryToRead(BoardReader reader, Entry.Text text) {
        try {
            return Optional.of(reader.read(text.toString()));
        } catch (BoardFormatException e) {
            return Optional.empty();
        }
    }
}
