package kinarow.cli.read;

import java.util.AbstractList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list of cell symbols that keeps the usual ones in a byte each, so that a {@link QuickReader} needs no strings. */
final class CellList extends AbstractList<String> {
    private static final byte BLANK = 0;
    private static final byte MINUS_ONE = 1;
    private static final byte OTHER = 2;

    /** Longer text is no symbol, and only its start is ever shown. */
    private static final int LONGEST = 1000;

    byte[] codes;
    private int size;
    private String @Nullable [] others;

    CellList(int capacity) {
        codes = new byte[capacity];
    }

    /** The byte that stands for a symbol, or -1 if it has none. */
    static int codeOf(String symbol) {
        byte code = code(symbol.toCharArray(), 0, symbol.length());
        return code == OTHER ? -1 : code;
    }

    private static byte code(char[] text, int offset, int length) {
        if (length == 1) {
            return text[offset] >= ' ' && text[offset] < 128 ? (byte) text[offset] : OTHER;
        } else if (length == 0) {
            return BLANK;
        }
        return length == 2 && text[offset] == '-' && text[offset + 1] == '1' ? MINUS_ONE : OTHER;
    }

    void put(int index, char[] text, int offset, int length) {
        if (index >= codes.length) {
            codes = Arrays.copyOf(codes, index * 2 + 1);
        }
        size = Math.max(size, index + 1);
        codes[index] = code(text, offset, length);
        if (codes[index] == OTHER) {
            if (others == null || others.length < codes.length) {
                others = Arrays.copyOf(others == null ? new String[0] : others, codes.length);
            }
            others[index] = new String(text, offset, Math.min(length, LONGEST));
        }
    }

    /** Roughly how many bytes it holds. */
    int weight() {
        int weight = codes.length;
        for (int i = 0; others != null && i < others.length; i++) {
            weight += others[i] == null ? 4 : 48 + others[i].length();
        }
        return weight;
    }

    @Override
    public String get(int index) {
        if (others != null && codes[index] == OTHER) {
            return others[index];
        }
        return codes[index] == BLANK ? "" : codes[index] == MINUS_ONE ? "-1" : String.valueOf((char) codes[index]);
    }

    @Override
    public int size() {
        return size;
    }
}
