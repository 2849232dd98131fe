package kinarow;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A depth-first search that interleaves the columns into alternating turns, dropping stones from the bottom up or taking
 * them back from the top down. A state is how many stones each column has given. It can pause, and it does not recurse.
 */
final class ColumnWalk {
    enum Progress {
        THROUGH,
        STUCK,
        PAUSED
    }

    private static final int UNTRIED = Integer.MAX_VALUE;

    final Player starter;
    final boolean forward;
    private final Position position;
    private final int horizon;
    private final Player firstMover;
    private final BitSet finals;
    private final BitSet inOverline;
    private final Grid grid;

    /** Each column's new stones, in the order that this direction meets them. */
    private final int[][] stacks;

    /** For each column and number taken, a name for what is left. Columns of one name are interchangeable. */
    private final int[][] remainders;

    private final int[] remainderSeenAt;
    private final int[] taken;

    /** The stone that each column gives next, or 0. */
    private final char[] nextStones;

    private final int[] state;
    private final DeadEnds deadEnds;
    private final int[] path;
    private int depth;
    private int lastRank = UNTRIED;
    private int finalsLeft;
    private int scan;
    private boolean pastHorizon;
    private int[] furthest = new int[0];

    /** The walk counts as through as soon as it needs more than {@code horizon} stones of one column. */
    ColumnWalk(Position position, Player starter, boolean forward, int horizon) {
        this.position = position;
        this.starter = starter;
        this.forward = forward;
        this.horizon = horizon;
        BitSet stones = position.newStones();
        Player last = Checklist.lastMover(position, starter);
        path = new int[stones.cardinality()];
        firstMover = forward && path.length % 2 == 0 ? last.opponent() : last;
        finals = position.finalStones(last);
        finalsLeft = finals.cardinality();
        inOverline = Position.cellsOf(position.overlines());
        grid = new Grid(forward ? position.earlier : position.board);
        int width = position.board.width();
        stacks = new int[width][];
        for (int column = 0; column < width; column++) {
            stacks[column] = stack(stones, column);
        }
        remainders = nameRemainders();
        remainderSeenAt = new int[path.length + 2];
        taken = new int[width];
        nextStones = new char[width];
        for (int column = 0; column < width; column++) {
            noteNextStone(column);
        }
        state = DeadEnds.newState((width - 1) / 4 * 32); // Four columns to an int, seven bits each.
        deadEnds = new DeadEnds(state.length);
    }

    Progress advance(Budget budget, int steps) {
        int left = steps;
        while (!isThrough()) {
            int column = nextColumn();
            if (column >= 0) {
                if (left-- <= 0 || !budget.spend()) {
                    return Progress.PAUSED;
                }
                tryColumn(column);
            } else if (depth == 0) {
                return Progress.STUCK;
            } else {
                backUp();
            }
        }
        return Progress.THROUGH;
    }

    boolean isThrough() {
        return depth == path.length || pastHorizon;
    }

    /** The moves of a walk that is through, in the order of play. */
    int[] moves() {
        int[] moves = new int[path.length];
        for (int step = 0; step < path.length; step++) {
            moves[forward ? step : path.length - 1 - step] = path[step];
        }
        return moves;
    }

    /** The cells of a longest attempt, in this walk's order. Once the walk is stuck, no attempt is longer. */
    int[] furthest() {
        return furthest;
    }

    Player moverAt(int step) {
        return step % 2 == 0 ? firstMover : firstMover.opponent();
    }

    /** The best column not yet tried from this state whose next stone is the mover's, or -1. */
    private int nextColumn() {
        char stone = moverAt(depth).symbol();
        int best = -1;
        int bestRank = -1;
        scan++;
        for (int column = 0; column < stacks.length; column++) {
            if (nextStones[column] != stone) {
                continue;
            }
            int next = taken[column];
            int rank = rank(column);
            if (remainderSeenAt[remainders[column][next]] != scan && rank < lastRank && rank > bestRank) {
                best = column;
                bestRank = rank;
            }
            remainderSeenAt[remainders[column][next]] = scan;
        }
        return best;
    }

    /** The column with most stones left goes first: keeping the columns level keeps the most choice for later. */
    private int rank(int column) {
        return (stacks[column].length - taken[column]) * Board.MAX_SIDE + Board.MAX_SIDE - 1 - column;
    }

    private void tryColumn(int column) {
        lastRank = rank(column);
        int cell = stacks[column][taken[column]];
        if (taken[column] == horizon) {
            pastHorizon = true;
        } else if (!passesThroughWin(cell)) {
            move(column, cell, 1);
            if (deadEnds.contains(state)) {
                move(column, cell, -1);
            } else {
                path[depth++] = cell;
                lastRank = UNTRIED;
            }
        }
    }

    private void backUp() {
        if (depth > furthest.length) {
            furthest = Arrays.copyOf(path, depth);
        }
        deadEnds.add(state);
        int cell = path[--depth];
        int column = cell % stacks.length;
        move(column, cell, -1);
        lastRank = rank(column);
    }

    /** Whether this move would put a win on the board before the last move, or leave one there. */
    private boolean passesThroughWin(int cell) {
        if (forward) {
            return depth < path.length - 1
                    && ((finalsLeft == 1 && finals.get(cell))
                            || (inOverline.get(cell) && grid.placingWins(position.game, position.stoneAt(cell), cell)));
        }
        if (depth == 0 && !finals.isEmpty()) {
            return !finals.get(cell);
        }
        return inOverline.get(cell) && grid.removingLeavesWin(position.game, cell);
    }

    /** Makes a move (change 1) or undoes it (change -1). */
    private void move(int column, int cell, int change) {
        taken[column] += change;
        noteNextStone(column);
        state[column / 4] += change << (7 * (column % 4));
        finalsLeft -= finals.get(cell) ? change : 0;
        grid.set(cell, forward == (change > 0) ? position.stoneAt(cell) : Board.EMPTY);
    }

    private void noteNextStone(int column) {
        nextStones[column] =
                taken[column] == stacks[column].length ? 0 : position.stoneAt(stacks[column][taken[column]]);
    }

    private int[] stack(BitSet stones, int column) {
        Board board = position.board;
        int[] stack = new int[board.height()];
        int size = 0;
        for (int row = 0; row < board.height(); row++) {
            int cell = (forward ? board.height() - 1 - row : row) * board.width() + column;
            if (stones.get(cell) && size <= horizon) {
                stack[size++] = cell;
            }
        }
        return Arrays.copyOf(stack, size);
    }

    /** Names 0 and 1 are the end of a column and the horizon. A stone in an overline is like no other. */
    private int[][] nameRemainders() {
        int[] longer = new int[4 * (path.length + 2)];
        int[][] names = new int[stacks.length][];
        int count = 2;
        for (int column = 0; column < stacks.length; column++) {
            int[] stack = stacks[column];
            names[column] = new int[stack.length];
            int name = stack.length > horizon ? 1 : 0;
            for (int at = stack.length - 1; at >= 0; at--) {
                int cell = stack[at];
                int branch = 4 * name + (position.stoneAt(cell) == 'X' ? 0 : 1) + (finals.get(cell) ? 2 : 0);
                if (!inOverline.get(cell) && longer[branch] == 0) {
                    longer[branch] = count++;
                }
                name = inOverline.get(cell) ? count++ : longer[branch];
                names[column][at] = name;
            }
        }
        return names;
    }
}
