package kinarow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongConsumer;
import kinarow.solve.OpeningBook;
import kinarow.solve.Search;
import kinarow.solve.ShortSearch;
import kinarow.solve.ShortSearch.Ending;
import org.jspecify.annotations.Nullable;

/**
 * Finds how a game ends with perfect play, on a board of up to 64 cells. Each search may take {@link Game#maxSteps()} steps, and the same
 * question always gets the same answer. It reuses a table of up to 50 MB, so each thread needs its own.
 */
public final class Solver {
    /**
     * What perfect play makes of a position. Moves are in the order of {@link Play#legalMoves()}.
     *
     * @param moveValues the value after each legal move
     * @param best the moves that are known to keep the value, less those that are shown to win later or lose sooner than another
     * @param endsIn the moves by both players up to and including the winning one, if that is at most 8; exact or absent
     */
    public record Solution(Value value, Map<Cell, Value> moveValues, List<Cell> best, OptionalInt endsIn) {
        public Solution {
            moveValues = Collections.unmodifiableMap(new LinkedHashMap<>(moveValues));
            best = List.copyOf(best);
        }

        public boolean hasUndecided() {
            return value == Value.UNDECIDED || moveValues.containsValue(Value.UNDECIDED);
        }
    }

    private final Game game;
    private final Search search;
    private final @Nullable OpeningBook book;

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
        book = isOf(Game.connectFour()) ? OpeningBook.standard() : null;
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
            moveValues.put(move, isLost(play, value) ? value : search(play.move(move)));
        }
        if (value == Value.UNDECIDED) {
            value = bestValue(play.toMove().orElseThrow(), moveValues.values());
        }
        Ending ending = ending(play, value);
        OptionalInt endsIn = ending.length() == 0 ? OptionalInt.empty() : OptionalInt.of(ending.length());
        return new Solution(value, moveValues, best(play, value, ending, moveValues::get), endsIn);
    }

    /**
     * What a move does to the value, and whether another was better.
     *
     * @throws IllegalArgumentException if it is illegal
     */
    public JudgedMove judge(Play play, Cell move) {
        restart(play);
        return judge(play, move, search(play.move(move)));
    }

    /** Judges each of the play's {@link Play#moves() moves}. It goes from the last to the first, since later positions help with earlier ones. */
    public List<JudgedMove> review(Play play) {
        List<Cell> moves = play.moves();
        List<Play> positions = new ArrayList<>(List.of(play));
        moves.forEach(move -> positions.add(0, positions.get(0).before()));
        restart(positions.get(0));
        List<JudgedMove> review = new ArrayList<>();
        for (int at = moves.size() - 1; at >= 0; at--) {
            Value after = review.isEmpty() ? search(play) : review.get(0).before();
            review.add(0, judge(positions.get(at), moves.get(at), after));
        }
        return List.copyOf(review);
    }

    private JudgedMove judge(Play play, Cell move, Value after) {
        Player mover = play.toMove().orElseThrow();
        Value before = after == Value.winFor(mover) ? after : search(play);
        Value left = isLost(play, before) ? before : after;
        Ending ending = ending(play, before);
        boolean isFault = left.isWorseFor(mover, before) || (left == before && (ending.moves() & bit(move)) == 0);
        List<Cell> better = isFault
                ? best(play, before, ending, other -> other.equals(move) ? left : search(play.move(other)))
                : List.of();
        return new JudgedMove(move, mover, before, left, better);
    }

    /** Every move of a lost game keeps its value, and so does one that is shown to win. Only the others need a search. */
    private List<Cell> best(Play play, Value value, Ending ending, Function<Cell, Value> after) {
        boolean allKeep = ending.length() > 0 || isLost(play, value);
        return play.legalMoves().stream()
                .filter(move -> value != Value.UNDECIDED && (ending.moves() & bit(move)) != 0)
                .filter(move -> allKeep || after.apply(move) == value)
                .toList();
    }

    private static boolean isLost(Play play, Value value) {
        return play.toMove()
                .filter(mover -> value == Value.winFor(mover.opponent()))
                .isPresent();
    }

    private Ending ending(Play play, Value value) {
        Player mover = play.toMove().orElse(null);
        if (mover == null || value == Value.DRAW || value == Value.UNDECIDED) {
            return new Ending(0, -1L);
        }
        return ShortSearch.of(
                search, stones(play, mover), stones(play, mover.opponent()), value == Value.winFor(mover));
    }

    private static Value bestValue(Player mover, Collection<Value> values) {
        for (Value value : List.of(Value.winFor(mover), Value.UNDECIDED, Value.DRAW)) {
            if (values.contains(value)) {
                return value;
            }
        }
        return Value.winFor(mover.opponent());
    }

    private boolean isOf(Game other) {
        return other.withFirst(game.first()).withMaxSteps(game.maxSteps()).equals(game);
    }

    private void restart(Play play) {
        if (!isOf(play.game())) {
            throw new IllegalArgumentException("the play is of " + play.game() + ", but the solver is for " + game);
        }
        search.restart(game.size().cells() - play.board().stones());
    }

    private Value search(Play play) {
        if (play.status() != Status.ONGOING) {
            return play.winner().map(Value::winFor).orElse(Value.DRAW);
        }
        Player mover = play.toMove().orElseThrow();
        long own = stones(play, mover);
        long other = stones(play, mover.opponent());
        int known = book == null ? Search.UNKNOWN : book.value(own, other);
        int value = known == Search.UNKNOWN ? search.value(own, other, game.maxSteps()) : known;
        return value == Search.UNKNOWN
                ? Value.UNDECIDED
                : value == 0 ? Value.DRAW : Value.winFor(value > 0 ? mover : mover.opponent());
    }

    private long stones(Play play, Player player) {
        Board board = play.board();
        long stones = 0;
        for (int index = 0; index < board.cells().length(); index++) {
            stones |= board.cells().charAt(index) == player.symbol() ? bit(board.cellAt(index)) : 0;
        }
        return stones;
    }

    private long bit(Cell cell) {
        return search.bit(cell.column(), cell.row());
    }
}
