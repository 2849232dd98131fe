package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import kinarow.Board;
import kinarow.Player;
import kinarow.Size;

/** A board as a set of bits for each player, in which bit i stands for character i of the canonical form. It is reused. */
public final class Stones {
    public final Size size;
    public final long[] x;
    public final long[] o;

    /** How many stones each player has. */
    public int xs;

    public int os;

    Stones(Size size) {
        this.size = size;
        x = new long[((size.width() + 1) * size.height() + 63) / 64];
        o = new long[x.length];
    }

    static Stones of(Board board) {
        Stones stones = new Stones(board.size());
        for (int cell = 0; cell < board.cells().length(); cell++) {
            char stone = board.cells().charAt(cell);
            if (stone != Board.EMPTY) {
                int bit = stones.bit(cell);
                (stone == 'X' ? stones.x : stones.o)[bit >> 6] |= 1L << bit;
            }
        }
        stones.xs = board.stones(Player.X);
        stones.os = board.stones(Player.O);
        return stones;
    }

    int bit(int cell) {
        return cell + cell / size.width();
    }

    boolean isFull() {
        return xs + os == size.cells();
    }

    /** The same for the same board, and spread evenly. */
    public long hash() {
        long hash = size.width();
        for (int word = 0; word < x.length; word++) {
            hash = (hash ^ x[word]) * 0x9E3779B97F4A7C15L;
            hash = (hash ^ hash >>> 32 ^ o[word]) * 0xBF58476D1CE4E5B9L;
            hash ^= hash >>> 29;
        }
        return hash * 0x94D049BB133111EBL;
    }

    public Board board() {
        byte[] cells = new byte[size.cells()];
        Arrays.fill(cells, (byte) Board.EMPTY);
        for (int word = 0; word < x.length; word++) {
            for (long left = x[word] | o[word]; left != 0; left &= left - 1) {
                int bit = 64 * word + Long.numberOfTrailingZeros(left);
                cells[bit - bit / (size.width() + 1)] = (byte) ('O' + ('X' - 'O') * (x[word] >>> bit & 1));
            }
        }
        return new Board(size.width(), size.height(), new String(cells, ISO_8859_1));
    }
}
