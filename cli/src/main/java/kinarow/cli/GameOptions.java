package kinarow.cli;

import java.util.Locale;
import kinarow.Board;
import kinarow.Game;
import kinarow.Starter;
import kinarow.cli.io.Failure;
import kinarow.cli.read.GameChoice;
import kinarow.text.Quote;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which game is played. */
final class GameOptions {
    @Option(names = "--game", paramLabel = "NAME", description = "tictactoe, connect4 or gomoku.")
    @Nullable
    String game;

    @Option(names = "--size", paramLabel = "WxH", description = "Width and height, up to 100x100.")
    @Nullable
    String size;

    @Option(names = "--k", paramLabel = "K", description = "How many in a row win.")
    @Nullable
    Integer k;

    @Option(names = "--gravity", description = "Stones fall to the lowest free cell.")
    boolean gravity;

    @Option(names = "--exact", description = "A run longer than K does not win.")
    boolean exact;

    @Option(names = "--first", paramLabel = "WHO", description = "Who starts: x (default), o or either.")
    String first = "x";

    @Option(names = "--max-steps", paramLabel = "N", description = "Search budget for one board (default 10000000).")
    long maxSteps = Game.DEFAULT_MAX_STEPS;

    /** For commands that read boards, which may show the rest. */
    GameChoice choice() {
        Game named = game == null ? null : named(game);
        Game rules = new Game(1, 1, k == null ? 1 : k, gravity, exact, starter(), maxSteps);
        Board shape = size == null ? null : shape(size);
        return new GameChoice(named, shape, k != null, rules);
    }

    /** For commands that read no board: what is left open is as in tic-tac-toe. */
    Game game() {
        return choice().withoutBoard();
    }

    private static Game named(String name) {
        return switch (name.toLowerCase(Locale.ROOT).replace("-", "")) {
            case "tictactoe" -> Game.ticTacToe();
            case "connect4", "connectfour" -> Game.connectFour();
            case "gomoku" -> Game.gomoku();
            default -> throw new Failure("--game is tictactoe, connect4 or gomoku, not " + Quote.of(name));
        };
    }

    private Starter starter() {
        return switch (first.toLowerCase(Locale.ROOT)) {
            case "x" -> Starter.X;
            case "o" -> Starter.O;
            case "either" -> Starter.EITHER;
            default -> throw new Failure("--first is x, o or either, not " + Quote.of(first));
        };
    }

    private static Board shape(String text) {
        if (!text.matches("\\d{1,9}[xX]\\d{1,9}")) {
            throw new Failure("--size is WIDTHxHEIGHT, from 1x1 to 100x100, not " + Quote.of(text));
        }
        String[] sides = text.split("[xX]", -1);
        return Board.empty(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }
}
