package kinarow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import kinarow.internal.StoneRun;
import kinarow.search.Problem;

/** The facts about a board of any size, each found in time linear in its cells. */
final class Position implements Checklist.Facts {
    /**
     * The board that play is to have gone on from.
     *
     * @param showsStarter whether either player might have started, but this board fits only one
     * @param oneMove whether play is to have gone on by exactly one move
     */
    record Since(Board earlier, boolean isWon, boolean showsStarter, boolean oneMove) {}

    final Game game;
    final Board board;
    final Board earlier;
    private final List<StoneRun> longRuns;
    private final Since since;
    private final int xStones;
    private final int oStones;
    final BitSet newStones;
    final BitSet changedStones;
    private final List<StoneRun> xLines = new ArrayList<>();
    private final List<StoneRun> oLines = new ArrayList<>();

    Position(Game game, Board board) {
        this(game, new Since(Board.empty(board.width(), board.height()), false, false, false), board);
    }

    Position(Game game, Since since, Board board) {
        this.game = game;
        this.board = board;
        this.since = since;
        earlier = since.earlier;
        xStones = board.stones(Player.X);
        oStones = board.stones(Player.O);
        newStones = stonesMissing(board, earlier);
        changedStones = stonesMissing(earlier, board);
        longRuns = StoneRun.atLeast(game.k(), board);
        for (StoneRun run : longRuns) {
            if (game.wins(run.length())) {
                (run.owner() == Player.X ? xLines : oLines).add(run);
            }
        }
    }

    @Override
    public int stones(Player player) {
        return player == Player.X ? xStones : oStones;
    }

    @Override
    public boolean hasLine(Player player) {
        return !lines(player).isEmpty();
    }

    @Override
    public boolean hasFinalStone(Player player) {
        return !finalStones(player).isEmpty();
    }

    @Override
    public boolean hasFloatingStone() {
        return !floatingStones().isEmpty();
    }

    @Override
    public boolean hasNewStone() {
        return !newStones.isEmpty();
    }

    @Override
    public boolean earlierBoardIsWon() {
        return since.isWon;
    }

    @Override
    public boolean hasWrongNumberOfMoves() {
        return since.oneMove && addedStones().cardinality() != 1;
    }

    /** The stones on cells that were empty. */
    BitSet addedStones() {
        BitSet added = (BitSet) newStones.clone();
        added.andNot(changedStones);
        return added;
    }

    /** Words for a message that depends on who started, where only the earlier board says so. */
    String starterNote() {
        return since.showsStarter ? " (in the game of the earlier board, " + game.first() + " started)" : "";
    }

    @Override
    public boolean hasChangedStone() {
        return !changedStones.isEmpty();
    }

    char stoneAt(int cell) {
        return board.cells().charAt(cell);
    }

    List<StoneRun> lines(Player player) {
        return player == Player.X ? xLines : oLines;
    }

    /** What the search needs to know, if this player started. */
    Problem problem(Player starter) {
        Player last = Checklist.lastMover(this, starter);
        return new Problem(
                board.width(),
                game.k(),
                game::wins,
                earlier.cells(),
                board.cells(),
                newStones,
                starter.symbol(),
                last.symbol(),
                finalStones(last),
                this::overlines);
    }

    /** The cells of the runs that are too long to win, once a cell has been emptied; -1 empties none. Only exact games have any. */
    private List<int[]> overlines(int emptied) {
        List<StoneRun> runs = emptied < 0 || !game.exact()
                ? longRuns
                : StoneRun.atLeast(game.k(), board.with(board.cellAt(emptied), Board.EMPTY));
        return runs.stream()
                .filter(run -> !game.wins(run.length()))
                .map(StoneRun::indexes)
                .toList();
    }

    BitSet winningCells(Player player) {
        List<int[]> runs = new ArrayList<>();
        lines(player).forEach(run -> runs.add(run.indexes()));
        return Problem.cellsOf(runs);
    }

    /** The stones that can have won the game for the player: with any one taken back, the player has no win. */
    BitSet finalStones(Player player) {
        BitSet finals = winningCells(player);
        if (finals.isEmpty()) {
            return finals;
        }
        int[] linesThrough = new int[board.cells().length()];
        for (StoneRun run : longRuns) {
            for (int before = 0; run.owner() == player && before < run.length(); before++) {
                linesThrough[run.cell(before)] += game.wins(run.length()) ? 1 : 0;
                if (game.wins(before) || game.wins(run.length() - 1 - before)) {
                    finals.clear(run.cell(before));
                }
            }
        }
        finals.and(newStones);
        for (int cell = finals.nextSetBit(0); cell >= 0; cell = finals.nextSetBit(cell + 1)) {
            if (linesThrough[cell] < lines(player).size() || (game.gravity() && isCovered(cell))) {
                finals.clear(cell);
            }
        }

        return finals;
    }

    BitSet stonesOf(Player player) {
        BitSet stones = new BitSet();
        for (int cell = 0; cell < board.cells().length(); cell++) {
            stones.set(cell, stoneAt(cell) == player.symbol());
        }
        return stones;
    }

    /** The stones with an empty cell anywhere below them. */
    BitSet floatingStones() {
        BitSet floating = new BitSet();
        for (int below = board.cells().length() - 1; below >= board.width(); below--) {
            int cell = below - board.width();
            if (stoneAt(cell) != Board.EMPTY && (stoneAt(below) == Board.EMPTY || floating.get(below))) {
                floating.set(cell);
            }
        }
        return floating;
    }

    List<Cell> cells(BitSet indexes) {
        return indexes.stream().mapToObj(board::cellAt).toList();
    }

    private boolean isCovered(int cell) {
        int above = cell - board.width();
        return above >= 0 && (stoneAt(above) != Board.EMPTY || isCovered(above));
    }

    private static BitSet stonesMissing(Board holder, Board other) {
        BitSet missing = new BitSet();
        for (int cell = 0; cell < holder.cells().length(); cell++) {
            char stone = holder.cells().charAt(cell);
            if (stone != Board.EMPTY && stone != other.cells().charAt(cell)) {
                missing.set(cell);
            }
        }
        return missing;
    }
}
