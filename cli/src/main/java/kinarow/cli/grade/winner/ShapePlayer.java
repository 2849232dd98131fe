package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import org.jspecify.annotations.Nullable;

/** Plays a game in which one player fills a shape, and nobody wins in any other way. */
final class ShapePlayer {
    private static final int MOST_GAMES = 300;
    private static final int MOST_GAMES_FOR_NEAR_MISS = 60;
    private static final int MOST_TRIES = 12;

    final Shape shape;
    private final Game game;
    private final Player owner;
    private final Random random;

    ShapePlayer(Game game, Shape shape, Player owner, Random random) {
        this.game = game;
        this.shape = shape;
        this.owner = owner;
        this.random = random;
    }

    /** Nothing if no such game turns up. Under gravity some lines cannot be one player's. */
    Optional<Board> board() {
        for (int attempt = 0;
                attempt < (shape.kind() == Shape.Kind.LINE ? MOST_GAMES : MOST_GAMES_FOR_NEAR_MISS);
                attempt++) {
            Optional<Board> board =
                    play(random.nextInt(1 + Math.min(8, game.size().cells() / 5)));
            if (board.isPresent()) {
                return board;
            }
        }
        return Optional.empty();
    }

    private Optional<Board> play(int idleMoves) {
        List<Cell> left = new ArrayList<>(shape.cells());
        shape.gap().filter(gap -> shape.kind() == Shape.Kind.BLOCKED_GAP).ifPresent(left::add);
        Play play = game.start();
        for (int move = 0; !left.isEmpty(); move++) {
            Play next = move < idleMoves ? null : towardsShape(play, left);
            play = next != null ? next : elsewhere(play, left);
            if (play == null) {
                return Optional.empty();
            }
        }
        boolean hasOtherLine = !shape.cells().containsAll(play.winningCells());
        return hasOtherLine ? Optional.empty() : Optional.of(play.board());
    }

    /** The player takes their cell of the shape if they can. Otherwise either player builds up to one. */
    private @Nullable Play towardsShape(Play play, List<Cell> left) {
        List<Cell> cells = new ArrayList<>(left);
        Collections.shuffle(cells, random);
        boolean mayWin = left.size() == 1 && shape.mayWin();
        for (Cell cell : cells) {
            Player taker = isGap(cell) ? owner.opponent() : owner;
            if (play.turn() == taker && play.isLegal(cell) && (mayWin || !play.wouldWin(taker, cell))) {
                left.remove(cell);
                return play.move(cell);
            }
        }
        for (Cell cell : cells) {
            if (game.gravity() && isHarmless(play, play.landingCell(cell.column()), left)) {
                return play.drop(cell.column());
            }
        }
        return null;
    }

    private @Nullable Play elsewhere(Play play, List<Cell> left) {
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            int column = random.nextInt(game.width());
            Cell cell = game.gravity() ? play.landingCell(column) : new Cell(column, random.nextInt(game.height()));
            if (isHarmless(play, cell, left)) {
                return play.move(cell);
            }
        }
        return null;
    }

    private boolean isHarmless(Play play, Cell cell, List<Cell> left) {
        return play.isLegal(cell) && !left.contains(cell) && !isGap(cell) && !play.wouldWin(play.turn(), cell);
    }

    private boolean isGap(Cell cell) {
        return shape.gap().filter(cell::equals).isPresent();
    }
}
