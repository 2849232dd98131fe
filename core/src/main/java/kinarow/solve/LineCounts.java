package kinarow.solve;

import java.util.Arrays;

/**
 * A board, with what each line still needs. A line is k cells in a row. It is open to a player who could still win with
 * it, and its need is the number of stones that they lack there. A move touches at most 4k lines, whatever the board's
 * size. The players are 0 for X and 1 for O, and cells are numbered row by row from the top left.
 */
public final class LineCounts {
    static final int NONE = -1;
    static final int SEVERAL = -2;

    private static final byte EMPTY = 2;

    /** Added to a need for each stone that closes the line. It is more than any k that fits a board. */
    private static final int CLOSED = 128;

    final int k;
    final int cells;
    final int lineCount;
    final Rules rules;

    /** Each line's first cell, and the distance from one of its cells to the next. */
    private final int[] firstCell;

    private final int[] stride;

    private final int[][] linesThrough;

    /** In an exact game, the lines that end next to each cell. An own stone there would make the run too long. */
    private final int[][] linesBeside;

    private final byte[] stones;

    /** For each player, and then each line. */
    private final int[] needs;

    /**
     * For each player and need, the set of those lines as so many words. Closed lines go under k + 1, which spares a
     * branch.
     */
    private final long[] sets;

    private final int words;

    /** Two random numbers for each cell and player. The key of a position is their sum modulo 2, bit by bit. */
    private final long[] keys;

    long lowKey;
    long highKey;
    int empty;

