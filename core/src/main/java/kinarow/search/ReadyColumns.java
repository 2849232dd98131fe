package kinarow.search;

import java.util.Arrays;
import java.util.BitSet;

/** The columns whose next stone is one player's, grouped by how many stones they have left. */
final class ReadyColumns {
    private final BitSet[] byStonesLeft;
    private final BitSet groupsInUse = new BitSet();

    ReadyColumns(int height) {
        byStonesLeft = new BitSet[height + 1];
        Arrays.setAll(byStonesLeft, any -> new BitSet());
    }

    void add(int column, int stonesLeft) {
        byStonesLeft[stonesLeft].set(column);
        groupsInUse.set(stonesLeft);
    }

    void remove(int column, int stonesLeft) {
        byStonesLeft[stonesLeft].clear(column);
        if (byStonesLeft[stonesLeft].isEmpty()) {
            groupsInUse.clear(stonesLeft);
        }
    }

    /** The most stones that a column has left, up to this many; -1 if every column has more. */
    int mostLeft(int limit) {
        return groupsInUse.previousSetBit(limit);
    }

    /** The first column from this one on that has so many stones left, or -1. */
    int next(int stonesLeft, int from) {
        return byStonesLeft[stonesLeft].nextSetBit(from);
    }
}
