package kinarow;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import kinarow.bits.StoneRun;
import kinarow.text.MoveReader;

/**
 * A k-in-a-row game, and the questions that can be asked about it. Immutable and safe to share between threads.
 *
 * @param k how many in a row win; if that many do not fit, nobody can
 * @param gravity whether a stone falls to the lowest free cell of its column
 * @param exact whether a run longer than k fails to win
 * @param maxSteps how many moves the search for a move order may try before it answers {@link Verdict.Undecided}
 * @param maxSolverSteps how many positions a {@link Solver} may look at for one question
 */
public record Game(
        int width,
        int height,
        int k,
        boolean gravity,
        boolean exact,
        Starter first,
        long maxSteps,
        long maxSolverSteps) {
    /** Enough to decide every board under gravity up to 7x6. */
    public static final long DEFAULT_MAX_STEPS = 10_000_000;

    /** Enough for every question about standard Connect Four. */
    public static final long DEFAULT_MAX_SOLVER_STEPS = 100_000_000;

    private static final List<Game> STANDARD = List.of(ticTacToe(), connectFour(), gomoku());

    public Game {
        Board.requireSize(width, height);
        long fewestSteps = Math.min(maxSteps, maxSolverSteps);
        if (fewestSteps < 1) {
            throw new IllegalArgumentException("the search needs at least 1 step, not " + fewestSteps);
        }
        requireK(k);
        Objects.requireNonNull(first, "first");
    }

    static int requireK(int k) {
        if (k < 1) {
            throw new IllegalArgumentException("k must be at least 1, not " + k);
        }
        return k;
    }

    /** A game without gravity in which k or more in a row win and X starts. */
    public static Game of(int width, int height, int k) {
        return new Game(width, height, k, false, false, Starter.X, DEFAULT_MAX_STEPS, DEFAULT_MAX_SOLVER_STEPS);
    }

    public static Game ticTacToe() {
        return of(3, 3, 3);
    }

    public static Game connectFour() {
        return of(7, 6, 4).withGravity(true);
    }

    /** Five or more in a row on 15x15. Add {@link #withExact} for standard Gomoku. */
    public static Game gomoku() {
        return of(15, 15, 5);
    }

    /** The games that a board's size alone identifies, smallest first. */
    public static List<Game> standard() {
        return STANDARD;
    }

    public static Optional<Game> standard(int width, int height) {
        for (Game game : standard()) {
            if (game.width == width && game.height == height) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    public Size size() {
        return new Size(width, height);
    }

    public Game withSize(int width, int height) {
        return new Game(width, height, k, gravity, exact, first, maxSteps, maxSolverSteps);
    }

    public Game withGravity(boolean gravity) {
        return new Game(width, height, k, gravity, exact, first, maxSteps, maxSolverSteps);
    }

    public Game withExact(boolean exact) {
        return new Game(width, height, k, gravity, exact, first, maxSteps, maxSolverSteps);
    }

    public Game withFirst(Starter first) {
        return new Game(width, height, k, gravity, exact, first, maxSteps, maxSolverSteps);
    }

    /** The game that only this player may start. */
    public Game startedBy(Player player) {
        return withFirst(Starter.only(player));
    }

    /** Sets both budgets: that of a move order, and that of a {@link Solver}. */
    public Game withMaxSteps(long maxSteps) {
        return new Game(width, height, k, gravity, exact, first, maxSteps, maxSteps);
    }

    /**
     * Decides whether legal play can have produced the board. The same board always gets the same proof.
     *
     * @throws IllegalArgumentException if the board is not of this game's size
     */
    public Verdict check(Board board) {
        return check(board, spent -> {});
    }

    /**
     * The same, for a search that may be long: now and then it reports how many of the {@link #maxSteps} it has spent.
     */
    public Verdict check(Board board, LongConsumer stepsSpent) {
        requireFit(board);
        return Referee.judge(new Position(this, board), stepsSpent);
    }

    /**
     * Decides whether play can have led from one board to another, and by which moves.
     *
     * @throws IllegalArgumentException if the earlier board is unreachable, or either is not of this game's size
     */
    public Verdict checkAfter(Board earlier, Board board) {
        requireFit(earlier);
        requireFit(board);
        return Referee.judgeAfter(this, earlier, board, false);
    }

    /**
     * Decides whether the board is exactly one legal move after the earlier one. If not, the verdict has the
     * {@link Verdict.Unreachable#nearest() nearest} boards that would have been.
     *
     * @throws IllegalArgumentException if the earlier board is unreachable, or either is not of this game's size
     */
    public Verdict checkMove(Board earlier, Board board) {
        requireFit(earlier);
        requireFit(board);
        return Referee.judgeAfter(this, earlier, board, true);
    }

    /** The game before its first move. Where either player may start, X does. */
    public Play start() {
        return Play.of(this, Board.empty(width, height), first.player(), false);
    }

    /**
     * The game as it stands on a board. Where it fits either player having started, X did.
     *
     * @throws IllegalArgumentException if the board is not reachable
     */
    public Play resume(Board board) {
        List<Play> plays = resumeEach(board);
        boolean fitsX = plays.size() > 1 && withFirst(Starter.X).screen(board).reachable();
        return plays.get(fitsX && plays.get(0).first() == Player.O ? 1 : 0);
    }

    /**
     * The ways in which the game can stand on a board: one for each player who is not shown unable to have started. The
     * first agrees with {@link #check}.
     *
     * @throws IllegalArgumentException if the board is not reachable
     */
    public List<Play> resumeEach(Board board) {
        Verdict verdict = check(board);
        if (!(verdict instanceof Verdict.Reachable proof)) {
            throw Referee.refusal("the board", verdict);
        }
        return resumeEach(proof, other -> !other.screen(board).unreachable());
    }

    /**
     * The same, given the verdict of {@link #checkAfter} or {@link #checkMove}. The earlier board may rule a player
     * out.
     */
    public List<Play> resumeEach(Board earlier, Verdict.Reachable later) {
        return resumeEach(
                later,
                other -> !other.screen(earlier).unreachable()
                        && !(other.checkAfter(earlier, later.board()) instanceof Verdict.Unreachable));
    }

    private List<Play> resumeEach(Verdict.Reachable proof, Predicate<Game> mayFit) {
        Play play = Play.of(this, proof);
        Player other = proof.first().opponent();
        return first == Starter.EITHER && mayFit.test(startedBy(other))
                ? List.of(play, Play.of(this, proof.board(), other, proof.status() == Status.WON))
                : List.of(play);
    }

    /** What {@link #check} would find, with no proof or message built. For many boards, keep a {@link Screener}. */
    public Finding screen(Board board) {
        return new Screener(this).screen(board);
    }

    /** Plays moves from the empty board. Where either player may start, X does. */
    public Replay replay(List<Cell> moves) {
        return replay(moves, Cell::columnName, Map.of());
    }

    /**
     * The same for moves as somebody wrote them.
     *
     * @param columnNames how to name a column that is full
     * @param players who is said to have made some of the moves, by their places in the list from 0
     */
    public Replay replay(List<Cell> moves, IntFunction<String> columnNames, Map<Integer, Player> players) {
        return GameState.replay(this, moves, columnNames, players);
    }

    /**
     * Plays a written move list: {@code b2 a1 c3}, or numbers from 1 such as {@code 4453}. {@link MoveReader} takes
     * others.
     *
     * @throws IllegalArgumentException if the text is no move list
     */
    public Replay replay(String moves) {
        return MoveReader.of(this).read(moves).replay();
    }

    /** Every run on the board that wins this game, whoever owns it. */
    public List<List<Cell>> winningLines(Board board) {
        requireFit(board);
        return winningRuns(board).stream()
                .map(run -> board.cellsAt(run.indexes()))
                .toList();
    }

    /** The cells of those runs, row by row from the top. */
    List<Cell> winningCells(Board board) {
        BitSet winning = new BitSet();
        for (StoneRun run : winningRuns(board)) {
            run.addCellsTo(winning);
        }
        return board.cellsAt(winning);
    }

    private List<StoneRun> winningRuns(Board board) {
        List<StoneRun> runs = StoneRun.atLeast(k, width, board.cells());
        runs.removeIf(run -> !wins(run.length()));
        return runs;
    }

    /** Whether an unbroken run of this length ends the game. */
    boolean wins(int runLength) {
        return exact ? runLength == k : runLength >= k;
    }

    /** Whether nobody has set the budgets. {@link #withMaxSteps} makes them equal, which the usual ones are not. */
    boolean hasUsualSteps() {
        return maxSteps == DEFAULT_MAX_STEPS && maxSolverSteps == DEFAULT_MAX_SOLVER_STEPS;
    }

    /** Whether the games differ in nothing but who starts and their budgets. */
    boolean hasRulesOf(Game other) {
        return withFirst(other.first).withMaxSteps(1).equals(other.withMaxSteps(1));
    }

    void requireFit(Board board) {
        if (board.width() != width || board.height() != height) {
            throw new IllegalArgumentException(
                    "the board is " + board.width() + "x" + board.height() + ", but the game is " + this);
        }
    }

    /** The game in words, such as {@code Connect Four (7x6, 4 in a row, gravity, X starts)}. */
    @Override
    public String toString() {
        String size = size().toString();
        String rules = size + ", " + (exact ? "exactly " : "") + k + " in a row, " + (gravity ? "gravity, " : "")
                + (first == Starter.EITHER ? "either player" : first.name()) + " starts";
        String name = "custom game";
        if (k == 5 && !gravity) {
            name = "Gomoku";
        } else if (size.equals("3x3") && k == 3 && !gravity) {
            name = "tic-tac-toe";
        } else if (size.equals("7x6") && k == 4 && gravity && !exact) {
            name = "Connect Four";
        }
        return name + " (" + rules + ")";
    }
}
