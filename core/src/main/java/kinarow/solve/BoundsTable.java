package kinarow.solve;

import java.util.Arrays;

/**
 * What is known of the scores of positions: a lowest and a highest. A full bucket forgets, which costs steps but never
 * correctness. Multiplying by an odd number is one to one, and a bucket's number and its entry hold all the bits of the
 * product between them, so two keys are never confused.
 *
 * <pre>
 * | 46 bits: the generation, then the low bits of the product | 4 work | 7 highest | 7 lowest |
 * </pre>
 */
final class BoundsTable {
    /** Two entries a bucket make 32 MB. */
    private static final int MOST_BITS = 21;

    private static final int TAG_BITS = 46;
    private static final int WORK_SHIFT = 14;
    private static final int TAG_SHIFT = 64 - TAG_BITS;

    /** Added to a score to store it. No search meets a win at once, so scores lie within it. */
    private static final int OFFSET = ConnectFourSearch.MOST_CELLS;

    /** The bounds of a position of which nothing is known. */
    private static final int OPEN = bounds(-OFFSET, OFFSET - 1);

    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final int keyBits;
    private final int fewestBits;

    /** The bits of a tag that the product fills. The generation has the rest, and always at least one. */
    private final long productMask;

    private long[] entries = new long[0];
    private int shift;
    private int used;
    private long generation;

    BoundsTable(int keyBits) {
        this.keyBits = Math.max(keyBits, MOST_BITS);
        fewestBits = Math.max(10, keyBits - (TAG_BITS - 1));
        productMask = (1L << (this.keyBits - fewestBits)) - 1;
    }

    /** Forgets everything, so that no answer depends on an earlier board. It gets about 2^bits buckets. */
    void restart(int wantedBits) {
        int bits = Math.max(fewestBits, Math.min(MOST_BITS, wantedBits));
        generation += productMask + 1;
        if (generation == 1L << TAG_BITS) {
            Arrays.fill(entries, 0, used, 0);
            used = 0;
            generation = productMask + 1;
        }
        if (entries.length < 2 << bits) {
            entries = new long[2 << bits];
        }
        used = Math.max(used, 2 << bits);
        shift = 64 - bits;
    }

    static int bounds(int lowest, int highest) {
        return (highest + OFFSET) << 7 | (lowest + OFFSET);
    }

    static int lowest(int bounds) {
        return (bounds & 127) - OFFSET;
    }

    static int highest(int bounds) {
        return (bounds >> 7 & 127) - OFFSET;
    }

    int get(long key) {
        long product = key * SPREAD;
        int slot = slot(product);
        long tag = tag(product);
        long first = entries[slot];
        long second = entries[slot + 1];
        return first >>> TAG_SHIFT == tag ? (int) first : second >>> TAG_SHIFT == tag ? (int) second : OPEN;
    }

    /** A bucket's first entry is the one that took most steps to find, and its second is the latest. */
    void put(long key, int lowest, int highest, long steps) {
        long product = key * SPREAD;
        int slot = slot(product);
        long tag = tag(product);
        int work = Math.min(15, 64 - Long.numberOfLeadingZeros(steps));
        long first = entries[slot];
        boolean isStale = (first >>> TAG_SHIFT & ~productMask) != generation;
        boolean takesFirst = isStale || first >>> TAG_SHIFT == tag || (first >>> WORK_SHIFT & 15) <= work;
        entries[takesFirst ? slot : slot + 1] = tag << TAG_SHIFT | work << WORK_SHIFT | bounds(lowest, highest);
    }

    /** From the highest bits of the product, when it is cut to the length of a key. */
    private int slot(long product) {
        return 2 * (int) (product << (64 - keyBits) >>> shift);
    }

    private long tag(long product) {
        return generation | (product & productMask);
    }
}
