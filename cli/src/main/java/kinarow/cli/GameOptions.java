package kinarow.cli;

import java.util.Optional;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.Starter;
import kinarow.cli.io.Failure;

/** The options that say which game is played. */
final class GameOptions {
    private final Option<String> game;
    private final Option<String> size;
    private final Option<Integer> k;
    private final Option<Boolean> gravity;
    private final Option<Boolean> exact;
    private final Option<String> first;
    private final Option<Long> maxSteps;

    GameOptions(Syntax syntax) {
        game = syntax.text("--game", "NAME", "tictactoe, connect4 or gomoku.");
        size = syntax.text("--size", "WxH", "Width and height, up to 100x100.");
        k = syntax.number("--k", "K", Integer.class, "How many in a row win.");
        gravity = syntax.flag("--gravity", "Stones fall to the lowest free cell.");
        exact = syntax.flag("--exact", "A run longer than K does not win.");
        first = syntax.text("--first", "WHO", "Who starts: x (default), o or either.");
        maxSteps = syntax.number("--max-steps", "N", Long.class, "Search budget for one board (default 10000000).");
    }

    /** For commands that read boards, which may show the rest. */
    GameChoice choice() {
        GameChoice choice = given();
        Optional<String> objection = choice.size().flatMap(choice::objection);
        if (objection.isPresent()) {
            throw new Failure(
                    "--size is " + size.orNull() + ", but " + objection.get() + "; say how many in a row win with --k");
        }
        return choice;
    }

    /** For commands that read no board: what is left open is as in tic-tac-toe. */
    Game game() {
        return given().game();
    }

    private GameChoice given() {
        Starter starter = Starter.parse(first.or("x"));
        GameChoice choice = GameChoice.open()
                .withRules(rules -> rules.withGravity(gravity.isGiven() || rules.gravity())
                        .withExact(exact.isGiven())
                        .withFirst(starter)
                        .withMaxSteps(maxSteps.or(Game.DEFAULT_MAX_STEPS)));
        choice = game.value().map(choice::withName).orElse(choice);
        choice = size.value().map(Size::parse).map(choice::withSize).orElse(choice);
        return k.value().map(choice::withK).orElse(choice);
    }
}
