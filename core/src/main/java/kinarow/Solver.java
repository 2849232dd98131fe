package kinarow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;
import kinarow.solve.LineCounts;
import kinarow.solve.Node;
import kinarow.solve.OpeningBook;
import kinarow.solve.Rules;
import kinarow.solve.ScoreRange;
import kinarow.solve.Search;
import org.jspecify.annotations.Nullable;

/**
 * Finds how a game ends with perfect play, and plays it at several levels. Each call may take
 * {@link Game#maxSolverSteps()} steps in all, and the same call always gets the same answer. It reuses tables of up to
 * 100 MB, so each thread needs its own.
 *
 * <p>On a board of over 64 cells most positions cannot be decided. There, unless the game's steps were set, it gives up
 * on anything but the wins within 8 moves after about a second.
 *
 * <p>A score is that of the player to move, or in a finished game of the one who would be. It is 0 for a draw.
 * Otherwise it is (cells + 2 - the number of the winning move) / 2, rounded down, and negative for a loss.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a play of a game with other rules.
 */
public final class Solver {
    /**
     * What perfect play makes of a position. A score or a count is exact or absent. The maps are in the order of
     * {@link Play#legalMoves()}.
     *
     * @param moveValues the value after each legal move
     * @param moveScores the score of each legal move, for the player who makes it
     * @param best the moves with the highest score, nearest the centre first; but see {@link #isBestProved}
     * @param endsIn the moves by both players up to and including the winning one
     * @param line for a win that was proved by threats, one way in which it can go; otherwise empty
     * @param hasNoQuickWin whether it is shown that neither player can force a win within 8 moves
     */
    public record Solution(
            Value value,
            OptionalInt score,
            Map<Cell, Value> moveValues,
            Map<Cell, Integer> moveScores,
            List<Cell> best,
            OptionalInt endsIn,
            List<Cell> line,
            boolean hasNoQuickWin) {
        public Solution {
            moveValues = Collections.unmodifiableMap(new LinkedHashMap<>(moveValues));
            moveScores = Collections.unmodifiableMap(new LinkedHashMap<>(moveScores));
            best = List.copyOf(best);
            line = List.copyOf(line);
        }

        public boolean hasUndecided() {
            return value == Value.UNDECIDED || moveValues.containsValue(Value.UNDECIDED);
        }

        /** If not, the steps ran out: the best moves keep the value, but another may win sooner or lose later. */
        public boolean isBestProved() {
            return score.isPresent() && moveScores.containsValue(score.getAsInt());
        }
    }

    /** A win is quick if it takes at most so many moves by both players. */
    public static final int QUICK = ScoreRange.QUICK;

    /** What a large board gets if the game's steps were not set: in all, and for more than the quick wins. */
    private static final long STEPS_ON_LARGE_BOARD = 20_000_000;

    private static final long DEEP_STEPS_ON_LARGE_BOARD = 1_500_000;

    /** What a level below perfect may spend on a move. */
    private static final long STEPS_OF_LEVEL = 1_000_000;

    /** Its table need be no larger than that for so many empty cells. */
    private static final int CELLS_FOR_TABLE_OF_LEVEL = 24;

    private final Game game;
    private final Rules rules;
    private final Search search;
    private final OpeningBook book;
    private @Nullable LineCounts lines;

    /** A solver for the rules of one game. */
    public Solver(Game game) {
        this(game, steps -> {});
    }

    /** The same, for calls that may be long: now and then each reports how many steps it has spent. */
    public Solver(Game game, LongConsumer stepsSpent) {
        this.game = game;
        rules = new Rules(game.width(), game.height(), game.k(), game.gravity(), game.exact());
        book = game.hasRulesOf(Game.connectFour()) ? OpeningBook.standard() : OpeningBook.NONE;
        search = Search.of(rules, book, stepsSpent);
    }

    /**
     * For the score of an unfinished position or of one of its moves: the moves by both players from that position up
     * to and including the winning one. A draw has none.
     */
    public static OptionalInt endsIn(Play play, int score) {
        int empty = emptyCells(play);
        if (score == 0) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(score > 0 ? 2 * ((empty + 1) / 2 - score) + 1 : 2 * (empty / 2 + score) + 2);
    }

    /** The value of a position. That of a finished game is its outcome. */
    public Value value(Play play) {
        restart(play);
        ScoreRange position = range(play);
        position.findEndWithin(QUICK);
        position.findValue();
        return Value.of(position, play.turn());
    }

    /** The score of a position, unless the steps run out. */
    public OptionalInt score(Play play) {
        restart(play);
        ScoreRange position = range(play);
        position.findEndWithin(QUICK);
        position.findScore();
        return score(position);
    }

    /** The value and the score of a position and of each move. */
    public Solution solve(Play play) {
        restart(play);
        Analysis analysis = new Analysis(play, range(play), search);
        analysis.findQuickEnds();
        analysis.findValuesAndScores();
        return solution(play, analysis);
    }

    /** The same, as far as wins within 8 moves, and the opening book of Connect Four, show it. */
    public Solution solveQuickEnds(Play play) {
        restart(play);
        Analysis analysis = new Analysis(play, range(play), search);
        analysis.findQuickEnds();
        return solution(play, analysis);
    }

