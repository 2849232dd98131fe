package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Screener;
import kinarow.Solver;
import kinarow.Starter;
import kinarow.Step;
import kinarow.Value;
import kinarow.Verdict;
import kinarow.cli.records.Action;
import kinarow.cli.records.Content;
import kinarow.cli.records.Entry;
import kinarow.cli.records.Extras;
import kinarow.options.Options;
import kinarow.report.Outcome;
import kinarow.text.MoveReader;
import org.jspecify.annotations.Nullable;

/**
 * Gives a record its result, which depends on nothing but the record and the options. It reuses scratch space, so each
 * thread needs its own.
 */
final class Judge {
    private final Checks checks;
    private final Options given;
    private Screener screener;
    private Screener withOStarting;
    private @Nullable Solver solver;

    Judge(Checks checks) {
        this.checks = checks;
        given = checks.read().given();
        screener = new Screener(given.choice().game());
        withOStarting = new Screener(screener.game().withFirst(Starter.O));
    }

    Result judge(Entry.Malformed entry) {
        return new Result(entry, new Ruling.Malformed(entry.reason()), List.of(), false, Optional.empty());
    }

    Result judge(Entry.Found entry) {
        Extras extras = entry.extras();
        prepare(entry.content().game());
        Ruling ruling = rule(entry.content(), extras);
        List<Play> plays = checks.needsTurns() ? plays(ruling, extras) : List.of();
        List<Turn> turns = turns(thatMadeLastMove(plays, extras), extras);
        Optional<LabelCheck> label =
                extras.label().map(text -> checks.meanings().check(text, ruling, turns));
        return new Result(entry, ruling, turns, isLegalOtherWay(plays, extras), label);
    }

    private boolean isLegalOtherWay(List<Play> plays, Extras extras) {
        for (Play play : plays) {
            if (!(move(play, extras, checks.timing().other(), null) instanceof Move.Illegal)) {
                return true;
            }
        }
        return false;
    }

    /** Games of many sizes would each keep their tables, so only the last one's are kept. */
    private void prepare(Game game) {
        if (!game.equals(screener.game())) {
            screener = new Screener(game);
            withOStarting = new Screener(game.withFirst(Starter.O));
            solver = null;
        }
        if (solver == null && checks.solves()) {
            solver = new Solver(game);
        }
    }

    private Ruling rule(Content content, Extras extras) {
        Game game = content.game();
        if (content instanceof Content.Moves list) {
            return new Ruling.OnGame(list.moves(), outcome(list.moves()));
        }
        Board board = given.trueColours(((Content.Position) content).reading().board());
        if (extras.previous().isPresent()) {
            return ruleAfter(game, extras.previous().get(), board);
        }
        Game started = startedAsLastMoveShows(game, board, extras);
        Optional<Verdict> verdict = Optional.empty();
        if (checks.json()) {
            verdict = Optional.of(started.equals(game) ? screener.check(board) : started.check(board));
        }
        Finding finding = verdict.isPresent() ? Finding.of(verdict.get()) : screener.screen(board);
        boolean mayPass = finding.unreachable() && game.first() == Starter.X;
        boolean passes = mayPass && withOStarting.screen(board).reachable();
        return new Ruling.OnBoard(started, board, finding, verdict, passes);
    }

    /** How the game stands after the moves, if they are legal. */
    private Optional<Outcome> outcome(MoveReader.Moves moves) {
        if (!moves.players().isEmpty()) {
            return moves.replay() instanceof Replay.Legal legal
                    ? Optional.of(Outcome.of(legal.result()))
                    : Optional.empty();
        }
        Player next = screener.game().first().player().toMoveAfter(moves.cells().size());
        return screener.screen(moves.cells()).map(finding -> Outcome.of(finding, next));
    }