    public LineCounts(Rules rules) {
        this.rules = rules;
        k = Math.min(rules.k(), Math.max(rules.width(), rules.height()) + 1);
        cells = rules.cells();
        empty = cells;
        firstCell = new int[4 * cells];
        stride = new int[4 * cells];
        int[] before = new int[4 * cells];
        int[] after = new int[4 * cells];
        int count = 0;
        for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            for (int cell = 0; cell < cells; cell++) {
                if (cellAt(cell, step, k - 1) != NONE) {
                    firstCell[count] = cell;
                    stride[count] = step[0] + step[1] * rules.width();
                    before[count] = rules.exact() ? cellAt(cell, step, -1) : NONE;
                    after[count++] = rules.exact() ? cellAt(cell, step, k) : NONE;
                }
            }
        }
        lineCount = count;
        linesThrough = linesByCell(k, this::cell);
        linesBeside = linesByCell(2, (line, end) -> end == 0 ? before[line] : after[line]);
        stones = new byte[cells];
        Arrays.fill(stones, EMPTY);
        needs = new int[2 * count];
        Arrays.fill(needs, k);
        words = (count + 63) / 64;
        sets = new long[2 * (k + 2) * words];
        for (int line = 0; line < count; line++) {
            sets[setOf(0, k) + (line >> 6)] |= 1L << line;
            sets[setOf(1, k) + (line >> 6)] |= 1L << line;
        }
        keys = new long[4 * cells];
        for (int at = 0; at < keys.length; at++) {
            keys[at] = scrambled(at + 1);
        }
    }

    /** What tells apart the searches of one position: who attacks, and whether it is their turn. */
    static long keyOfRole(int attacker, boolean isAttackersTurn) {
        return scrambled(-1 - attacker - (isAttackersTurn ? 2 : 0));
    }

    /** The output function of the generator SplitMix64. */
    private static long scrambled(long number) {
        long bits = number * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    private int cellAt(int start, int[] step, int distance) {
        int column = start % rules.width() + distance * step[0];
        int row = start / rules.width() + distance * step[1];
        boolean isOn = column >= 0 && column < rules.width() && row >= 0 && row < rules.height();
        return isOn ? row * rules.width() + column : NONE;
    }

    private interface CellOfLine {
        int at(int line, int place);
    }

    private int[][] linesByCell(int places, CellOfLine cellOfLine) {
        int[][] lines = new int[cells][4 * places];
        int[] counts = new int[cells];
        for (int line = 0; line < lineCount; line++) {
            for (int place = 0; place < places; place++) {
                int cell = cellOfLine.at(line, place);
                if (cell != NONE) {
                    lines[cell][counts[cell]++] = line;
                }
            }
        }
        for (int cell = 0; cell < cells; cell++) {
            lines[cell] = Arrays.copyOf(lines[cell], counts[cell]);
        }
        return lines;
    }

    /** Makes it the board with these cells, which are {@code X}, {@code O} and {@code .}. */
    public void load(String board) {
        for (int cell = 0; cell < cells; cell++) {
            char symbol = board.charAt(cell);
            int wanted = symbol == '.' ? EMPTY : player(symbol);
            if (stones[cell] != wanted && stones[cell] != EMPTY) {
                remove(cell, stones[cell]);
            }
            if (stones[cell] != wanted) {
                place(cell, wanted);
            }
        }
    }

    static int player(char symbol) {
        return symbol == 'X' ? 0 : 1;
    }

    void place(int cell, int player) {
        stones[cell] = (byte) player;
        change(cell, player, 1);
    }

    void remove(int cell, int player) {
        stones[cell] = EMPTY;
        change(cell, player, -1);
    }

    private void change(int cell, int player, int sign) {
        empty -= sign;
        lowKey = lowKeyAfter(cell, player);
        highKey = highKeyAfter(cell, player);
        int[] lines = linesThrough[cell];
        addToNeeds(lines, player, -sign);
        addToNeeds(lines, 1 - player, sign * CLOSED);
        if (rules.exact()) {
            addToNeeds(linesBeside[cell], player, sign * CLOSED);
        }
    }

    /** After a stone comes or goes. */
    long lowKeyAfter(int cell, int player) {
        return lowKey ^ keys[4 * cell + 2 * player];
    }

    long highKeyAfter(int cell, int player) {
        return highKey ^ keys[4 * cell + 2 * player + 1];
    }

    private void addToNeeds(int[] lines, int player, int amount) {
        int ownNeeds = player * lineCount;
        int ownSets = setOf(player, 0);
        int closed = k + 1;
        for (int line : lines) {
            int before = needs[ownNeeds + line];
            int after = before + amount;
            needs[ownNeeds + line] = after;
            int word = ownSets + (line >> 6);
            sets[word + Math.min(before, closed) * words] ^= 1L << line;
            sets[word + Math.min(after, closed) * words] ^= 1L << line;
        }
    }

    private int setOf(int player, int need) {
        return (player * (k + 2) + need) * words;
    }

    /** More than k if the line is closed to the player. */
    int need(int player, int line) {
        return needs[player * lineCount + line];
    }

    /** The player's first line of this need from a number on, or {@link #NONE}. */
    int nextLine(int player, int need, int from) {
        if (need > k || from >= lineCount) {
            return NONE;
        }
        int set = setOf(player, need);
        int word = from >> 6;
        long bits = sets[set + word] & -1L << from;
        while (bits == 0) {
            word++;
            if (word == words) {
                return NONE;
            }
            bits = sets[set + word];
        }
        return word << 6 | Long.numberOfTrailingZeros(bits);
    }

    int countLines(int player, int need) {
        int set = setOf(player, need);
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(sets[set + word]);
        }
        return count;
    }

    /** How many steps it is fair to count for a look at one position. */
    int stepsForLook() {
        return 1 + words / 32 + k / 16;
    }

    int[] linesThrough(int cell) {
        return linesThrough[cell];
    }

    int[] linesBeside(int cell) {
        return linesBeside[cell];
    }

    int cell(int line, int place) {
        return firstCell[line] + place * stride[line];
    }

    boolean isEmpty(int cell) {
        return stones[cell] == EMPTY;
    }

    /** A line's first empty cell but for the one that is left out, which may be {@link #NONE}. There must be one. */
    int gap(int line, int leftOut) {
        int cell = firstCell[line];
        while (stones[cell] != EMPTY || cell == leftOut) {
            cell += stride[line];
        }
        return cell;
    }

    /** For an empty cell. */
    boolean isPlayable(int cell) {
        int below = cell + rules.width();
        return !rules.gravity() || below >= cells || stones[below] != EMPTY;
    }

    /** The playable cell with which a player would win; or {@link #NONE}, or {@link #SEVERAL}. */
    int winningCell(int player) {
        int found = NONE;
        for (int line = nextLine(player, 1, 0); line != NONE; line = nextLine(player, 1, line + 1)) {
            int cell = gap(line, NONE);
            if (cell != found && isPlayable(cell)) {
                if (found != NONE) {
                    return SEVERAL;
                }
                found = cell;
            }
        }
        return found;
    }

    /** For an empty cell. */
    boolean wouldWin(int player, int cell) {
        return isInLine(cell, player, 1);
    }

    /** Whether one of the player's lines of this need goes through the cell. */
    boolean isInLine(int cell, int player, int need) {
        for (int line : linesThrough[cell]) {
            if (need(player, line) == need) {
                return true;
            }
        }
        return false;
    }

    /** The sum of 4 to the power of the stones in each of a cell's open lines, for both players. */
    public double weight(int cell) {
        double weight = 0;
        for (int line : linesThrough[cell]) {
            for (int player = 0; player < 2; player++) {
                int need = need(player, line);
                weight += need <= k ? (double) (1L << Math.min(60, 2 * (k - need))) : 0;
            }
        }
        return weight;
    }
}
