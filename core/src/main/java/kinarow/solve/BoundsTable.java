package kinarow.solve;

import java.util.Arrays;

/**
 * What is known of the values of positions: a lowest and a highest, each -1, 0 or 1. A full bucket forgets, which costs steps but never
 * correctness. Multiplying by an odd number is one to one, and a bucket's number and its entry hold all the bits of the product
 * between them, so two keys are never confused.
 *
 * <pre>
 * | 48 low bits of the product | 7 generation | 5 work | 2 highest + 1 | 2 lowest + 1 |
 * </pre>
 */
final class BoundsTable {
    static final int FEWEST_BITS = 16;

    /** Two entries a bucket make 32 MB. */
    static final int MOST_BITS = 21;

    /** The bounds of a position of which nothing is known. */
    private static final int OPEN = bounds(-1, 1);

    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final int GENERATIONS = 128;
    private static final int TAG_SHIFT = 9;

    private long[] entries = new long[0];
    private int shift;
    private int used;
    private long generation;

    /** Forgets everything, so that no answer depends on an earlier board. A small table stays in the processor's cache. */
    void restart(int bits) {
        if (entries.length < 2 << bits) {
            entries = new long[2 << bits];
        } else if (generation == GENERATIONS - 1) {
            Arrays.fill(entries, 0, used, 0);
            used = 0;
        }
        generation = generation % (GENERATIONS - 1) + 1;
        used = Math.max(used, 2 << bits);
        shift = 64 - bits;
    }

    static int bounds(int lowest, int highest) {
        return (highest + 1) << 2 | (lowest + 1);
    }

    static int lowest(int bounds) {
        return (bounds & 3) - 1;
    }

    static int highest(int bounds) {
        return (bounds >> 2 & 3) - 1;
    }

    int get(long key) {
        long product = key * SPREAD;
        int slot = 2 * (int) (product >>> shift);
        long tag = tag(product);
        long first = entries[slot];
        long second = entries[slot + 1];
        return first >>> TAG_SHIFT == tag ? (int) first : second >>> TAG_SHIFT == tag ? (int) second : OPEN;
    }

    /** A bucket's first entry is the one that took most steps to find, and its second is the latest. */
    void put(long key, int lowest, int highest, long steps) {
        long product = key * SPREAD;
        int slot = 2 * (int) (product >>> shift);
        int work = Math.min(31, 64 - Long.numberOfLeadingZeros(steps));
        long entry = tag(product) << TAG_SHIFT | work << 4 | bounds(lowest, highest);
        long first = entries[slot];
        boolean isStale = (first >>> TAG_SHIFT & (GENERATIONS - 1)) != generation;
        boolean takesFirst = isStale || first >>> TAG_SHIFT == tag(product) || (first >>> 4 & 31) <= work;
        entries[takesFirst ? slot : slot + 1] = entry;
    }

    private long tag(long product) {
        return product << 16 >>> TAG_SHIFT | generation;
    }
}
