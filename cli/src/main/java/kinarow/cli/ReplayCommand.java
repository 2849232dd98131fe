package kinarow.cli;

import java.util.List;
import java.util.function.Consumer;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Starter;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Remedy;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.internal.Words;
import kinarow.options.GameQuestion;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Drawing;
import kinarow.text.VerdictJson;

final class ReplayCommand extends Subcommand {
    private final Option<List<String>> moves =
            syntax.words("MOVES", "0..*", "Cells, numbers or pairs. Standard input if none.");
    private final GameOptions gameOptions = new GameOptions(syntax).withMoves();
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
        Options given = gameOptions.given();
        Game chosen = given.choice().game();
        Game game = chosen.first() == Starter.EITHER ? chosen.withFirst(Starter.X) : chosen;
        String text = text(terminal);
        GameQuestion question = GameQuestion.about(reader -> reader.read(text), given);
        String otherGames = Remedy.either(question.otherGames());
        if (question.reason().isPresent()) {
            return refuse(
                    terminal,
                    question.reason().get() + "; the moves are legal with " + otherGames
                            + ", so name the game, or give --game tictactoe");
        }
        Replay replay;
        try {
            replay = game.replay(given.moves().read(text).cells());
        } catch (BoardFormatException e) {
            return refuse(terminal, e.reason() + Remedy.of(e, given, false));
        }
        if (json.isGiven()) {
            terminal.println(VerdictJson.of(game, replay));
        } else if (replay instanceof Replay.Legal legal) {
            terminal.print(game + "\n\n" + VerdictText.of(game, legal.result(), terminal.hasColour()));
        } else if (replay instanceof Replay.Illegal illegal) {
            List<Cell> marked = illegal.board().contains(illegal.move()) ? List.of(illegal.move()) : List.of();
            terminal.println(game + "\n\n" + Drawing.of(illegal.board(), marked));
            terminal.println(Words.illegal(illegal));
        }
        if (!otherGames.isEmpty()) {
            Consumer<String> say = json.isGiven() ? terminal::note : terminal::println;
            say.accept("hint: no game was named, and the moves are also legal with " + otherGames);
        }
        return replay instanceof Replay.Legal ? ExitCode.YES : ExitCode.NO;
    }

    private int refuse(Terminal terminal, String message) {
        if (!json.isGiven()) {
            throw new Failure(message);
        }
        terminal.println(VerdictJson.malformed(message));
        return ExitCode.FAILED;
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
