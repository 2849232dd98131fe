package kinarow.solve;

/**
 * For positions that have been searched: in how many moves the attacker is known to win, and in how many not to. A new
 * entry replaces the old one, which costs steps but never correctness. An entry holds 102 bits of the key.
 *
 * <pre>
 * | 64 bits of the key | 38 more | 13 wins in | 13 fails in |
 * </pre>
 */
final class WinTable {
    /** More moves than one player can have. */
    static final int NO_WIN = (1 << 13) - 1;

    private static final int KEY_SHIFT = 26;
    private static final int UNKNOWN = NO_WIN << 13;

    /** That makes 32 MB. */
    private static final int MOST_BITS = 21;

    private long[] entries = new long[0];
    private int mask;
    private long generation;

    /** Forgets everything, so that no answer depends on an earlier board. It gets about 2^bits entries. */
    void restart(int wantedBits) {
        int bits = Math.max(4, Math.min(MOST_BITS, wantedBits));
        entries = entries.length < 2 << bits ? new long[2 << bits] : entries;
        mask = (1 << bits) - 1;
        generation++;
    }

    static int winsIn(int entry) {
        return entry >> 13 & NO_WIN;
    }

    static int failsIn(int entry) {
        return entry & NO_WIN;
    }

    int get(long lowKey, long highKey) {
        int slot = 2 * ((int) highKey & mask);
        long second = entries[slot + 1];
        return entries[slot] == lowKey + generation && (second ^ highKey) >>> KEY_SHIFT == 0 ? (int) second : UNKNOWN;
    }

    void put(long lowKey, long highKey, int winsIn, int failsIn) {
        int slot = 2 * ((int) highKey & mask);
        entries[slot] = lowKey + generation;
        entries[slot + 1] = highKey >>> KEY_SHIFT << KEY_SHIFT | (long) winsIn << 13 | failsIn;
    }
}
