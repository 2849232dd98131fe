package kinarow.cli;

import java.util.ArrayList;
import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Starter;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.text.Drawing;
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
    @Parameters(paramLabel = "MOVES", arity = "1..*", description = "Cells or, under gravity, column numbers.")
    List<String> moves = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        Game chosen = gameOptions.game();
        Game game = chosen.first() == Starter.EITHER ? chosen.withFirst(Starter.X) : chosen;
        Replay replay = game.replay(String.join(" ", moves));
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
}
