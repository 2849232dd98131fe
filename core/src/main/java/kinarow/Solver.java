package kinarow;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import kinarow.solve.Search;

/**
 * Finds how a game ends with perfect play, on a board of up to 64 cells. Each search may take {@link Game#maxSteps()} steps, and the same
 * question always gets the same answer. It reuses a table of up to 50 MB, so each thread needs its own.
 */
public final class Solver {
    /** A position's value, and the value after each legal move, in the order of {@link Play#legalMoves()}. */
    public record Solution(Value value, Map<Cell, Value> moveValues) {
        public Solution {
            moveValues = Collections.unmodifiableMap(new LinkedHashMap<>(moveValues));
        }
    }

    private final Game game;
    private final Search search;

    /**
     * A solver for the rules of one game.
     *
     * @throws IllegalArgumentException if the board has over 64 cells
     */
    public Solver(Game game) {
        this(game, steps -> {});
    }

    /** The same, for searches that may be long: now and then each reports how many steps it has spent. */
    public Solver(Game game, LongConsumer stepsSpent) {
        requireFit(game.size());
        if (!game.hasPlainRules()) {
            throw new IllegalArgumentException("perfect play does not know the rules of " + game);
        }
        this.game = game;
        search = Search.of(game.width(), game.height(), game.k(), game.gravity(), game.exact(), stepsSpent);
    }

    /** Throws {@link IllegalArgumentException} if no solver can take a board of this size. */
    public static void requireFit(Size size) {
        if (size.cells() > Search.MOST_CELLS) {
            throw new IllegalArgumentException(
                    "perfect play is limited to boards of 64 cells, and " + size + " has " + size.cells());
        }
    }

    /** The value of a position. That of a finished game is its outcome.
     *
     * @throws IllegalArgumentException if the play is of a game with other rules
     */
    public Value value(Play play) {
        restart(play);
        return search(play);
    }

    /** The value of a position and of each move. Each move has a search of its own. */
    public Solution solve(Play play) {
        Value value = value(play);
        Map<Cell, Value> moveValues = new LinkedHashMap<>();
        for (Cell move : play.legalMoves()) {
            boolean isLost = value == Value.winFor(play.toMove().orElseThrow().opponent());
            moveValues.put(move, isLost ? value : search(play.move(move)));
        }
        return new Solution(
                value == Value.UNDECIDED ? best(play.toMove().orElseThrow(), moveValues.values()) : value, moveValues);
    }

    /**
     * What a move does to the value.
     *
     * @throws IllegalArgumentException if it is illegal
     */
    public JudgedMove judge(Play play, Cell move) {
        Play next = play.move(move);
        Player mover = play.toMove().orElseThrow();
        Value before = value(play);
        Value after = before == Value.winFor(mover.opponent()) ? before : search(next);
        List<Cell> better = after.isWorseFor(mover, before)
                ? play.legalMoves().stream()
                        .filter(other -> search(play.move(other)) == before)
                        .toList()
                : List.of();
        return new JudgedMove(move, mover, before, after, better);
    }

    private static Value best(Player mover, Collection<Value> values) {
        for (Value value : List.of(Value.winFor(mover), Value.UNDECIDED, Value.DRAW)) {
            if (values.contains(value)) {
                return value;
            }
        }
        return Value.winFor(mover.opponent());
    }

    private void restart(Play play) {
        if (!play.game().withFirst(game.first()).withMaxSteps(game.maxSteps()).equals(game)) {
            throw new IllegalArgumentException("the play is of " + play.game() + ", but the solver is for " + game);
        }
        search.restart(game.size().cells()
                - play.board().stones(Player.X)
                - play.board().stones(Player.O));
    }

    private Value search(Play play) {
        if (play.status() != Status.ONGOING) {
            return play.winner().map(Value::winFor).orElse(Value.DRAW);
        }
        Player mover = play.toMove().orElseThrow();
        int value = search.value(stones(play.board(), mover), stones(play.board(), mover.opponent()), game.maxSteps());
        return value == Search.UNKNOWN
                ? Value.UNDECIDED
                : value == 0 ? Value.DRAW : Value.winFor(value > 0 ? mover : mover.opponent());
    }

    private long stones(Board board, Player player) {
        long stones = 0;
        for (int index = 0; index < board.cells().length(); index++) {
            Cell cell = board.cellAt(index);
            stones |= board.cells().charAt(index) == player.symbol() ? search.bit(cell.column(), cell.row()) : 0;
        }
        return stones;
    }
}
