package kinarow;

import java.util.List;
import java.util.Optional;
import kinarow.internal.Masks;
import kinarow.search.BitSearch;
import kinarow.search.Ordering;
import org.jspecify.annotations.Nullable;

/**
 * Judges many boards of one game, building no messages. It always agrees with {@link Game#check}. It reuses
 * scratch space, so each thread needs its own.
 */
public final class Screener {
    /** What a {@link Verdict.Reachable} holds, except for the board. Building a board from masks would double the time. */
    public record Proof(Finding finding, Player first, List<Cell> moves, List<Cell> winningCells) {}

    private final Game game;
    private final @Nullable Bitboard bits;
    private final @Nullable BitSearch search;

    /** The answers so far, for a game so small that boards repeat. It is made only after 1,000 boards, so that short uses stay cheap. */
    private Finding @Nullable [] remembered;

    private int screened;
    private @Nullable WideBitboard wide;
    private @Nullable GameState state;

    public Screener(Game game) {
        this.game = game;
        bits = Bitboard.fits(game) ? new Bitboard(game) : null;
        search = bits != null && game.gravity() && alwaysDecides(game)
                ? new BitSearch(game.width(), game.height())
                : null;
    }

    /**
     * Whether the full search cannot run out of steps, so that a shortcut never decides what it would leave undecided.
     * Each direction tries each move from each vector of heights at most once.
     */
    private static boolean alwaysDecides(Game game) {
        double moves = game.width() * game.height() * Math.pow(game.height() + 1.0, game.width() - 1.0);
        return moves < 5e6 && 2 * moves + 110_000 <= (double) game.maxSteps();
    }

    public Game game() {
        return game;
    }

    /** Whether {@link #screen(long, long)} can be used: the board is small. */
    public boolean takesBits() {
        return bits != null;
    }

    public Finding screen(Board board) {
        game.requireFit(board);
        return bits == null && game.gravity() ? screenInFull(board) : screen(Masks.of(board), 0);
    }

    /** Judges a board given as one mask for each player, in which bit i stands for character i of the canonical form. */
    public Finding screen(long x, long o) {
        Bitboard board = requireBits();
        board.requireCells(x, o);
        Finding[] known = remembered;
        if (known == null) {
            if (++screened == 1000 && board.hasNumbers()) {
                remembered = new Finding[board.numbers()];
            }
            return judge(board, x, o);
        }
        int number = board.number(x, o);
        if (known[number] == null) {
            known[number] = judge(board, x, o);
        }
        return known[number];
    }

    /**
     * The same for a board of any size, from an offset in an array: X's mask and then O's. Bit i is in long i / 64, and a
     * mask has just enough of them for the rows and a slash each.
     */
    public Finding screen(long[] masks, int from) {
        return bits != null ? screen(masks[from], masks[from + 1]) : screenWide(masks, from);
    }

    /** For such masks, the very proof that {@link Game#check} gives, where one is quickly found. Where not, ask it. */
    public Optional<Proof> prove(long[] masks, int from) {
        if (!game.gravity()) {
            return proveInAnyOrder(masks, from);
        } else if (bits == null || search == null) {
            return Optional.empty();
        }
        bits.requireCells(masks[from], masks[from + 1]);
        bits.load(masks[from], masks[from + 1]);
        Player starter = starter(bits);
        if (bits.hasOverline()
                || Checklist.broken(game, bits) != 0
                || !load(search, bits, starter).findsFirstProof()) {
            return Optional.empty();
        }
        Cell[] moves = new Cell[bits.stones(Player.X) + bits.stones(Player.O)];
        int[] heights = new int[game.width()];
        for (int move = 0; move < moves.length; move++) {
            int column = search.column(moves.length - move);
            moves[move] = new Cell(column, heights[column]++);
        }
        return Optional.of(new Proof(outcome(bits), starter, List.of(moves), bits.cells(bits.winningStones())));
    }

    static BitSearch load(BitSearch search, Bitboard board, Player starter) {
        Player last = Checklist.lastMover(board, starter);
        search.load(board.mask(last), board.mask(last.opponent()), board.hasLine(last) ? board.finalStones(last) : -1L);
        return search;
    }

