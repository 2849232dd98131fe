package kinarow.cli;

import java.util.Optional;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.Starter;
import kinarow.cli.io.Failure;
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
        GameChoice choice = given();
        Optional<String> objection = choice.size().flatMap(choice::objection);
        if (objection.isPresent()) {
            throw new Failure(
                    "--size is " + size + ", but " + objection.get() + "; say how many in a row win with --k");
        }
        return choice;
    }

    /** For commands that read no board: what is left open is as in tic-tac-toe. */
    Game game() {
        return given().game();
    }

    private GameChoice given() {
        Starter starter = Starter.parse(first);
        GameChoice choice = GameChoice.open()
                .withRules(rules -> rules.withGravity(gravity || rules.gravity())
                        .withExact(exact)
                        .withFirst(starter)
                        .withMaxSteps(maxSteps));
        choice = game == null ? choice : choice.withName(game);
        choice = size == null ? choice : choice.withSize(Size.parse(size));
        return k == null ? choice : choice.withK(k);
    }
}
