package kinarow.cli;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Replay;
import kinarow.Starter;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Remedy;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Drawing;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.VerdictJson;

final class ReplayCommand extends Subcommand {
    private final Option<List<String>> moves =
            syntax.words("MOVES", "0..*", "Cells or numbers. Standard input if none.");
    private final GameOptions gameOptions = new GameOptions(syntax);
    private final BaseOption base = new BaseOption(syntax);
    private final Option<String> order = syntax.text(
            "--order", "ORDER", "How numbers count the cells: rows (default), rows-up, columns or columns-up.");
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object.");

    ReplayCommand() {
        super(
                "Play a move list and show the board, or the first illegal move.",
                "%nExamples:",
                "  kinarow replay b2 a1 c3",
                "  kinarow replay --game connect4 4453");
    }

    @Override
    int run(Terminal terminal) {
        Game chosen = gameOptions.game();
        Game game = chosen.first() == Starter.EITHER ? chosen.withFirst(Starter.X) : chosen;
        MoveReader reader =
                MoveReader.of(game).withBase(base.or(MoveReader.Base.NONE)).withOrder(Order.parse(order.or("rows")));
        Replay replay;
        try {
            replay = game.replay(reader.read(text(terminal)).cells());
        } catch (BoardFormatException e) {
            String message = e.reason() + Remedy.of(e, GameChoice.open(), false);
            if (!json.isGiven()) {
                throw new Failure(message);
            }
            terminal.println(VerdictJson.malformed(message));
            return ExitCode.FAILED;
        }
        if (json.isGiven()) {
            terminal.println(VerdictJson.of(game, replay));
        } else if (replay instanceof Replay.Legal legal) {
            terminal.print(game + "\n\n" + VerdictText.of(game, legal.result(), terminal.hasColour()));
        } else if (replay instanceof Replay.Illegal illegal) {
            List<Cell> marked = illegal.board().contains(illegal.move()) ? List.of(illegal.move()) : List.of();
            terminal.println(game + "\n\n" + Drawing.of(illegal.board(), marked));
            terminal.println("move " + illegal.number() + " (" + illegal.move() + ") is illegal: " + illegal.reason());
        }
        return replay instanceof Replay.Legal ? ExitCode.YES : ExitCode.NO;
    }

    private String text(Terminal terminal) {
        List<String> words = moves.or(List.of("-"));
        if (!words.equals(List.of("-"))) {
            return String.join(" ", words);
        } else if (terminal.isInteractive()) {
            terminal.note("Type or paste the moves, then press Ctrl-D.");
        }
        return Input.shortText(terminal.in(), BoardReader.MAX_TEXT);
    }
}
