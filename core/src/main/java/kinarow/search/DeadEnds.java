package kinarow.search;

import java.util.Arrays;

/**
 * The state that a search is in, as some counters, and the states that it has found to lead nowhere. They are stored
 * whole, since a clash of hashes would be a wrong verdict. At its size limit the table forgets them all, which costs
 * steps but never correctness.
 */
final class DeadEnds {
    private static final int MAX_INTS = 3 << 20;

    private final int bitsEach;
    private final int countersInWord;

    /** A hash that follows each change, and then the counters. The hash is odd, to tell it from a free slot. */
    private final int[] state;

    private int slots;
    private int size;
    private int[] table = new int[0];

    /** Each counter starts at 0, and must stay within so many bits. */
    DeadEnds(int counters, int bitsEach) {
        this.bitsEach = bitsEach;
        countersInWord = Integer.SIZE / bitsEach;
        state = new int[1 + (counters + countersInWord - 1) / countersInWord];
        state[0] = 1;
    }

    void change(int counter, int by) {
        state[0] += 2 * by * mix(counter + 1);
        state[1 + counter / countersInWord] += by << (bitsEach * (counter % countersInWord));
    }

    boolean containsState() {
        return size > 0 && table[find(state, 0)] != 0;
    }

    void addState() {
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
        table = new int[slots * state.length];
        for (int from = 0; from < old.length; from += state.length) {
            if (old[from] != 0) {
                insert(old, from);
            }
        }
    }

    private void insert(int[] source, int from) {
        System.arraycopy(source, from, table, find(source, from), state.length);
        size++;
    }

    private int find(int[] source, int from) {
        int words = state.length;
        for (int slot = mix(source[from]); ; slot++) {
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

    private static int mix(int number) {
        int mixed = number * 0x9E3779B1;
        mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
        return mixed ^ (mixed >>> 13);
    }
}