    private static Solution solution(Play play, Analysis analysis) {
        Map<Cell, Value> moveValues = new LinkedHashMap<>();
        Map<Cell, Integer> moveScores = new LinkedHashMap<>();
        for (Cell move : play.legalMoves()) {
            ScoreRange reply = analysis.after(move);
            moveValues.put(move, Value.of(reply, play.turn().opponent()));
            score(reply).ifPresent(score -> moveScores.put(move, -score));
        }
        OptionalInt score = score(analysis.position);
        boolean hasEnd = score.isPresent() && play.status() == Status.ONGOING;
        return new Solution(
                Value.of(analysis.position, play.turn()),
                score,
                moveValues,
                moveScores,
                analysis.best(),
                hasEnd ? endsIn(play, score.getAsInt()) : OptionalInt.empty(),
                play.board().cellsAt(analysis.position.line()),
                analysis.position.hasNoWinWithin(QUICK)
                        && analysis.position.lowest() >= analysis.position.leastIfNotLostWithin(QUICK));
    }

    /**
     * The move of a player of this level. The same numbers give the same move.
     *
     * @param random gives numbers from 0 up to 1, as {@code new Random(seed)::nextDouble} or {@code Math::random} does
     * @throws IllegalArgumentException if the game is over
     */
    public Cell reply(Play play, Level level, DoubleSupplier random) {
        requireRules(play);
        if (play.status() != Status.ONGOING) {
            throw new IllegalArgumentException("the game is over");
        }
        Replies replies = new Replies(play, random);
        if (level == Level.RANDOM || level == Level.EASY) {
            return level == Level.RANDOM ? replies.any() : replies.easy();
        }
        List<Cell> moves = heaviestFirst(play, () -> 1 + random.getAsDouble() / 2);
        if (level == Level.PERFECT) {
            restart(play);
        } else {
            search.restart(Math.min(emptyCells(play), CELLS_FOR_TABLE_OF_LEVEL), STEPS_OF_LEVEL, 0);
        }
        ScoreRange position = range(play);
        search.allow(1 / 2.0);
        if (level == Level.PERFECT) {
            position.findEndWithin(QUICK);
            position.findScore();
        }
        search.allow(1);
        return replies.best(position, moves, level == Level.MEDIUM ? 2 : QUICK, level == Level.PERFECT);
    }

    /** The legal moves by how many open lines they are in, each times a factor. */
    private List<Cell> heaviestFirst(Play play, DoubleSupplier factors) {
        if (lines == null) {
            lines = new LineCounts(rules);
        }
        lines.load(play.board().cells());
        List<Cell> moves = new ArrayList<>(play.legalMoves());
        double[] weights = new double[play.board().cells().length()];
        for (Cell move : moves) {
            int cell = play.board().indexOf(move);
            weights[cell] = (1 + lines.weight(cell)) * factors.getAsDouble();
        }
        moves.sort((one, other) -> Double.compare(
                weights[play.board().indexOf(other)], weights[play.board().indexOf(one)]));
        return moves;
    }

    /**
     * What a move does to the value, and whether another was better.
     *
     * @throws IllegalArgumentException if it is illegal
     */
    public JudgedMove judge(Play play, Cell move) {
        return review(play.move(move), List.of(move)).get(0);
    }

    /** Judges each of the play's {@link Play#moves() moves}. */
    public List<JudgedMove> review(Play play) {
        return review(play, play.moves());
    }

    /** The moves are the play's last. It goes backwards, since later positions help with earlier ones. */
    private List<JudgedMove> review(Play play, List<Cell> moves) {
        restart(play, emptyCells(play) + moves.size());
        if (moves.isEmpty()) {
            return List.of();
        }
        Review review = new Review(search, each -> heaviestFirst(each, () -> 1));
        JudgedMove[] judged = new JudgedMove[moves.size()];
        Play position = play;
        ScoreRange after = range(position);
        review.study(after, moves.size());
        for (int at = moves.size() - 1; at >= 0; at--) {
            position = position.undo();
            ScoreRange before = range(position);
            judged[at] = review.judge(position, moves.get(at), before, after, at);
            after = before;
        }
        return List.of(judged);
    }

    private void restart(Play play) {
        restart(play, emptyCells(play));
    }

    private void restart(Play play, int mostEmptyCells) {
        requireRules(play);
        int empty = Math.min(mostEmptyCells, game.size().cells() - book.fewestStonesLeftOut());
        if (game.hasUsualSteps() && game.size().cells() > ScoreRange.MOST_CELLS_TO_SOLVE) {
            search.restart(empty, STEPS_ON_LARGE_BOARD, DEEP_STEPS_ON_LARGE_BOARD);
        } else {
            search.restart(empty, game.maxSolverSteps(), game.maxSolverSteps());
        }
    }

    private void requireRules(Play play) {
        if (!game.hasRulesOf(play.game())) {
            throw new IllegalArgumentException("the play is of " + play.game() + ", but the solver is for " + game);
        }
    }

    private ScoreRange range(Play play) {
        Node node = search.position(play.board().cells(), play.turn().symbol());
        return play.status() == Status.WON ? ScoreRange.lost(search, node) : ScoreRange.of(search, node);
    }

    /** The search counts empty cells, and a score counts the winner's stones among them. */
    private static OptionalInt score(ScoreRange range) {
        int cells = range.lowest();
        return cells == range.highest() ? OptionalInt.of((cells + Integer.signum(cells)) / 2) : OptionalInt.empty();
    }

    private static int emptyCells(Play play) {
        return play.game().size().cells() - play.board().stones();
    }
}
