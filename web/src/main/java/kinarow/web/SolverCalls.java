package kinarow.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.JudgedMove;
import kinarow.Level;
import kinarow.Play;
import kinarow.Solver;
import kinarow.json.Fields;
import kinarow.json.JsonText;
import kinarow.options.Options;
import kinarow.report.ReviewWords;
import kinarow.report.SolutionJson;
import org.teavm.jso.JSExport;

/** The solver as TeaVM compiles it to WebAssembly, for {@code solver.js}. */
public final class SolverCalls {
    /** The last game's solver is kept, since its table is large. */
    private static Map<Game, Solver> last = Map.of();

    private SolverCalls() {}

    /**
     * The {@code solution} or {@code review} of a canonical board whose last moves are known, as JSON; or a
     * {@code refusal}. The page asks for each {@code in words}.
     */
    @JSExport
    public static String answer(String question, String canonical, String[] moves, String[] settings) {
        try {
            Play play = play(canonical, Stream.of(moves).map(Cell::parse).toList(), Arguments.options(settings));
            Solver solver = solver(play.game());
            return JsonText.of(
                    switch (question) {
                        case "solution" -> SolutionJson.fields(solver.solve(play));
                        case "review" -> SolutionJson.review(solver.review(play));
                        case "solution in words" -> inWords(play, solver.solve(play));
                        default -> inWords(play, solver.review(play));
                    });
        } catch (IllegalArgumentException e) {
            return JsonText.of(Map.of("refusal", String.valueOf(e.getMessage())));
        }
    }

    /** The move of a level, as JSON; or a {@code refusal}. The same seed, from 0 up to 1, gives the same move. */
    @JSExport
    public static String reply(String level, String canonical, String[] moves, String[] settings, double seed) {
        try {
            Play play = play(canonical, Stream.of(moves).map(Cell::parse).toList(), Arguments.options(settings));
            Cell move = solver(play.game()).reply(play, Level.named(level).orElseThrow(), new SeededNumbers(seed));
            return JsonText.of(Map.of("move", move));
        } catch (IllegalArgumentException e) {
            return JsonText.of(Map.of("refusal", String.valueOf(e.getMessage())));
        }
    }

    private static Solver solver(Game game) {
        Solver solver = last.containsKey(game) ? last.get(game) : new Solver(game);
        last = Map.of(game, solver);
        return solver;
    }

    private static Fields inWords(Play play, Solver.Solution solution) {
        Fields ends = new Fields();
        solution.moveScores()
                .forEach((move, score) ->
                        Solver.endsIn(play, score).ifPresent(moves -> ends.put(move.toString(), moves)));
        return SolutionJson.fields(solution)
                .with("moveEnds", ends)
                .with("outlook", ReviewWords.outlook(solution))
                .with("known", ReviewWords.known(play, solution))
                .with("isBestProved", solution.isBestProved())
                .withIf(!solution.isBestProved(), "doubt", ReviewWords.doubt(play, solution))
                .with(
                        "isComplete",
                        solution.moveScores().size() == solution.moveValues().size());
    }

    private static Fields inWords(Play play, List<JudgedMove> review) {
        List<Fields> moves = new ArrayList<>();
        for (JudgedMove move : review) {
            moves.add(SolutionJson.fields(move).with("comment", ReviewWords.comment(move, Cell::toString)));
        }
        return new Fields()
                .with("moves", moves)
                .with("summary", ReviewWords.summary(review, play, Cell::toString))
                .with("turningPoint", ReviewWords.turningPoint(review).orElse(-1))
                .with("isComplete", review.stream().noneMatch(JudgedMove::isUndecided));
    }

    private static Play play(String canonical, List<Cell> moves, Options given) {
        String cells = canonical.replace("/", "");
        int height = canonical.length() - cells.length() + 1;
        Board start = new Board(cells.length() / height, height, cells);
        for (Cell move : moves) {
            start = start.with(move, Board.EMPTY);
        }
        return given.choice().gameFor(start.size()).resume(start).moveAll(moves);
    }
}