    private Ruling ruleAfter(Game game, Board previous, Board board) {
        try {
            Verdict verdict = screener.checkMove(previous, board);
            return new Ruling.OnBoard(game, board, Finding.of(verdict), Optional.of(verdict), false);
        } catch (IllegalArgumentException unreachableBefore) {
            return new Ruling.Malformed(String.valueOf(unreachableBefore.getMessage()));
        }
    }

    /** Where the board fits either starter, the stone of the last move shows which. The proof must be of that game. */
    private Game startedAsLastMoveShows(Game game, Board board, Extras extras) {
        if (game.first() != Starter.EITHER
                || checks.timing() != Timing.LAST
                || !screener.screen(board).reachable()) {
            return game;
        }
        List<Play> plays = screener.resumeEach(board);
        List<Play> fitting = thatMadeLastMove(plays, extras);
        Game started = game.startedBy(fitting.get(0).first());
        return fitting.size() < plays.size() && started.screen(board).reachable() ? started : game;
    }

    /** Of two ways in which the game can stand, the one in which the owner of the last move's stone moved last. */
    private List<Play> thatMadeLastMove(List<Play> plays, Extras extras) {
        if (plays.size() < 2 || checks.timing() != Timing.LAST) {
            return plays;
        }
        return plays.stream()
                .filter(play -> !move(play, extras, Timing.LAST, null).isOfOtherPlayer(play))
                .toList();
    }

    private List<Turn> turns(List<Play> plays, Extras extras) {
        List<Turn> turns = new ArrayList<>();
        for (Play play : plays) {
            Move move = move(play, extras, checks.timing(), solver);
            turns.add(new Turn(play, move, outlook(play, move)));
        }
        return turns;
    }

    /** The ways in which the game can stand on a legal record. Moves do not show who started. */
    private List<Play> plays(Ruling ruling, Extras extras) {
        if (ruling instanceof Ruling.OnGame legal && !ruling.isBad()) {
            Game game = legal.list().game();
            return game.first().players().stream()
                    .map(first ->
                            game.startedBy(first).start().moveAll(legal.list().cells()))
                    .toList();
        } else if (!(ruling instanceof Ruling.OnBoard board) || !board.finding().reachable()) {
            return List.of();
        } else if (extras.previous().isPresent()) {
            return board.game().resumeEach(extras.previous().get(), (Verdict.Reachable) board.verdict());
        }
        return screener.resumeEach(((Ruling.OnBoard) ruling).board());
    }

    private static Move move(Play play, Extras extras, Timing timing, @Nullable Solver judge) {
        Action action = extras.action().orElse(null);
        if (action == null) {
            return new Move.None();
        } else if (action.cell().isEmpty()) {
            return new Move.Illegal(
                    action, Optional.empty(), "it is off the " + play.game().size() + " board");
        }
        Step step = timing.step(play, action, action.cell().get(), extras.previous());
        if (step instanceof Step.Illegal illegal) {
            return new Move.Illegal(
                    action, Optional.of(step.move()).filter(play.board()::contains), illegal.objection());
        } else if (step instanceof Step.Legal legal) {
            return judge == null
                    ? new Move.Legal(step.move())
                    : new Move.Judged(action, judge.judge(legal.before(), step.move()));
        }
        return new Move.Undecided(step.move());
    }

    private Outlook outlook(Play play, Move move) {
        Solver perfect = solver;
        if (perfect == null) {
            return new Outlook.NotAsked();
        }
        List<JudgedMove> review = perfect.review(play);
        if (checks.json()) {
            Solver.Solution solution = perfect.solve(play);
            return new Outlook.Solved(solution.value(), Optional.of(solution), review);
        }
        Value value;
        if (move instanceof Move.Judged judged) {
            value = checks.timing().valueOfBoard(judged.judgement());
        } else {
            value = review.isEmpty()
                    ? perfect.value(play)
                    : review.get(review.size() - 1).after();
        }
        return new Outlook.Solved(value, Optional.empty(), review);
    }
}
