package kinarow.bench;

/**
 * The baseline for Connect Four: the classic checks, then a depth-first search from the empty board with a visited table
 * over column heights. Bit {@code 7 * column + row} is a cell, with row 0 at the bottom.
 */
final class Textbook {
    private static final int[] PLACE = {1, 7, 49, 343, 2401, 16807, 117649};
    private static final long BOTTOM = 0x40810204081L;

    private final int[] visited = new int[823_543];
    private final long[] stones = new long[2];
    private int search;
    private int winner;

    static long pack(String cells, char stone) {
        long bits = 0;
        for (int cell = 0; cell < 42; cell++) {
            bits |= (cells.charAt(cell) == stone ? 1L : 0L) << (7 * (cell % 7) + 5 - cell / 7);
        }
        return bits;
    }

    static boolean hasFour(long own) {
        return (fours(own, 1) | fours(own, 6) | fours(own, 7) | fours(own, 8)) != 0;
    }

    private static long fours(long own, int step) {
        long pairs = own & (own >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    boolean reachable(long x, long o) {
        stones[0] = x;
        stones[1] = o;
        int lead = Long.bitCount(x) - Long.bitCount(o);
        if (lead < 0 || lead > 1 || ((x | o) & ((x | o) + BOTTOM)) != 0 || hasFour(stones[lead])) {
            return false;
        }
        winner = hasFour(stones[1 - lead]) ? 1 - lead : -1;
        search++;
        return extend(0, 0, 0);
    }

    private boolean extend(long played, int heights, int turn) {
        if (played == (stones[0] | stones[1])) {
            return true;
        } else if (visited[heights] == search || (winner >= 0 && hasFour(played & stones[winner]))) {
            return false;
        }
        visited[heights] = search;
        for (int column = 0; column < 7; column++) {
            long next = (played + (1L << (7 * column))) & (63L << (7 * column)) & stones[turn];
            if (next != 0 && extend(played | next, heights + PLACE[column], 1 - turn)) {
                return true;
            }
        }
        return false;
    }
}
