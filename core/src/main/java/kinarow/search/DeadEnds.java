package kinarow.search;

import java.util.Arrays;

/**
 * The states that a search has found to lead nowhere. They are stored whole, since a clash of hashes would be a wrong
 * verdict. At its size limit the table forgets them all, which costs steps but never correctness.
 */
final class DeadEnds {
    private static final int MAX_INTS = 1 << 21;

    private final int words;
    private int slots;
    private int size;
    private int[] table = new int[0];

    /** A state is this many ints. The top bit of its first must be set, to tell it from a free slot. */
    DeadEnds(int words) {
        this.words = words;
    }

    /** A state of that many bits, all zero, after the bit that marks it as one. */
    static int[] newState(int bits) {
        int[] state = new int[bits / 32 + 1];
        flip(state, -1);
        return state;
    }

    static void flip(int[] state, int bit) {
        state[(bit + 1) / 32] ^= Integer.MIN_VALUE >>> ((bit + 1) % 32);
    }

    boolean contains(int[] state) {
        return size > 0 && table[find(state, 0)] != 0;
    }

    void add(int[] state) {
        if (size * 4 >= slots * 3) {
            makeRoom();
        }
        insert(state, 0);
    }

    private void makeRoom() {
        size = 0;
        if (table.length * 2 > MAX_INTS) {
            Arrays.fill(table, 0);
            return;
        }
        int[] old = table;
        slots = Math.max(16, slots * 2);
        table = new int[slots * words];
        for (int from = 0; from < old.length; from += words) {
            if (old[from] != 0) {
                insert(old, from);
            }
        }
    }

    private void insert(int[] source, int from) {
        System.arraycopy(source, from, table, find(source, from), words);
        size++;
    }

    private int find(int[] source, int from) {
        int hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ source[from + word]) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        for (int slot = (hash * 0x85EBCA6B) >>> 8; ; slot++) {
            int at = (slot & (slots - 1)) * words;
            int same = 0;
            while (same < words && table[at + same] == source[from + same]) {
                same++;
            }
            if (same == words || table[at] == 0) {
                return at;
            }
        }
    }
}
