package kinarow.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.OptionalInt;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.solve.Node;
import kinarow.solve.OpeningBook;
import kinarow.solve.Rules;
import kinarow.solve.ScoreRange;
import kinarow.solve.Search;

/**
 * Writes the opening book to the file that is named. Positions of eight stones are searched, and earlier ones follow
 * from them. It saves as it goes, and goes on from what the file already holds.
 */
public final class BookMaker {
    private static final Game GAME = Game.connectFour();
    private static final int SEARCHES_BETWEEN_SAVES = 500;

    private final Search search =
            Search.of(new Rules(GAME.width(), GAME.height(), GAME.k(), true, false), OpeningBook.NONE, steps -> {});
    private final Path file;
    private final OpeningBook book;
    private int searched;

    private BookMaker(Path file) throws IOException {
        this.file = file;
        book = Files.exists(file) ? OpeningBook.of(Files.readAllBytes(file)) : OpeningBook.empty();
    }

    public static void main(String[] arguments) throws IOException {
        BookMaker maker = new BookMaker(Path.of(arguments[0]));
        maker.score(GAME.start(), 0, 0);
        maker.save();
    }

    /** The score for the player to move. It enters the position, its mirror image and all that follow in the book. */
    private int score(Play play, long mover, long other) throws IOException {
        if (play.winner().isPresent()) {
            return ScoreRange.lost(search, node(play)).lowest();
        }
        OptionalInt known = book.score(mover, other);
        if (known.isPresent()) {
            return known.getAsInt();
        }
        boolean isLast = Long.bitCount(mover | other) == OpeningBook.MOST_STONES;
        int score = isLast ? search(play) : bestOfMoves(play, mover, other);
        book.put(mover, other, score);
        book.put(mirrored(mover), mirrored(other), score);
        return score;
    }

    private Node node(Play play) {
        return search.position(play.board().cells(), play.turn().symbol());
    }

    private int bestOfMoves(Play play, long mover, long other) throws IOException {
        int best = Integer.MIN_VALUE;
        for (Cell move : play.legalMoves()) {
            best = Math.max(best, -score(play.move(move), other, mover | OpeningBook.bit(move.column(), move.row())));
        }
        return best;
    }

    /** Neighbouring positions have much in common, so they share a large table until the next save. */
    private int search(Play play) throws IOException {
        if (searched % SEARCHES_BETWEEN_SAVES == 0) {
            save();
            System.err.println(searched + " positions searched");
            search.restart(GAME.size().cells(), Long.MAX_VALUE, Long.MAX_VALUE);
        }
        searched++;
        ScoreRange range = ScoreRange.of(search, node(play));
        range.findScore();
        return range.lowest();
    }

    private void save() throws IOException {
        Path draft = Files.write(Path.of(file + ".draft"), book.bytes());
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private long mirrored(long stones) {
        long mirrored = 0;
        for (int column = 0; column < GAME.width(); column++) {
            for (int row = 0; row < GAME.height(); row++) {
                mirrored |= (stones & OpeningBook.bit(column, row)) == 0
                        ? 0
                        : OpeningBook.bit(GAME.width() - 1 - column, row);
            }
        }
        return mirrored;
    }
}
