package kinarow.cli.read;

import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.io.Failure;
import kinarow.text.BoardReader;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the game. A board's size supplies the rest.
 *
 * @param named the game of {@code --game}
 * @param shape an empty board of {@code --size}
 * @param rules carries the other options; its size means nothing, nor its k unless {@code hasK}
 */
public record GameChoice(@Nullable Game named, @Nullable Board shape, boolean hasK, Game rules) {
    /** An empty board of the one size that is allowed, if the options fix it. */
    public Optional<Board> fixedShape() {
        if (shape != null || named == null || named.equals(Game.gomoku())) {
            return Optional.ofNullable(shape);
        }
        return Optional.of(Board.empty(named.width(), named.height()));
    }

    public boolean sizesVary() {
        return fixedShape().isEmpty() && (named != null || hasK);
    }

    public BoardReader reader() {
        Optional<Board> fixed = fixedShape();
        if (fixed.isPresent()) {
            Game game = gameFor(fixed.get());
            return BoardReader.anySize().withSize(game.width(), game.height());
        } else if (named != null) {
            return BoardReader.anySize().withFlatSize(named.width(), named.height());
        }
        return hasK ? BoardReader.anySize() : BoardReader.standardSizes();
    }

    public Game gameFor(Board board) {
        Game base = named != null
                ? named
                : hasK ? rules : Game.standard(board.width(), board.height()).orElse(null);
        if (base == null) {
            throw new Failure(
                    board.width() + "x" + board.height() + " is no standard game; say how many in a row win with --k");
        }
        int k = hasK ? rules.k() : base.k();
        boolean gravity = base.gravity() || rules.gravity();
        return new Game(board.width(), board.height(), k, gravity, rules.exact(), rules.first(), rules.maxSteps());
    }

    /** The game for a command that reads no board. What the options leave open is as in tic-tac-toe. */
    public Game withoutBoard() {
        Game base = named;
        if (base == null && shape != null && !hasK) {
            base = Game.standard(shape.width(), shape.height()).orElse(null);
        }
        base = base == null ? Game.ticTacToe() : base;
        return new GameChoice(base, shape, hasK, rules)
                .gameFor(shape != null ? shape : Board.empty(base.width(), base.height()));
    }

    /** The sizes that a flat run of cells may have, smallest first, as empty boards. */
    List<Board> flatShapes() {
        if (fixedShape().isPresent()) {
            return List.of(fixedShape().get());
        }
        return (named != null ? List.of(named) : Game.standard())
                .stream().map(game -> Board.empty(game.width(), game.height())).toList();
    }

    /** Whether rows that are each a flat board might as well be one grid, with nothing to decide between the two. */
    boolean fitsTwoShapes(int rows, int rowLength) {
        return named == null
                && shape == null
                && rowLength == 9
                && (hasK ? rows > 1 && rows <= Board.MAX_SIDE : rows == 9);
    }

    static String twoShapes(int rows) {
        return "this is either " + rows + " flat boards or one 9x" + rows + " grid; say which with --game tictactoe,"
                + " or with --size 9x" + rows + " and --k";
    }
}
