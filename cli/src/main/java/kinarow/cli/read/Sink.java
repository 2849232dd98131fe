package kinarow.cli.read;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.cli.scan.BoardMasks;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;

/** Takes what a file's entries come to. */
public interface Sink {
    /**
     * The text is the first board's, and each further board is on the next line. The masks are good until the next call,
     * and the reading is only an example of how they were written.
     */
    void boards(Entry.Text text, Reading like, BoardMasks boards);

    void game(Entry.Text text, Game game, List<Cell> moves);

    /** A record that the reader refused. */
    void unreadable(Entry.Text text, BoardFormatException fault);

    void malformed(long first, long last, String reason);

    void skipped(long lines);
}