    private int findOrder(BitSearch quick, Bitboard board) {
        int ifX = Checklist.canHaveStarted(game, board, Player.X)
                ? load(quick, board, Player.X).findOrder()
                : BitSearch.STUCK;
        return ifX == BitSearch.STUCK && Checklist.canHaveStarted(game, board, Player.O)
                ? load(quick, board, Player.O).findOrder()
                : ifX;
    }

    /** Without gravity, and with no k in a row on the board, no order of the stones is wrong. */
    private Optional<Proof> proveInAnyOrder(long[] masks, int from) {
        WideBitboard board = wide();
        board.load(masks, from);
        if (board.hasLongRun() || Checklist.broken(game, board) != 0) {
            return Optional.empty();
        }
        Player starter = starter(board);
        return Optional.of(new Proof(outcome(board), starter, board.inReadingOrder(starter), List.of()));
    }

    private Player starter(Checklist.Facts board) {
        return Checklist.canHaveStarted(game, board, Player.X) ? Player.X : Player.O;
    }

    private Finding screenWide(long[] masks, int from) {
        WideBitboard board = wide();
        board.load(masks, from);
        if (game.gravity() || board.needsSearch()) {
            return screenInFull(board(masks, from));
        }
        int broken = Checklist.broken(game, board);
        return broken != 0 ? Finding.breaking(broken) : outcome(board);
    }

    /** How the game stands after the moves, if {@link Game#replay} would call them legal. */
    public Optional<Finding> screen(List<Cell> moves) {
        GameState played =
                state == null || bits == null ? new GameState(game, game.first().player()) : state;
        state = played;
        if (bits == null) {
            played.play(moves);
        } else {
            played.replayQuickly(moves);
        }
        return played.stones() == moves.size()
                ? Optional.of(Finding.of(played.status(), played.mover().opponent()))
                : Optional.empty();
    }

    private WideBitboard wide() {
        wide = wide == null ? new WideBitboard(game) : wide;
        return wide;
    }

    private Finding judge(Bitboard board, long x, long o) {
        board.load(x, o);
        if (board.hasOverline()) {
            return screenInFull(board(new long[] {x, o}, 0));
        }
        int broken = Checklist.broken(game, board);
        if (broken != 0) {
            return Finding.breaking(broken);
        }
        if (!game.gravity()) {
            return outcome(board);
        }
        int answer = search == null ? BitSearch.UNKNOWN : findOrder(search, board);
        if (answer == BitSearch.UNKNOWN) {
            return screenInFull(board(new long[] {x, o}, 0));
        }
        return answer == BitSearch.FOUND ? outcome(board) : Finding.breaking(Rule.NO_MOVE_ORDER.bit());
    }

    private Board board(long[] masks, int from) {
        return Masks.board(game.width(), game.height(), masks, from);
    }

    private Bitboard requireBits() {
        if (bits == null) {
            throw new IllegalStateException(game + " cannot be given as bits");
        }
        return bits;
    }

    private Finding screenInFull(Board board) {
        Position position = new Position(game, board);
        int broken = Checklist.broken(game, position);
        if (broken != 0) {
            return Finding.breaking(broken);
        }
        if (game.gravity() || game.exact()) {
            Ordering ordering = Referee.order(position, spent -> {});
            if (!(ordering instanceof Ordering.Found)) {
                return ordering instanceof Ordering.OutOfSteps
                        ? Finding.UNDECIDED
                        : Finding.breaking(Rule.NO_MOVE_ORDER.bit());
            }
        }
        return outcome(position);
    }

    private Finding outcome(Checklist.Facts board) {
        if (board.hasLine(Player.X)) {
            return Finding.X_WON;
        } else if (board.hasLine(Player.O)) {
            return Finding.O_WON;
        }
        boolean full = board.stones(Player.X) + board.stones(Player.O) == game.width() * game.height();
        return full ? Finding.DRAW : Finding.ONGOING;
    }
}
