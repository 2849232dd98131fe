package kinarow.cli.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Starter;
import kinarow.Value;
import kinarow.cli.io.Question;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.Entry;
import kinarow.cli.read.ExtraFields;
import kinarow.cli.read.MoveField;
import kinarow.internal.Outcome;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;
import org.jspecify.annotations.Nullable;

/** Judges what goes with a legal position, on one thread: its move, and its value with perfect play. */
final class MoveJudge {
    private static final long USUAL_STEPS = 1_000_000;

    private final Plan plan;
    private final Options given;
    private final int moveField;
    private final boolean isLastMove;
    private final Map<Game, Solver> solvers = new HashMap<>();

    MoveJudge(Plan plan) {
        this.plan = plan;
        given = plan.options().given();
        moveField = plan.options().extras().move();
        isLastMove = plan.options().extras().place(ExtraFields.LAST_MOVE) >= 0;
    }

    boolean isWanted() {
        return moveField >= 0 || plan.checks().solves();
    }

    /** Refuses a game that is too large. Games of many sizes would each keep a table, so only the last solver is kept. */
    Solver solver(Game game) {
        Game rules = game.withFirst(Starter.X);
        if (!solvers.containsKey(rules)) {
            solvers.clear();
        }
        try {
            return solvers.computeIfAbsent(rules, key -> new Solver(given.forSolving(rules, USUAL_STEPS)));
        } catch (IllegalArgumentException e) {
            throw new Question(String.valueOf(e.getMessage()));
        }
    }

    /** Why a record's move cannot be read at all, which makes the record malformed. A number off the board is an illegal move instead. */
    Optional<String> unreadable(Game game, Entry.Text text) {
        MoveField field = field(text);
        try {
            if (!field.words().isEmpty()) {
                field.read(reader(game));
            }
            return Optional.empty();
        } catch (BoardFormatException e) {
            return e.kind() == BoardFormatException.Kind.OPEN_BASE && isOnBoard(game, field)
                    ? Optional.of(
                            "the move " + field + " does not show whether it counts from 0 or from 1" + Remedy.BASE)
                    : Optional.of("the move is " + Quote.of(text.extras().get(moveField))
                                    + ", but expected one cell, number or pair")
                            .filter(any -> !field.isNumbers());
        }
    }

    private boolean isOnBoard(Game game, MoveField field) {
        return cell(game, field, reader(game).withBase(MoveReader.Base.ONE)).isPresent();
    }

    private MoveField field(Entry.Text text) {
        return MoveField.of(moveField < 0 ? "" : text.extras().get(moveField));
    }

    private MoveReader reader(Game game) {
        return MoveReader.of(game)
                .withOrder(given.order())
                .withBase(plan.layout().conventions().base());
    }

    private static Optional<Cell> cell(Game game, MoveField field, MoveReader reader) {
        try {
            return Optional.of(field.read(reader)).filter(cell -> cell.column() < game.width());
        } catch (BoardFormatException offTheBoard) {
            return Optional.empty();
        }
    }

    /** Judges the move of a reachable board both ways, and counts the results. Null if it has none. */
    @Nullable
    Step count(Game game, Play play, Entry.Text text, MoveTally tally) {
        MoveField field = field(text);
        if (field.words().isEmpty()) {
            tally.withoutAction += moveField >= 0 ? 1 : 0;
            return null;
        }
        boolean drops = game.gravity() && field.isNumbers() && field.words().size() == 1;
        Optional<Cell> cell = cell(game, field, reader(game));
        Step off = Step.offBoard(game, new Cell(-1, -1));
        Step next = cell.map(move -> Step.next(play, move, drops)).orElse(off);
        Step last = cell.map(move -> Step.last(game, play.board(), move, drops)).orElse(off);
        tally.actions++;
        tally.illegal += (isLastMove ? last : next).isIllegal() ? 1 : 0;
        tally.illegalOtherWay += (isLastMove ? next : last).isIllegal() ? 1 : 0;
        return isLastMove ? last : next;
    }

    /**
     * Ends the record of a legal position, whose verdict has been written.
     *
     * @param outcomes how it stands; two if either player can be to move
     */
    void finish(
            long first,
            long last,
            Game game,
            Board board,
            Entry.Text text,
            List<Outcome> outcomes,
            ChunkResult result) {
        Play play = game.resume(board);
        Step step = count(game, play, text, result.tally.moves);
        if (step != null) {
            result.addField("action", board.contains(step.move()) ? step.move() : field(text));
        }
        Play before = step == null ? null : step.before();
        boolean isBad = step != null && step.isIllegal();
        boolean isUndecided = step != null && before == null && !isBad;
        if (step != null && isBad) {
            result.addField("illegalAction", step.objection());
            result.fault(first, List.of("illegal action " + name(step, text, board) + ": " + step.objection()));
        }
        List<Truth> truths = Truth.of(outcomes);
        if (plan.checks().solves()) {
            boolean showsMover = isLastMove && before != null;
            Play solved = step != null && before != null && isLastMove ? before.move(step.move()) : play;
            if (!showsMover && Set.copyOf(outcomes).size() > 1) {
                result.tally.moves.moverTaken++;
                result.addField("solvedFor", Player.X);
            }
            Solver solver = solver(game);
            Value value = solver.value(solved);
            result.tally.moves.add(value);
            result.addField("value", value.code());
            Value from = before != null && isLastMove ? solver.value(before) : value;
            Value to = step == null || before == null || isLastMove
                    ? value
                    : valueAfter(solver, before, step.move(), from);
            if (step != null && before != null) {
                result.addField(isLastMove ? "valueBefore" : "valueAfter", (isLastMove ? from : to).code());
                isBad = isBlunder(first, solver, before, name(step, text, board), from, to, result);
            }
            isUndecided |= from == Value.UNDECIDED || to == Value.UNDECIDED;
            Player mover = solved.toMove()
                    .or(() -> solved.winner().map(Player::opponent))
                    .orElse(Player.X);
            truths = value == Value.UNDECIDED ? List.of() : List.of(Truth.of(value, mover));
        }
        if (isUndecided) {
            result.tally.moves.undecided++;
            result.fault(first, List.of("undecided: a search used up its steps"));
        }
        result.finish(first, last, isBad, text.extras(), truths);
    }

    /** In a lost position every move loses, so none needs a search. */
    private static Value valueAfter(Solver solver, Play before, Cell move, Value from) {
        return from == Value.winFor(before.toMove().orElseThrow().opponent()) ? from : solver.value(before.move(move));
    }

    private static boolean isBlunder(
            long line, Solver solver, Play before, String move, Value from, Value to, ChunkResult result) {
        Player mover = before.toMove().orElseThrow();
        if (!to.isWorseFor(mover, from)) {
            return false;
        }
        result.tally.moves.blunders++;
        result.addField("blunder", true);
        if (result.wantsFault()) {
            String better = before.legalMoves().stream()
                    .filter(other -> solver.value(before.move(other)) == from)
                    .findFirst()
                    .map(Cell::toString)
                    .orElse("the best move");
            result.fault(
                    line,
                    List.of("blunder by " + mover + ": after " + move + " " + ending(to) + ", but after " + better + " "
                            + ending(from)));
        }
        return true;
    }

    private static String ending(Value value) {
        return (value == Value.DRAW ? "it is " : "") + Words.value(value);
    }

    /** As the file has it, and as a cell if that is something else. */
    private String name(Step step, Entry.Text text, Board board) {
        MoveField field = field(text);
        return Quote.shortened(field.toString(), 20)
                + (field.isNumbers() && board.contains(step.move()) ? " (" + step.move() + ")" : "");
    }
}
