package kinarow.cli.read;

import java.util.List;
import java.util.regex.Pattern;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;

/** Reads entries as lists of moves. */
final class GameDecoder extends Decoder {
    /** In the array that a row's fields become, a blank one with a move after it. */
    private static final Pattern GAP = Pattern.compile("\" \",\"[^ ]");

    private static final Pattern PAIR = Pattern.compile("\\[\\d+,\\d+]");

    private final MoveListKind kind;
    private final MoveReader reader;
    private final boolean hasMoveColumns;

    GameDecoder(MoveListKind kind, Layout layout, Sink sink) {
        super(layout, sink);
        this.kind = kind;
        reader = kind.reader().withBase(layout.conventions().base());
        hasMoveColumns = layout.format().hasItemColumns();
    }

    @Override
    void read(Entry.Text record) {
        String text = record.toString();
        if (hasMoveColumns && GAP.matcher(text).find()) {
            sink.malformed(record.first(), record.last(), "a move is blank, but a later one is not");
            return;
        }
        MoveReader.Moves moves = reader.read(text);
        counts.add(moves.base());
        game(record, kind.game(), moves.cells());
    }

    @Override
    void unreadable(Entry.Text text, BoardFormatException fault) {
        counts.add(reader.baseOf(text.toString()));
        sink.unreadable(text, fault);
    }

    /** An array is a list of games if any of its elements is an array or has several moves, unless that is a pair. */
    @Override
    void array(Entry.Text whole, List<Entry.Text> members) {
        if (members.stream()
                .map(Entry.Text::toString)
                .filter(member -> !PAIR.matcher(member).matches())
                .noneMatch(member -> member.startsWith("[")
                        || (member.length() > 3 && !kind.isItem(member) && kind.isRecord(member)))) {
            text(whole);
        } else {
            members.forEach(this::text);
        }
    }
}
