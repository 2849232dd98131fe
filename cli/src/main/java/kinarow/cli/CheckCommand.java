package kinarow.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import kinarow.Board;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.cli.audit.Alternative;
import kinarow.cli.io.Budgets;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Remedy;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.cli.io.WholeFile;
import kinarow.cli.read.Notation;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Reading;
import kinarow.text.Svg;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;

final class CheckCommand extends Subcommand {
    /** Two dashes and a word. A row of a board may start so too, but has no letters other than x, o, b and e. */
    private static final Pattern MISTYPED_OPTION = Pattern.compile("--[a-z]*[acdf-np-wyz][a-z-]*(=.*)?");

    private static final Pattern OWN_PICTURE =
            Pattern.compile("<svg [^>]*text-anchor=\"middle\">\n<title>(reachable|unreachable|undecided): ");

    private final Option<List<String>> board =
            syntax.words("BOARD", "0..*", "The board, or its rows. Standard input if none.");
    private final GameOptions gameOptions = new GameOptions(syntax);
    private final NotationOptions notation = new NotationOptions(syntax);
    private final Option<String> after =
            syntax.text("--after", "EARLIER", "Ask whether play led here from that board.");
    private final Option<String> oneMoveAfter =
            syntax.text("--one-move-after", "EARLIER", "Ask whether this is exactly one legal move later.");
    private final Option<String> svg = syntax.text("--svg", "FILE", "Also save a picture.");
    private final Option<Boolean> force =
            syntax.flag("--force", "Let --svg replace a file that kinarow did not write.");
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object.");

    CheckCommand() {
        super(
                "Judge one board and prove the verdict.",
                "%nExamples:",
                "  kinarow check XOX/O.O/XOX",
                "  kinarow check '[\"XOX\",\"O O\",\"XOX\"]' --json",
                "  kinarow check --k 3 XXX./OO.O/O.O./XXX.",
                "  kinarow check --one-move-after X../.O./... X.X/.O./...");
    }

    @Override
    int run(Terminal terminal) {
        if (after.isGiven() && oneMoveAfter.isGiven()) {
            throw new Failure("give --after or --one-move-after, not both");
        }
        String before = (after.isGiven() ? after : oneMoveAfter).orNull();
        GameChoice choice = gameOptions.choice();
        Notation options = notation.notation();
        BoardReader reader = options.reader(choice);
        String text = boardText(terminal);
        Reading reading;
        Board earlier;
        String subject = "";
        try {
            reading = reader.read(text);
            subject = "the earlier board, ";
            BoardReader sameSize =
                    reader.withSize(reading.board().width(), reading.board().height());
            earlier = before == null ? null : sameSize.read(before).board();
        } catch (BoardFormatException e) {
            String message = subject + e.getMessage() + Remedy.of(e, choice, false);
            if (!json.isGiven()) {
                throw new Failure("malformed: " + message);
            }
            terminal.println(VerdictJson.malformed(message));
            return ExitCode.FAILED;
        }
        Game game = choice.gameFor(reading.board().size());
        Verdict verdict = judge(game, earlier, reading.board());
        svg.value()
                .ifPresent(file -> WholeFile.save(
                        Path.of(file),
                        Svg.of(game, verdict),
                        force.isGiven(),
                        start -> OWN_PICTURE.matcher(start).lookingAt(),
                        terminal));
        terminal.print(
                json.isGiven() ? VerdictJson.of(game, verdict) + "\n" : report(game, verdict, terminal.hasColour()));
        if (verdict instanceof Verdict.Unreachable) {
            for (String hint : hints(game, options, reading, earlier)) {
                if (json.isGiven()) {
                    terminal.note(hint);
                } else {
                    terminal.println(hint);
                }
            }
        }
        return ExitCode.of(false, verdict instanceof Verdict.Unreachable, verdict instanceof Verdict.Undecided);
    }

    private String boardText(Terminal terminal) {
        List<String> rows = board.or(List.of());
        for (String row : rows) {
            if (row.startsWith("--") && MISTYPED_OPTION.matcher(row).matches() && !notation.symbols.isGiven()) {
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

    private Verdict judge(Game game, @Nullable Board earlier, Board board) {
        if (earlier == null) {
            return game.check(board);
        }
        return after.isGiven() ? game.checkAfter(earlier, board) : game.checkMove(earlier, board);
    }

    private String report(Game game, Verdict verdict, boolean colour) {
        String label = "moves";
        if ((after.isGiven() || oneMoveAfter.isGiven()) && verdict instanceof Verdict.Reachable reachable) {
            int count = reachable.moves().size();
            label = count + (count == 1 ? " move" : " moves") + " since the earlier board";
        }
        return game + "\n\n" + VerdictText.drawing(verdict, colour) + "\n" + VerdictText.reason(game, verdict, label);
    }

    private List<String> hints(Game game, Notation options, Reading reading, @Nullable Board earlier) {
        List<String> hints = new ArrayList<>();
        Game withO = game.withFirst(Starter.O);
        if (game.first() == Starter.X
                && (earlier == null || withO.screen(earlier).reachable())
                && judge(withO, earlier, reading.board()) instanceof Verdict.Reachable) {
            hints.add("hint: it is reachable if O started; --first o would accept it");
        }
        if (earlier == null) {
            Alternative.to(options, reading.symbols(), reading.form()).stream()
                    .filter(other -> Budgets.small(game)
                            .screen(other.reread().apply(reading.board()))
                            .reachable())
                    .findFirst()
                    .ifPresent(other -> hints.add("hint: the input does not say how it is to be read; with "
                            + other.options() + " it is reachable"));
        }
        return hints;
    }
}
