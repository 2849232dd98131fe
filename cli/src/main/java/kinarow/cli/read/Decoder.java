package kinarow.cli.read;

import java.util.List;
import java.util.Optional;
import kinarow.GameChoice;
import kinarow.cli.io.Remedy;
import kinarow.text.BoardFormatException;

/** Reads entries as boards or as games, in a file's style, and passes them to a sink. One for each thread. */
public abstract class Decoder implements Entries {
    public final Habits habits = new Habits();

    final ReadOptions options;
    final Sink sink;

    Decoder(ReadOptions options, Sink sink) {
        this.options = options;
        this.sink = sink;
    }

    public static Decoder of(ReadOptions options, Format format, Style style, Sink sink) {
        return options.readsMoves() || format.holdsGames()
                ? new GameDecoder(options, format, style, sink)
                : new BoardDecoder(options, format, style, sink);
    }

    abstract void text(Entry.Text text);

    abstract void array(Entry.Array array);

    @Override
    public final void add(Entry entry) {
        if (entry instanceof Entry.Text text) {
            text(text);
        } else if (entry instanceof Entry.Array array) {
            array(array);
        } else if (entry instanceof Entry.Played played) {
            played(played);
        } else if (entry instanceof Entry.Damaged damaged) {
            sink.malformed(damaged.first(), damaged.last(), damaged.reason());
        } else if (entry instanceof Entry.Skipped skipped) {
            sink.skipped(skipped.lines());
        }
    }

    final void unreadable(Entry.Text text, BoardFormatException fault) {
        sink.saw(fault);
        sink.malformed(text.first(), text.last(), fault.reason() + Remedy.of(fault, options.choice(), true));
    }

    /** A record of Gomoku, unless the options name another game. */
    private void played(Entry.Played played) {
        GameChoice choice =
                options.choice().size().isPresent() || options.choice().sizesVary()
                        ? options.choice()
                        : options.choice().withName("gomoku");
        Optional<String> objection = choice.objection(played.size());
        if (objection.isPresent()) {
            sink.malformed(played.first(), played.last(), "the board is " + played.size() + ", but " + objection.get());
        } else {
            habits.game = choice.gameFor(played.size());
            sink.game(played.first(), played.last(), habits.game, played.moves(), List.of());
        }
    }
}
