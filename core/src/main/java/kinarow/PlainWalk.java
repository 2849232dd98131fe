package kinarow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists every position that play can reach on the way to a board under gravity, or on the way back from it. It shares
 * nothing with the search, and skips nothing, so that it is a second opinion and a reader can check its list. A
 * position is a string with each column's height as a character.
 */
final class PlainWalk {
    private static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    final Game game;
    final Board earlier;
    final Board board;
    final Player first;
    final boolean forwards;

    /** For each position, the one that it was first reached from. */
    final Map<String, String> reachedFrom = new HashMap<>();

    final List<String> positions = new ArrayList<>();

    private final String goal;
    private int expanded;

    PlainWalk(Game game, Board earlier, Board board, Player first, boolean forwards) {
        this.game = game;
        this.earlier = earlier;
        this.board = board;
        this.first = first;
        this.forwards = forwards;
        goal = heights(forwards ? board : earlier);
        positions.add(heights(forwards ? earlier : board));
        reachedFrom.put(positions.get(0), "");
    }

    boolean isComplete() {
        return expanded == positions.size();
    }

    /** Adds what one more position leads to. */
    void expand() {
        String position = positions.get(expanded++);
        char mover = mover(position).symbol();
        for (int column = 0; column < board.width(); column++) {
            if (position.charAt(column) != goal.charAt(column) && stone(column, nextRow(position, column)) == mover) {
                String next = step(position, column);
                if (!reachedFrom.containsKey(next) && !isBarred(next, column, expanded == 1)) {
                    if (next.equals(goal)) {
                        throw new IllegalStateException(
                                "the search refused " + board + ", but a plain walk reaches it");
                    }
                    reachedFrom.put(next, position);
                    positions.add(next);
                }
            }
        }
    }

    /** Whose stone is to drop, or to come off. */
    Player mover(String position) {
        int stones = forwards ? 0 : 1;
        for (int column = 0; column < position.length(); column++) {
            stones += position.charAt(column);
        }
        return stones % 2 == 0 ? first : first.opponent();
    }

    /** The stones that gravity would let drop next, or come off next, whoever owns them. */
    List<Cell> nextStones(String position) {
        List<Cell> stones = new ArrayList<>();
        for (int column = 0; column < board.width(); column++) {
            if (position.charAt(column) != goal.charAt(column)) {
                stones.add(new Cell(column, nextRow(position, column)));
            }
        }
        return stones;
    }

    String step(String position, int column) {
        char[] heights = position.toCharArray();
        heights[column] = (char) (heights[column] + (forwards ? 1 : -1));
        return new String(heights);
    }

    /** The stones that are down. */
    Board standing(String position) {
        char[] cells = board.cells().toCharArray();
        for (int index = 0; index < cells.length; index++) {
            Cell cell = board.cellAt(index);
            cells[index] = cell.row() < position.charAt(cell.column()) ? cells[index] : Board.EMPTY;
        }
        return new Board(board.width(), board.height(), new String(cells));
    }

    /**
     * Whether a step has led to a position, other than the board itself, that holds a win. Going forwards, a new win
     * runs through the stone just dropped. Going backwards, the first step can leave the board's own win anywhere;
     * after that a win can appear only beside the stone just taken, as part of an overline.
     */
    boolean isBarred(String position, int column, boolean isFirstStep) {
        if (forwards) {
            return !position.equals(goal) && isInWin(position, column, position.charAt(column) - 1);
        }
        int reach = isFirstStep ? Board.MAX_SIDE : game.exact() ? 1 : -1;
        int row = position.charAt(column);
        for (int x = Math.max(0, column - reach); x <= Math.min(board.width() - 1, column + reach); x++) {
            for (int y = Math.max(0, row - reach); y <= Math.min(position.charAt(x) - 1, row + reach); y++) {
                if (isInWin(position, x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInWin(String position, int column, int row) {
        for (int[] line : LINES) {
            int run = 1;
            for (int sign = -1; sign <= 1; sign += 2) {
                int x = column + sign * line[0];
                int y = row + sign * line[1];
                for (; isDown(position, x, y) && stone(x, y) == stone(column, row); run++) {
                    x += sign * line[0];
                    y += sign * line[1];
                }
            }
            if (game.wins(run)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDown(String position, int column, int row) {
        return column >= 0 && column < position.length() && row >= 0 && row < position.charAt(column);
    }

    private int nextRow(String position, int column) {
        return position.charAt(column) - (forwards ? 0 : 1);
    }

    private char stone(int column, int row) {
        return board.cells().charAt((board.height() - 1 - row) * board.width() + column);
    }

    static String heights(Board board) {
        char[] heights = new char[board.width()];
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < heights.length; column++) {
                if (board.cells().charAt(row * heights.length + column) != Board.EMPTY) {
                    heights[column]++;
                }
            }
        }
        return new String(heights);
    }
}
