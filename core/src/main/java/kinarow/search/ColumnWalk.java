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

    private static final int UNTRIED = Integer.MAX_VALUE;
    private static final int NO_RANK = -1;

    /** No board is wider or higher. */
    static final int MAX_SIDE = 100;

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

    private final int[] remainderSeenAt;
    private final int[] taken;

    /** The rank of each column whose next stone is that player's. */
    private final int[] ranksOfX;

    private final int[] ranksOfO;

    private final int[] state;
    private final DeadEnds deadEnds;
    private final int[] path;
    private int depth;
    private int lastRank = UNTRIED;
    private int finalsLeft;
    private int scan;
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
        remainderSeenAt = new int[path.length + 2];
        taken = new int[width];
        ranksOfX = new int[width];
        ranksOfO = new int[width];
        for (int column = 0; column < width; column++) {
            updateRanks(column);
        }

        state = DeadEnds.newState((width - 1) / 4 * 32); // Four columns to an int, seven bits each.
        deadEnds = new DeadEnds(state.length);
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

    /** The best column not yet tried from this state whose next stone is the mover's, or -1. */
    private int nextColumn() {
        char stone = depth % 2 == 0 ? firstMover : Problem.opponent(firstMover);
        int[] ranks = stone == 'X' ? ranksOfX : ranksOfO;
        int best = -1;
        int bestRank = NO_RANK;
        scan++;
        for (int column = 0; column < ranks.length; column++) {
            int rank = ranks[column];
            // A later column with the same stones left ranks lower still, so one that is passed over needs no mark.
            if (rank > bestRank) {
                int remainder = remainders[column][taken[column]];
                if (rank < lastRank && remainderSeenAt[remainder] != scan) {
                    best = column;
                    bestRank = rank;
                }
                remainderSeenAt[remainder] = scan;
            }
        }
        return best;
    }

    private void updateRanks(int column) {
        int[] stack = stacks[column];
        char next = taken[column] < stack.length ? problem.cells().charAt(stack[taken[column]]) : Problem.EMPTY;
        int rank = rank(column);
        ranksOfX[column] = next == 'X' ? rank : NO_RANK;
        ranksOfO[column] = next == 'O' ? rank : NO_RANK;
    }

    /** The column with most stones left goes first: keeping the columns level keeps the most choice for later. */
    private int rank(int column) {
        return (stacks[column].length - taken[column]) * MAX_SIDE + MAX_SIDE - 1 - column;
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
        taken[column] += change;
        updateRanks(column);
        state[column / 4] += change << (7 * (column % 4));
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
