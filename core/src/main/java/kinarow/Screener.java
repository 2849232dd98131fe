package kinarow;

import kinarow.Referee.Ordering;
import org.jspecify.annotations.Nullable;

/**
 * Judges many boards of one game, building no proofs or messages. It always agrees with {@link Game#check}. It reuses
 * scratch space, so each thread needs its own.
 */
public final class Screener {
    private final Game game;
    private final @Nullable Bitboard bits;
    private final @Nullable BitSearch search;

    /** The answers so far, for a game so small that boards repeat. Made when a screener proves to be in heavy use. */
    private Finding @Nullable [] remembered;

    private int screened;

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

    /** Whether {@link #screen(long, long)} can be used: the board is small and the game is not exact. */
    public boolean takesBits() {
        return bits != null;
    }

    public Finding screen(Board board) {
        game.requireFit(board);
        if (bits == null) {
            return screenInFull(board);
        }
        return screen(bits.pack(board, 'X'), bits.pack(board, 'O'));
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

    private Finding judge(Bitboard board, long x, long o) {
        board.load(x, o);
        int broken = Checklist.broken(game, board);
        if (broken != 0) {
            return Finding.breaking(broken);
        }
        if (!game.gravity()) {
            return outcome(board);
        }
        int answer = search == null ? BitSearch.UNKNOWN : search.findOrder(board);
        if (answer == BitSearch.UNKNOWN) {
            return screenInFull(board.unpack(x, o));
        }
        return answer == BitSearch.FOUND ? outcome(board) : Finding.breaking(Rule.NO_MOVE_ORDER.bit());
    }

    /** The board that two masks stand for. */
    public Board board(long x, long o) {
        return requireBits().unpack(x, o);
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
