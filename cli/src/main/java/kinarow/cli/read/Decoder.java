package kinarow.cli.read;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.text.BoardFormatException;

/** Reads entries as records of one kind, and passes them to a sink. One for each thread. */
public abstract class Decoder implements Entries {
    public final ConventionCounts counts = new ConventionCounts();
    final Layout layout;
    final Sink sink;

    Decoder(Layout layout, Sink sink) {
        this.layout = layout;
        this.sink = sink;
    }

    /** Passes the record on, or throws a {@link BoardFormatException}. */
    abstract void read(Entry.Text text);

    abstract void array(Entry.Text whole, List<Entry.Text> members);

    /** Passes the record on if it is written just like the one before, which is much quicker, and says whether it was. */
    boolean readAlike(Entry.Text text) {
        return false;
    }

    void blank(Entry.Text text) {
        skip(text);
    }

    void unreadable(Entry.Text text, BoardFormatException fault) {
        sink.unreadable(text, fault);
    }

    @Override
    public final void add(Entry entry) {
        entry.passTo(this);
    }

    final void text(Entry.Text text) {
        boolean isLine = text.role() == Entry.Role.LINE;
        try {
            if (text.role() == Entry.Role.BLANK) {
                blank(text);
            } else if (readAlike(text)) {
                return;
            } else if (isLine && layout.skips().needsNoReading(text)) {
                skip(text);
            } else {
                read(text);
            }
        } catch (BoardFormatException fault) {
            if (isLine && layout.skips().allows(text.toString())) {
                skip(text);
            } else {
                unreadable(text, fault);
            }
        }
    }

    final void game(Entry.Text text, Game game, List<Cell> moves) {
        counts.add(game);
        sink.game(text, game, moves);
    }

    final void skip(Entry entry) {
        sink.skipped(entry.last() - entry.first() + 1);
    }
}
