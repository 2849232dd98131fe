package kinarow.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Stones that are joined by overlines: runs too long to win. Taking one back can leave a run of exactly k, so their order needs a
 * search. Each group is searched alone, since taking a stone back only splits the runs that it is in.
 */
final class OverlineGroup {
    private final Problem problem;
    private final Grid grid;
    private final List<Integer> stones;

    // Which of the stones are on the grid, by their places in the list, and the same as a key for the dead ends.
    private final BitSet standing = new BitSet();
    private int[] state = new int[0];

    private OverlineGroup(Problem problem, Grid grid, List<Integer> stones) {
        this.problem = problem;
        this.grid = grid;
        this.stones = stones;
    }

    /** Groups those of the movable stones that lie in the overlines of a grid that has no win on it. */
    static List<OverlineGroup> among(BitSet movable, List<int[]> overlines, Problem problem, Grid grid) {
        int[] leader = new int[overlines.isEmpty() ? 0 : problem.cells().length()];
        for (int cell = 0; cell < leader.length; cell++) {
            leader[cell] = cell;
        }
        for (int[] run : overlines) {
            for (int position = 1; position < run.length; position++) {
                leader[root(leader, run[position])] = root(leader, run[0]);
            }
        }
        BitSet tied = Problem.cellsOf(overlines);
        tied.and(movable);
        List<OverlineGroup> groups = new ArrayList<>();
        int[] number = new int[leader.length];
        for (int cell = tied.nextSetBit(0); cell >= 0; cell = tied.nextSetBit(cell + 1)) {
            int root = root(leader, cell);
            if (number[root] == 0) {
                groups.add(new OverlineGroup(problem, grid, new ArrayList<>()));
                number[root] = groups.size();
            }
            groups.get(number[root] - 1).stones.add(cell);
        }
        return groups;
    }

    private static int root(int[] leader, int cell) {
        int root = cell;
        while (leader[root] != root) {
            leader[root] = leader[leader[root]];
            root = leader[root];
        }
        return root;
    }

    BitSet cells() {
        BitSet cells = new BitSet();
        for (int stone : stones) {
            cells.set(stone);
        }
        return cells;
    }

    /** Takes every stone off the grid without ever leaving a win, and then hands them over in that order. */
    boolean undo(Budget budget, IntConsumer takenBack) {
        int count = stones.size();
        standing.set(0, count);
        state = DeadEnds.newState(count);
        DeadEnds deadEnds = new DeadEnds(state.length);
        int[] path = new int[count];
        int depth = 0;
        int from = 0;
        while (depth < count) {
            int next = standing.nextSetBit(from);
            if (next < 0) {
                if (depth == 0) {
                    return false;
                }
                deadEnds.add(state);
                int undone = path[--depth];
                toggle(undone);
                // A stone in no overline hinders nothing, so if taking it failed, any other choice fails too.
                from = inOverline(stones.get(undone)) ? undone + 1 : count;
            } else if (!budget.spend()) {
                return false;
            } else {
                boolean leavesWin = grid.removingLeavesWin(problem.wins(), stones.get(next));
                toggle(next);
                if (leavesWin || deadEnds.contains(state)) {
                    toggle(next);
                    from = next + 1;
                } else {
                    path[depth++] = next;
                    from = 0;
                }
            }
        }
        for (int stone : path) {
            takenBack.accept(stones.get(stone));
        }
        return true;
    }

    /** Takes a stone off the grid, or puts it back. */
    private void toggle(int number) {
        int cell = stones.get(number);
        standing.flip(number);
        DeadEnds.flip(state, number);
        grid.set(cell, standing.get(number) ? problem.cells().charAt(cell) : Problem.EMPTY);
    }

    private boolean inOverline(int cell) {
        return grid.placingWins(length -> length >= problem.k(), grid.get(cell), cell);
    }
}
