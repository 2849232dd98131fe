package kinarow.search;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A depth-first search that interleaves the columns into alternating turns, dropping stones from the bottom up or
 * taking them back from the top down. A state is how many stones each column has given. It can pause, and it does not
 * recurse.
 */
final class ColumnWalk {
    enum State {
        THROUGH,
        STUCK,
        PAUSED
    }

    private static final int NONE = -1;

    /** No board is wider or higher. */
    static final int MAX_SIDE = 100;

    private static final int BITS_OF_COUNT = 7;

    private final Problem problem;
    private final boolean forward;
    private final int horizon;
    private final char firstMover;
    private final BitSet finals;
    private final BitSet inOverline;
    private final Grid grid;

    /** Each column's new stones, in the order that this direction meets them. */
    private final int[][] stacks;

    /**
     * For each column, and each number of stones taken from it, a number that stands for the stones that are left. Two
     * columns with the same number have the same stones left, so only one of them needs to be tried.
     */
    private final int[][] remainders;

    /** How many columns have each remainder now. */
    private final int[] holders;

    private final int[] taken;
    private final ReadyColumns readyForX;
    private final ReadyColumns readyForO;
    private final DeadEnds deadEnds;
    private final int[] path;
    private int depth;

    /** The column that was tried last from this state. */
    private int lastTried = NONE;

    private int finalsLeft;
    private boolean pastHorizon;

    /** The walk counts as through as soon as it needs more than {@code horizon} stones of one column. */
    ColumnWalk(Problem problem, boolean forward, int horizon) {
        this.problem = problem;
        this.forward = forward;
        this.horizon = horizon;
        BitSet stones = problem.newStones();
        path = new int[stones.cardinality()];
        firstMover = forward && path.length % 2 == 0 ? Problem.opponent(problem.lastMover()) : problem.lastMover();
        finals = problem.finals();
        finalsLeft = finals.cardinality();
        inOverline = Problem.cellsOf(problem.overlines().apply(-1));
        int width = problem.width();
        grid = new Grid(width, forward ? problem.earlier() : problem.cells());
        stacks = new int[width][];
        for (int column = 0; column < width; column++) {
            stacks[column] = stack(stones, column);
        }
        remainders = numberRemainders();
        holders = new int[path.length + 2];
        taken = new int[width];
        readyForX = new ReadyColumns(problem.height());
        readyForO = new ReadyColumns(problem.height());
        for (int column = 0; column < width; column++) {
            enter(column);
        }
        deadEnds = new DeadEnds(width, BITS_OF_COUNT);
    }

