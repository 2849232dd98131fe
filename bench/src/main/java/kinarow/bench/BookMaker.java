package kinarow.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Status;
import kinarow.solve.OpeningBook;
import kinarow.solve.Search;

/** Writes the opening book to the file that is named. Positions of eight stones are searched, and earlier ones follow from them. */
public final class BookMaker {
    private static final Game GAME = Game.connectFour();

    private final OpeningBook book = OpeningBook.empty();
    private final Search search = Search.of(GAME.width(), GAME.height(), GAME.k(), true, false, steps -> {});
    private int searched;

    public static void main(String[] arguments) throws IOException {
        BookMaker maker = new BookMaker();
        maker.value(GAME.start(), 0, 0);
        Files.write(Path.of(arguments[0]), maker.book.bytes());
    }

    /** The value for the player to move. It enters the position, its mirror image and all that follow in the book. */
    private int value(Play play, long mover, long other) {
        if (play.status() != Status.ONGOING) {
            return -1;
        }
        int value = book.value(mover, other);
        if (value == Search.UNKNOWN) {
            boolean isLast = Long.bitCount(mover | other) == OpeningBook.MOST_STONES;
            value = isLast ? search(mover, other) : bestOfMoves(play, mover, other);
            book.put(mover, other, value);
            book.put(mirrored(mover), mirrored(other), value);
        }
        return value;
    }

    private int bestOfMoves(Play play, long mover, long other) {
        int best = -1;
        for (Cell move : play.legalMoves()) {
            best = Math.max(best, -value(play.move(move), other, mover | search.bit(move.column(), move.row())));
        }
        return best;
    }

    private int search(long mover, long other) {
        if (++searched % 1000 == 0) {
            System.err.println(searched + " positions searched");
        }
        search.restart(GAME.size().cells() - OpeningBook.MOST_STONES);
        return search.value(mover, other, Long.MAX_VALUE);
    }

    private long mirrored(long stones) {
        long mirrored = 0;
        for (int column = 0; column < GAME.width(); column++) {
            for (int row = 0; row < GAME.height(); row++) {
                mirrored |= (stones & search.bit(column, row)) == 0 ? 0 : search.bit(GAME.width() - 1 - column, row);
            }
        }
        return mirrored;
    }
}
