package kinarow;

import java.util.List;
import java.util.Optional;
import kinarow.bits.Masks;
import kinarow.search.BitSearch;
import kinarow.search.Ordering;
import org.jspecify.annotations.Nullable;

/**
 * Judges many boards of one game, building no messages. It always agrees with {@link Game#check}. It reuses scratch
 * space, so each thread needs its own.
 */
public final class Screener {
    /** What a {@link Verdict.Reachable} holds, except for the board. */
    public record Proof(Finding finding, Player first, List<Cell> moves, List<Cell> winningCells) {}

    private final Game game;
    private final @Nullable Bitboard bits;
    private final @Nullable BitSearch search;

    private final WideBitboard wide;
    private final boolean takesWideBits;

    public Screener(Game game) {
        this.game = game;
        wide = new WideBitboard(game);
        takesWideBits = !game.gravity();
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
        return bits == null && !takesWideBits ? screenInFull(board) : screen(masks(board), 0);
    }

    /**
     * Judges a board given as one mask for each player, in which bit i stands for character i of the canonical form.
     */
    public Finding screen(long x, long o) {
        if (bits == null) {
            throw new IllegalStateException(game + " cannot be given as bits");
        }
        bits.load(x, o);
        if (bits.hasOverline()) {
            return screenInFull(board(new long[] {x, o}, 0));
        }
        int broken = Checklist.broken(game, bits);
        if (broken != 0) {
            return Finding.breaking(broken);
        }
        int answer = !game.gravity() ? BitSearch.FOUND : search == null ? BitSearch.UNKNOWN : findOrder(search, bits);
        if (answer == BitSearch.UNKNOWN) {
            return screenInFull(board(new long[] {x, o}, 0));
        }
        return answer == BitSearch.FOUND ? outcome(bits) : Finding.breaking(Rule.NO_MOVE_ORDER.bit());
    }

    /**
     * The same for a board of any size, from an offset in an array: X's mask and then O's. Bit i is in long i / 64, and
     * a mask has just enough of them for the rows and a slash each.
     */
    public Finding screen(long[] masks, int from) {
        return bits != null ? screen(masks[from], masks[from + 1]) : screenWide(masks, from);
    }

    /** For such masks, the proof that {@link Game#check} gives, if the board is reachable. */
    public Optional<Proof> prove(long[] masks, int from) {
        Finding finding = screen(masks, from);
        return finding.reachable() && check(board(masks, from)) instanceof Verdict.Reachable proof
                ? Optional.of(new Proof(finding, proof.first(), proof.moves(), proof.winningCells()))
                : Optional.empty();
    }

    /**
     * The very verdict that {@link Game#check} gives. Most proofs on a small board under gravity are found on its bits,
     * in a fraction of the time.
     */
    public Verdict check(Board board) {
        game.requireFit(board);
        if (bits == null || search == null) {
            return game.check(board);
        }
        long[] masks = masks(board);
        bits.load(masks[0], masks[1]);
        Player starter = Checklist.canHaveStarted(game, bits, Player.X) ? Player.X : Player.O;
        if (bits.hasOverline()
                || Checklist.broken(game, bits) != 0
                || !load(search, bits, starter).findsFirstProof()) {
            return game.check(board);
        }
        Cell[] moves = new Cell[Long.bitCount(masks[0] | masks[1])];
        int[] heights = new int[game.width()];
        for (int move = 0; move < moves.length; move++) {
            int column = search.column(moves.length - move);
            moves[move] = Cell.of(column, heights[column]++);
        }
        boolean isWon = bits.hasLine(Player.X) || bits.hasLine(Player.O);
        return new Verdict.Reachable(board, starter, List.of(moves), isWon ? game.winningCells(board) : List.of());
    }

    /** The very verdict that {@link Game#checkMove} gives. */
    public Verdict checkMove(Board earlier, Board board) {
        return resumeWithoutProof(earlier)
                .map(play -> play.checkMove(board))
                .orElseGet(() -> game.checkMove(earlier, board));
    }

    /** What {@link Game#resumeEach(Board)} gives. */
    public List<Play> resumeEach(Board board) {
        return resumeWithoutProof(board).map(List::of).orElseGet(() -> game.resumeEach(board));
    }

    /** Where only one player may start, a reachable board shows how the game stands. */
    private Optional<Play> resumeWithoutProof(Board board) {
        if (game.first() == Starter.EITHER) {
            return Optional.empty();
        }
        Finding finding = screen(board);
        boolean isWon = finding.winner().isPresent();
        return finding.reachable()
                ? Optional.of(Play.of(game, board, game.first().player(), isWon))
                : Optional.empty();
    }

    /** A board as the masks that {@link #screen(long[], int)} takes. */
    public static long[] masks(Board board) {
        return Masks.of(board.width(), board.height(), board.toString());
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

    private Finding screenWide(long[] masks, int from) {
        wide.load(masks, from);
        if (!takesWideBits || wide.needsSearch()) {
            return screenInFull(board(masks, from));
        }
        int broken = Checklist.broken(game, wide);
        return broken != 0 ? Finding.breaking(broken) : outcome(wide);
    }

    /** How the game stands after the moves, if {@link Game#replay} would call them legal. */
    public Optional<Finding> screen(List<Cell> moves) {
        GameState played = new GameState(game, game.first().player());
        played.play(moves, bits == null ? 0 : withoutLine(moves));
        return played.stones() == moves.size()
                ? Optional.of(Finding.of(played.status(), played.mover().opponent()))
                : Optional.empty();
    }

    /**
     * How many of the first moves surely make no line: in most games all but the last, which one look at a small board
     * shows. A move off the board sets a stray bit, and that can hide no line.
     */
    private int withoutLine(List<Cell> moves) {
        int stride = game.width() + 1;
        long mover = 0;
        long other = 0;
        for (int at = 0; at < moves.size() - 1; at++) {
            Cell move = moves.get(at);
            long moved = mover | 1L << (move.row() * stride + move.column());
            mover = other;
            other = moved;
        }
        boolean hasLine = (Masks.lineStarts(mover, stride, game.k()) | Masks.lineStarts(other, stride, game.k())) != 0;
        return hasLine ? 0 : moves.size() - 1;
    }

    private Board board(long[] masks, int from) {
        return new Board(game.width(), game.height(), Masks.cells(game.width(), game.height(), masks, from));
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
        boolean full = board.stones(Player.X) + board.stones(Player.O) == game.width() * game.height();
        boolean won = board.hasLine(Player.X) || board.hasLine(Player.O);
        return Finding.of(Status.of(won, full), board.hasLine(Player.X) ? Player.X : Player.O);
    }
}
