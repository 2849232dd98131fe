package kinarow.cli;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kinarow.Cell;
import kinarow.Game;
import kinarow.JudgedMove;
import kinarow.Replay;
import kinarow.Solver;
import kinarow.Starter;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Remedy;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.internal.SolutionJson;
import kinarow.internal.Words;
import kinarow.options.GameQuestion;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.Drawing;
import kinarow.text.MoveNames;
import kinarow.text.MoveReader;
import kinarow.text.VerdictJson;

final class ReplayCommand extends Subcommand {
    private final Option<List<String>> moves =
            syntax.words("MOVES", "0..*", "Cells, numbers or pairs. Standard input if none.");
    private final GameOptions gameOptions = new GameOptions(syntax).withMoves();
    private final Option<Boolean> solve =
            syntax.flag("--solve", "Also review the game: name each blunder and inaccuracy.");
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object.");

    ReplayCommand() {
        super(
                "Play a move list and show the board, or the first illegal move.",
                "%nExamples:",
                "  kinarow replay b2 a1 c3",
                "  kinarow replay --game connect4 --solve 4453");
    }

    @Override
    int run(Terminal terminal) {
        Options given = gameOptions.given();
        Game chosen = given.choice().game();
        Game game = chosen.first() == Starter.EITHER ? chosen.withFirst(Starter.X) : chosen;
        String text = text(moves.or(List.of()), " ", "the moves", terminal);
        GameQuestion question = GameQuestion.about(reader -> reader.read(text), given);
        String otherGames = Remedy.either(question.otherGames());
        if (question.reason().isPresent()) {
            String remedy = "; the moves are legal with " + otherGames + ", so name the game, or give --game tictactoe";
            return refuse("", question.reason().get() + remedy, json, terminal);
        }
        MoveReader.Moves list;
        try {
            list = given.moves().read(text);
        } catch (BoardFormatException e) {
            return refuse("", e.reason() + Remedy.of(e, given, false), json, terminal);
        }
        Replay replay = game.replay(list.cells());
        Solver solver = solve.isGiven() ? PerfectPlay.solver(game, given, terminal) : null;
        boolean isReviewed = solver != null && replay instanceof Replay.Legal;
        List<JudgedMove> review =
                solver != null && isReviewed ? solver.review(game.start().moveAll(list.cells())) : List.of();
        if (json.isGiven()) {
            terminal.println(new VerdictJson()
                    .add(game, replay, isReviewed ? Map.of("review", SolutionJson.review(review)) : Map.of())
                    .take());
        } else if (replay instanceof Replay.Legal legal) {
            terminal.print(game + "\n\n" + VerdictText.of(game, legal.result(), terminal.hasColour()));
            terminal.print(isReviewed ? report(review, list.names()) : "");
        } else if (replay instanceof Replay.Illegal illegal) {
            List<Cell> marked = illegal.board().contains(illegal.move()) ? List.of(illegal.move()) : List.of();
            terminal.println(game + "\n\n" + Drawing.of(illegal.board(), marked));
            terminal.println(Words.illegal(illegal));
        }
        if (!otherGames.isEmpty()) {
            Consumer<String> say = json.isGiven() ? terminal::note : terminal::println;
            say.accept("hint: no game was named, and the moves are also legal with " + otherGames);
        }
        return ExitCode.of(
                false, replay instanceof Replay.Illegal, review.stream().anyMatch(JudgedMove::isUndecided));
    }

    private static String report(List<JudgedMove> review, MoveNames names) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < review.size(); at++) {
            JudgedMove move = review.get(at);
            if (move.isUndecided()) {
                text.append("move " + (at + 1) + ": undecided; a larger --max-steps may decide it\n");
            } else if (move.isBlunder() || move.isInaccuracy()) {
                text.append("move " + (at + 1) + ": " + Words.fault(move, names::of) + "\n");
            }
        }
        return text.isEmpty() ? "no move was a blunder or an inaccuracy\n" : text.toString();
    }
}
