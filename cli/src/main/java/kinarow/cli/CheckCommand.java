package kinarow.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Game;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.cli.io.WholeFile;
import kinarow.cli.read.Alternative;
import kinarow.cli.read.GameChoice;
import kinarow.cli.read.Input;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Quote;
import kinarow.text.Reading;
import kinarow.text.Svg;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Judge one board and prove the verdict.",
        footer = {
            "%nExamples:",
            "  kinarow check XOX/O.O/XOX",
            "  kinarow check '[\"XOX\",\"O O\",\"XOX\"]' --json",
            "  kinarow check --k 3 XXX./OO.O/O.O./XXX.",
            "  kinarow check --after X../.O./... X.X/.O./..."
        })
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "BOARD", description = "The board, or its rows. Standard input if none.")
    List<String> rows = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    NotationOptions notation = new NotationOptions();

    @Option(names = "--after", paramLabel = "EARLIER", description = "Ask whether play led here from that board.")
    @Nullable
    String after;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also save a picture.")
    @Nullable
    String svg;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        GameChoice choice = gameOptions.choice();
        BoardReader reader = notation.reader(choice);
        String text = boardText(terminal);
        Reading reading;
        Board earlier;
        String subject = "";
        try {
            reading = reader.read(text);
            subject = "the earlier board, ";
            BoardReader sameSize =
                    reader.withSize(reading.board().width(), reading.board().height());
            earlier = after == null ? null : sameSize.read(after).board();
        } catch (BoardFormatException e) {
            if (!json) {
                throw new Failure("malformed: " + subject + e.getMessage());
            }
            terminal.println(VerdictJson.malformed(subject + e.getMessage()));
            return ExitCode.FAILED;
        }
        Game game = choice.gameFor(reading.board());
        Verdict verdict = judge(game, earlier, reading.board());
        if (svg != null) {
            WholeFile.save(Path.of(svg), Svg.of(game, verdict));
        }
        terminal.print(json ? VerdictJson.of(game, verdict) + "\n" : report(game, verdict, terminal.hasColour()));
        if (verdict instanceof Verdict.Unreachable) {
            for (String hint : hints(choice, reader, text, reading, earlier)) {
                if (json) {
                    terminal.note(hint);
                } else {
                    terminal.println(hint);
                }
            }
        }
        return ExitCode.of(false, verdict instanceof Verdict.Unreachable, verdict instanceof Verdict.Undecided);
    }

    private String boardText(Terminal terminal) {
        for (String row : rows) {
            if (row.startsWith("--") && row.matches("--[a-z]*[acdf-np-wyz][a-z-]*(=.*)?") && notation.symbols == null) {
                throw new Failure("unknown option " + Quote.of(row) + "; try 'kinarow check --help'");
            }
        }
        if (!rows.isEmpty() && !rows.equals(List.of("-"))) {
            return String.join("\n", rows);
        } else if (terminal.isInteractive()) {
            terminal.note("Type or paste a board, then press Ctrl-D.");
        }
        return Input.shortText(terminal.in(), BoardReader.MAX_TEXT);
    }

    private static Verdict judge(Game game, @Nullable Board earlier, Board board) {
        return earlier == null ? game.check(board) : game.checkAfter(earlier, board);
    }

    private String report(Game game, Verdict verdict, boolean colour) {
        String label = "moves";
        if (after != null && verdict instanceof Verdict.Reachable reachable) {
            int count = reachable.moves().size();
            label = count + (count == 1 ? " move" : " moves") + " since the earlier board";
        }
        return game + "\n\n" + VerdictText.drawing(verdict, colour) + "\n" + VerdictText.reason(game, verdict, label);
    }

    private List<String> hints(
            GameChoice choice, BoardReader reader, String text, Reading reading, @Nullable Board earlier) {
        List<String> hints = new ArrayList<>();
        Game game = choice.gameFor(reading.board());
        Game withO = game.withFirst(Starter.O);
        if (game.first() == Starter.X
                && (earlier == null || withO.screen(earlier).reachable())
                && judge(withO, earlier, reading.board()) instanceof Verdict.Reachable) {
            hints.add("hint: it is reachable if O started; --first o would accept it");
        }
        if (notation.isGiven() || earlier != null) {
            return hints;
        }
        for (Alternative other : Alternative.to(reader, reading.symbols(), !reading.showsOrder())) {
            try {
                Board board = other.reader().read(text).board();
                if (Alternative.quickly(choice.gameFor(board)).screen(board).reachable()) {
                    hints.add("hint: the input does not say how it is to be read; with " + other.options()
                            + " it is reachable");
                    break;
                }
            } catch (BoardFormatException e) {
                // Read that way it is no board of this game, so it makes no hint.
            }
        }
        return hints;
    }
}
