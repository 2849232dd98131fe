package kinarow.cli;

import java.util.ArrayList;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Play a move list and show the board, or the first illegal move.",
        footer = {"%nExamples:", "  kinarow replay b2 a1 c3", "  kinarow replay --game connect4 4453"})
final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "MOVES", description = "Cells or numbers. Standard input if none.")
    List<String> moves = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    BaseOption base = new BaseOption();

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "How numbers count the cells: rows (default), rows-up, columns or columns-up.")
    String order = "rows";

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        Game chosen = gameOptions.game();
        Game game = chosen.first() == Starter.EITHER ? chosen.withFirst(Starter.X) : chosen;
        MoveReader reader =
                MoveReader.of(game).withBase(base.or(MoveReader.Base.NONE)).withOrder(Order.parse(order));
        Replay replay;
        try {
            replay = game.replay(reader.read(text(terminal)).cells());
        } catch (BoardFormatException e) {
            String message = e.reason() + Remedy.of(e, GameChoice.open(), false);
            if (!json) {
                throw new Failure(message);
            }
            terminal.println(VerdictJson.malformed(message));
            return ExitCode.FAILED;
        }
        if (json) {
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
        if (!moves.isEmpty() && !moves.equals(List.of("-"))) {
            return String.join(" ", moves);
        } else if (terminal.isInteractive()) {
            terminal.note("Type or paste the moves, then press Ctrl-D.");
        }
        return Input.shortText(terminal.in(), BoardReader.MAX_TEXT);
    }
}
