package kinarow.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Stones that are joined by overlines: runs too long to win. Taking one back can leave a run of exactly k, so their
 * order needs a search. Each group is searched alone, since taking a stone back only splits the runs that it is in.
 */
final class OverlineGroup {
    private final Problem problem;
    private final Grid grid;

    final BitSet cells;
    private final int[] stones;

    /** Which of the stones are on the grid, by their places in the list. */
    private final BitSet standing = new BitSet();

    /** Its state counts 1 for each stone that is off the grid. */
    private final DeadEnds deadEnds;

    private OverlineGroup(Problem problem, Grid grid, BitSet cells) {
        this.problem = problem;
        this.grid = grid;
        this.cells = cells;
        stones = cells.stream().toArray();
        deadEnds = new DeadEnds(stones.length, 1);
    }

    /** Groups those of the movable stones that lie in the overlines of a grid that has no win on it. */
    static List<OverlineGroup> among(BitSet movable, List<int[]> overlines, Problem problem, Grid grid) {
        int[] leader = new int[overlines.isEmpty() ? 0 : problem.cells().length()];
        Arrays.setAll(leader, cell -> cell);
        for (int[] run : overlines) {
            for (int position = 1; position < run.length; position++) {
                leader[root(leader, run[position])] = root(leader, run[0]);
            }
        }
        BitSet tied = Problem.cellsOf(overlines);
        tied.and(movable);
        Map<Integer, BitSet> groups = new LinkedHashMap<>();
        tied.stream()
                .forEach(cell -> groups.computeIfAbsent(root(leader, cell), root -> new BitSet())
                        .set(cell));
        return groups.values().stream()
                .map(cells -> new OverlineGroup(problem, grid, cells))
                .toList();
    }

    private static int root(int[] leader, int cell) {
        int root = cell;
        while (leader[root] != root) {
            leader[root] = leader[leader[root]];
            root = leader[root];
        }
        return root;
    }

    /** Takes every stone off the grid without ever leaving a win, and then hands them over in that order. */
    boolean undo(Budget budget, IntConsumer takenBack) {
        int count = stones.length;
        standing.set(0, count);
        int[] path = new int[count];
        int depth = 0;
        int from = 0;
        while (depth < count) {
            int next = standing.nextSetBit(from);
            if (next < 0) {
                if (depth == 0) {
                    return false;
                }
                deadEnds.addState();
                int undone = path[--depth];
                toggle(undone);
                // A stone in no overline hinders nothing, so if taking it failed, any other choice fails too.
                from = inOverline(stones[undone]) ? undone + 1 : count;
            } else if (!budget.spend()) {
                return false;
            } else {
                boolean leavesWin = grid.removingLeavesWin(problem.wins(), stones[next]);
                toggle(next);
                if (leavesWin || deadEnds.containsState()) {
                    toggle(next);
                    from = next + 1;
                } else {
                    path[depth++] = next;
                    from = 0;
                }
            }
        }
        for (int stone : path) {
            takenBack.accept(stones[stone]);
        }
        return true;
    }

    /** Takes a stone off the grid, or puts it back. */
    private void toggle(int number) {
        int cell = stones[number];
        standing.flip(number);
        deadEnds.change(number, standing.get(number) ? -1 : 1);
        grid.set(cell, standing.get(number) ? problem.cells().charAt(cell) : Problem.EMPTY);
    }

    private boolean inOverline(int cell) {
        return grid.placingWins(length -> length >= problem.k(), grid.get(cell), cell);
    }
}
