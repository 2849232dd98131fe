package kinarow.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Game;
import kinarow.cli.grade.run.ProgramName;
import kinarow.cli.io.Failure;
import kinarow.options.Options;
import kinarow.options.Setting;

/** The options that say which game is played, and how it is written. */
final class GameOptions {
    private final Syntax syntax;

    private final Map<Setting, Option<?>> options = new LinkedHashMap<>();

    GameOptions(Syntax syntax) {
        this.syntax = syntax;
        text(Setting.GAME, "NAME", "tictactoe, connect4 or gomoku.");
        text(Setting.SIZE, "WxH", "Width and height, up to 100x100.");
        number(Setting.K, "K", Integer.class, "How many in a row win.");
        flag(Setting.GRAVITY, "Stones fall to the lowest free cell.");
        flag(Setting.EXACT, "A run longer than K does not win.");
        text(Setting.FIRST, "WHO", "Who starts: x (default), o or either.");
        number(
                Setting.MAX_STEPS,
                "N",
                Long.class,
                "Steps for a move order (default 10000000), and for each question about perfect play"
                        + " (100000000, and fewer past 64 cells).");
    }

    /** Adds the options of a command that reads boards. */
    GameOptions withBoards() {
        text(Setting.SYMBOLS, "X,O,EMPTY", "Your own symbols, such as R,Y,e or 2,1,0.");
        flag(Setting.RELATIVE, "X's symbol stands for the player to move.");
        return withOrder();
    }

    /** Adds the options of a command that reads moves. */
    GameOptions withMoves() {
        number(Setting.BASE, "0|1", Integer.class, "The number of the first column or cell.");
        return withOrder();
    }

    private GameOptions withOrder() {
        if (!options.containsKey(Setting.ORDER)) {
            text(Setting.ORDER, "ORDER", "How cells are listed: rows (default), rows-up, columns or columns-up.");
        }
        return this;
    }

    private void text(Setting setting, String label, String help) {
        options.put(setting, syntax.text(setting.option(), label, help));
    }

    private void number(Setting setting, String label, Class<? extends Number> type, String help) {
        options.put(setting, syntax.number(setting.option(), label, type, help));
    }

    private void flag(Setting setting, String help) {
        options.put(setting, syntax.flag(setting.option(), help));
    }

    Options given() {
        Map<Setting, String> given = new LinkedHashMap<>();
        options.forEach((setting, option) -> {
            if (option.isGiven()) {
                given.put(setting, String.valueOf(option.orNull()));
            }
        });
        return new Options(given);
    }

    /** For commands that read boards, which must be able to have a given size. */
    Options givenForBoards() {
        Options given = given();
        Optional<String> objection = given.choice().size().flatMap(given.choice()::objection);
        if (objection.isPresent()) {
            throw new Failure("--size is " + given.choice().size().orElseThrow() + ", but " + objection.get()
                    + "; say how many in a row win with --k");
        }
        return given;
    }

    /** Gomocup's bots play Gomoku, and must take only its usual 20x20. */
    Options givenForBots(List<ProgramName> bots) {
        Options given = given();
        if (bots.stream().noneMatch(ProgramName::speaksGomocup)) {
            return given;
        }
        Options named = given.has(Setting.GAME) || given.has(Setting.K) ? given : given.with(Setting.GAME, "gomoku");
        return named.choice().size().isPresent() ? named : named.with(Setting.SIZE, "20x20");
    }

    /** For commands that read no board: what is left open is as in tic-tac-toe. */
    Game game() {
        return given().choice().game();
    }
}