    State advance(Budget budget, int steps) {
        int left = steps;
        while (!isThrough()) {
            int column = nextColumn();
            if (column >= 0) {
                if (left <= 0 || !budget.spend()) {
                    return State.PAUSED;
                }
                left--;
                tryColumn(column);
            } else if (depth == 0) {
                return State.STUCK;
            } else {
                backUp();
            }
        }
        return State.THROUGH;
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

    /**
     * The next column to try from this state whose next stone is the mover's, or {@link #NONE}. Those with most stones
     * left go first: keeping the columns level keeps the most choice for later.
     */
    private int nextColumn() {
        ReadyColumns ready = readyFor(depth % 2 == 0 ? firstMover : Problem.opponent(firstMover));
        int left = lastTried == NONE ? ready.mostLeft(MAX_SIDE) : stonesLeft(lastTried);
        int from = lastTried + 1;
        while (left >= 0) {
            int column = ready.next(left, from);
            if (column < 0) {
                left = ready.mostLeft(left - 1);
                from = 0;
            } else if (repeatsEarlier(ready, column)) {
                from = column + 1;
            } else {
                return column;
            }
        }
        return NONE;
    }

    private boolean repeatsEarlier(ReadyColumns ready, int column) {
        int remainder = remainder(column);
        if (holders[remainder] == 1) {
            return false;
        }
        int left = stonesLeft(column);
        int first = ready.next(left, 0);
        while (remainder(first) != remainder) {
            first = ready.next(left, first + 1);
        }
        return first < column;
    }

    private int stonesLeft(int column) {
        return stacks[column].length - taken[column];
    }

    private int remainder(int column) {
        return remainders[column][taken[column]];
    }

    private ReadyColumns readyFor(char stone) {
        return stone == 'X' ? readyForX : readyForO;
    }

    private char nextStone(int column) {
        return problem.cells().charAt(stacks[column][taken[column]]);
    }

    private void enter(int column) {
        int left = stonesLeft(column);
        if (left > 0) {
            readyFor(nextStone(column)).add(column, left);
            holders[remainder(column)]++;
        }
    }

    private void leave(int column) {
        int left = stonesLeft(column);
        if (left > 0) {
            readyFor(nextStone(column)).remove(column, left);
            holders[remainder(column)]--;
        }
    }

    private void tryColumn(int column) {
        lastTried = column;
        int cell = stacks[column][taken[column]];
        if (taken[column] == horizon) {
            pastHorizon = true;
        } else if (!passesThroughWin(cell) && !leadsToDeadEnd(column)) {
            move(column, cell, 1);
            path[depth++] = cell;
            lastTried = NONE;
        }
    }

    private boolean leadsToDeadEnd(int column) {
        deadEnds.change(column, 1);
        boolean isDeadEnd = deadEnds.containsState();
        deadEnds.change(column, -1);
        return isDeadEnd;
    }

    private void backUp() {
        deadEnds.addState();
        int cell = path[--depth];
        int column = cell % stacks.length;
        move(column, cell, -1);
        lastTried = column;
    }

    /** Whether this move would put a win on the board before the last move, or leave one there. */
    private boolean passesThroughWin(int cell) {
        if (forward) {
            return depth < path.length - 1
                    && ((finalsLeft == 1 && finals.get(cell))
                            || (inOverline.get(cell)
                                    && grid.placingWins(
                                            problem.wins(), problem.cells().charAt(cell), cell)));
        }
        if (depth == 0 && !finals.isEmpty()) {
            return !finals.get(cell);
        }
        return inOverline.get(cell) && grid.removingLeavesWin(problem.wins(), cell);
    }

    /** Makes a move (change 1) or undoes it (change -1). */
    private void move(int column, int cell, int change) {
        leave(column);
        taken[column] += change;
        enter(column);
        deadEnds.change(column, change);
        finalsLeft -= finals.get(cell) ? change : 0;
        grid.set(cell, forward == (change > 0) ? problem.cells().charAt(cell) : Problem.EMPTY);
    }

    private int[] stack(BitSet stones, int column) {
        int[] stack = new int[problem.height()];
        int size = 0;
        for (int row = 0; row < problem.height(); row++) {
            int cell = (forward ? problem.height() - 1 - row : row) * problem.width() + column;
            if (stones.get(cell) && size <= horizon) {
                stack[size++] = cell;
            }
        }
        return Arrays.copyOf(stack, size);
    }

    /**
     * Numbers what is left of each column, working from its far end. 0 stands for nothing left, and 1 for stones beyond
     * the horizon. A stone in an overline gets a number of its own, since whether it wins depends on its neighbours.
     */
    private int[][] numberRemainders() {
        int[] longer = new int[4 * (path.length + 2)];
        int[][] names = new int[stacks.length][];
        int count = 2;
        for (int column = 0; column < stacks.length; column++) {
            int[] stack = stacks[column];
            names[column] = new int[stack.length];
            int name = stack.length > horizon ? 1 : 0;
            for (int at = stack.length - 1; at >= 0; at--) {
                int cell = stack[at];
                int branch = 4 * name + (problem.cells().charAt(cell) == 'X' ? 0 : 1) + (finals.get(cell) ? 2 : 0);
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
