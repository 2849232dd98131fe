package kinarow.cli.read;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;

/** Takes what a file's entries come to. */
public interface Sink {
    /**
     * The lines are the first board's, and each further board is on the next line. The stones are good until the next
     * call, and the reading is only an example of how they were written.
     */
    void boards(long first, long last, Reading like, Stones stones, List<String> extras);

    /** A board that is nothing but spaces and separators. */
    default void blankBoard(Entry.Text text, Reading reading) {
        boards(text.first(), text.last(), reading, Stones.of(reading.board()), text.extras());
    }

    void game(long first, long last, Game game, List<Cell> moves, List<String> extras);

    void malformed(long first, long last, String reason);

    void skipped(long lines);

    /** The reader's own fault, for a sink that wants more than its words. */
    default void saw(BoardFormatException fault) {}
}
