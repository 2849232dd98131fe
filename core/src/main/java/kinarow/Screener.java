package kinarow;

import java.util.List;
import java.util.Optional;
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

    /** Whether {@link #screen(long, long)} can be used: the board is small and the game is not exact. */
    public boolean takesBits() {
        return bits != null;
    }

    public Finding screen(Board board) {
        game.requireFit(board);
        if (bits == null) {
            return game.gravity() ? screenInFull(board) : screen(wide().pack(board, 'X'), wide().pack(board, 'O'));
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

    /** The same for a board of any size: bit i is in long i / 64, and each mask has just enough of them for the rows and a slash each. */
    public Finding screen(long[] x, long[] o) {
        if (bits != null && x.length == 1 && o.length == 1) {
            return screen(x[0], o[0]);
        }
        WideBitboard board = wide();
        board.load(x, o);
        if (game.gravity() || board.hasOverline()) {
            return screenInFull(board.unpack());
        }
        int broken = Checklist.broken(game, board);
        return broken != 0 ? Finding.breaking(broken) : outcome(board);
    }

    /** How the game stands after the moves, if {@link Game#replay} would call them legal. */
    public Optional<Finding> screen(List<Cell> moves) {
        if (bits == null || moves.isEmpty()) {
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
