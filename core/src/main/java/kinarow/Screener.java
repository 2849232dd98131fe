package kinarow;

import java.util.List;
import java.util.Optional;
import kinarow.Referee.Ordering;
import kinarow.internal.Masks;
import org.jspecify.annotations.Nullable;

/**
 * Judges many boards of one game, building no messages. It always agrees with {@link Game#check}. It reuses
 * scratch space, so each thread needs its own.
 */
public final class Screener {
    /** A {@link Verdict.Reachable} without its board, which would take as long to build as all the rest. */
    public record Proof(Finding finding, Player first, List<Cell> moves, List<Cell> winningCells) {}

    private final Game game;
    private final @Nullable Bitboard bits;
    private final @Nullable BitSearch search;

    /** The answers so far, for a game so small that boards repeat. Made when a screener proves to be in heavy use. */
    private Finding @Nullable [] remembered;

    private int screened;
    private @Nullable WideBitboard wide;

    public Screener(Game game) {
        this.game = game;
        bits = Bitboard.fits(game) ? new Bitboard(game) : null;
        search = bits != null && game.gravity() && alwaysDecides(game) ? new BitSearch(game) : null;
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
        List<Cell> moves =
                !bits.hasOverline() && Checklist.broken(game, bits) == 0 ? search.firstProof(bits, starter) : null;
        return moves == null
                ? Optional.empty()
                : Optional.of(new Proof(outcome(bits), starter, moves, bits.cells(bits.winningStones())));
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

    private Player starter(Facts board) {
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
        if (bits == null || game.exact() || moves.isEmpty()) {
            return game.replay(moves) instanceof Replay.Legal legal
                    ? Optional.of(Finding.of(legal.result()))
                    : Optional.empty();
        }
        // Unless runs must be exact a win stays, so it is enough to look for one before the last move.
        long all = 0;
        long last = 0;
        long stone = 0;
        int stride = game.width() + 1;
        for (int number = 0; number < moves.size(); number++) {
            Cell move = moves.get(number);
            stone = 1L << ((game.height() - 1 - move.row()) * stride + move.column());
            boolean falls = game.gravity() && move.row() > 0 && (all & stone << stride) == 0;
            if (move.column() < 0
                    || move.column() >= game.width()
                    || move.row() < 0
                    || move.row() >= game.height()
                    || (all & stone) != 0
                    || falls) {
                return Optional.empty();
            }
            last = (all ^ last) | stone;
            all |= stone;
        }
        bits.load(last ^ stone, all ^ last);
        if (bits.hasLine(Player.X) || bits.hasLine(Player.O)) {
            return Optional.empty();
        }
        boolean xMovedLast = (moves.size() % 2 == 1) == (game.first().player() == Player.X);
        bits.load(xMovedLast ? last : all ^ last, xMovedLast ? all ^ last : last);
        return Optional.of(outcome(bits));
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
        int answer = search == null ? BitSearch.UNKNOWN : search.findOrder(board);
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
            Ordering ordering = Referee.order(position);
            if (ordering instanceof Ordering.Impossible) {
                return Finding.breaking(Rule.NO_MOVE_ORDER.bit());
            } else if (ordering instanceof Ordering.OutOfSteps) {
                return Finding.UNDECIDED;
            }
        }
        return outcome(position);
    }

    private Finding outcome(Facts board) {
        if (board.hasLine(Player.X)) {
            return Finding.X_WON;
        } else if (board.hasLine(Player.O)) {
            return Finding.O_WON;
        }
        boolean full = board.stones(Player.X) + board.stones(Player.O) == game.width() * game.height();
        return full ? Finding.DRAW : Finding.ONGOING;
    }
}
