package kinarow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Stones tied together by overlines. Taking one back can leave a run of exactly k, so their order needs a search. It
 * concerns no other tangle, since a run only ever shrinks into pieces of itself.
 */
final class Tangle {
    private final Game game;
    private final Grid grid;
    private final List<Integer> stones;

    private Tangle(Game game, Grid grid, List<Integer> stones) {
        this.game = game;
        this.grid = grid;
        this.stones = stones;
    }

    /** Groups those of the movable stones that lie in the grid's overlines. It holds no win. */
    static List<Tangle> among(BitSet movable, List<Run> overlines, Game game, Grid grid) {
        int[] leader = new int[game.width() * game.height()];
        for (int cell = 0; cell < leader.length; cell++) {
            leader[cell] = cell;
        }
        for (Run run : overlines) {
            for (int position = 1; position < run.length(); position++) {
                leader[root(leader, run.cell(position))] = root(leader, run.start());
            }
        }
        BitSet tied = Position.cellsOf(overlines);
        tied.and(movable);
        List<Tangle> tangles = new ArrayList<>();
        int[] number = new int[leader.length];
        for (int cell = tied.nextSetBit(0); cell >= 0; cell = tied.nextSetBit(cell + 1)) {
            int root = root(leader, cell);
            if (number[root] == 0) {
                tangles.add(new Tangle(game, grid, new ArrayList<>()));
                number[root] = tangles.size();
            }
            tangles.get(number[root] - 1).stones.add(cell);
        }
        return tangles;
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
        char symbol = grid.get(stones.get(0));
        int count = stones.size();
        BitSet standing = new BitSet();
        standing.set(0, count);
        int[] state = DeadEnds.newState(count);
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
                DeadEnds.flip(state, undone);
                standing.set(undone);
                grid.set(stones.get(undone), symbol);
                // A stone in no overline hinders nothing, so if taking it failed, any other choice fails too.
                from = inOverline(stones.get(undone)) ? undone + 1 : count;
                continue;
            }
            if (!budget.spend()) {
                return false;
            }
            DeadEnds.flip(state, next);
            if (grid.removingLeavesWin(game, stones.get(next)) || deadEnds.contains(state)) {
                DeadEnds.flip(state, next);
                from = next + 1;
            } else {
                standing.clear(next);
                grid.set(stones.get(next), Board.EMPTY);
                path[depth++] = next;
                from = 0;
            }
        }
        for (int stone : path) {
            takenBack.accept(stones.get(stone));
        }
        return true;
    }

    private boolean inOverline(int cell) {
        return grid.placingWins(game.withExact(false), grid.get(cell), cell);
    }
}
