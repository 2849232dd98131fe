package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the board out of each row as its fields pass by. Cells become an array for the board reader. */
final class TableRows implements Dialect.Rows {

    private final Entries entries;
    private final Noise noise;
    private final int width;
    private final boolean trims;

    /** For each column, its place among the board's, or -1. */
    private final int[] positions;

    /** The array, while every cell is one plain character: {@code ["x","o"]}. */
    private final byte[] array;

    /** The fields that are anything else. */
    private final @Nullable String[] others;

    private final int[] extraColumns;
    private final String[] extras;

    private boolean hasOthers;
    private int count;
    private int filled;
    private String mark = "";

    TableRows(TableFormat format, Entries entries) {

        this.entries = entries;
        noise = new Noise(format.options());
        width = format.table().width();
        trims = format.hasCellColumns();
        List<Integer> columns = format.columns().numbers();
        positions = new int[width];
        Arrays.fill(positions, -1);
        for (int position = 0; position < columns.size(); position++) {
            positions[columns.get(position)] = position;
        }
        array = ("[" + "\" \",".repeat(columns.size() - 1) + "\" \"]").getBytes(UTF_8);
        others = new String[columns.size()];
        extraColumns = format.table().extraColumns(format.options()).stream()
                .mapToInt(Integer::intValue)
                .toArray();
        extras = new String[extraColumns.length];
    }

    @Override
    public void field(char[] text, int offset, int length) {
        int from = offset;
        int to = offset + length;
        while (from < to && text[from] <= ' ') {
            from++;
        }
        while (from < to && text[to - 1] <= ' ') {
            to--;
        }
        if (count == 0 && from < to && Noise.mayStart(text[from])) {
            mark = new String(text, offset, length);
        }
        for (int extra = 0; extra < extraColumns.length; extra++) {
            if (extraColumns[extra] == count) {
                extras[extra] = new String(text, offset, length);
            }
        }
        int position = count < width ? positions[count] : -1;
        count++;
        filled = from < to ? count : filled;
        char cell = from < to ? text[from] : ' ';
        if (position >= 0 && trims && to - from <= 1 && cell < 128 && cell != '"' && cell != '\\') {
            array[2 + 4 * position] = (byte) cell;
        } else if (position >= 0) {
            others[position] = trims ? new String(text, from, to - from) : new String(text, offset, length);
            hasOthers = true;
        }
    }

    @Override
    public void end(long first, long last) {
        entries.add(entry(first, last));
        if (hasOthers) {
            Arrays.fill(others, null);
        }
        hasOthers = false;
        count = 0;
        filled = 0;
        mark = "";
    }

    private Entry entry(long first, long last) {
        boolean fits = count >= width && filled <= width;
        if ((filled == 0 && !fits) || (!mark.isEmpty() && isComment(fits))) {
            return new Entry.Skipped(last - first + 1);
        } else if (!fits) {
            return new Entry.Damaged(
                    first,
                    last,
                    "the row is " + (count < width ? "short" : "long") + ": it has " + count + " fields, but expected "
                            + width);
        }
        byte[] text = hasOthers ? board().getBytes(UTF_8) : array.clone();
        return new Entry.Text(first, last, text, 0, text.length, filled == 0, List.of(extras));
    }

    /** A row that starts with {@code #7} or a spreadsheet's {@code #N/A} is data, and must not vanish as a comment. */
    private boolean isComment(boolean fits) {
        if (!noise.isComment(mark)) {
            return false;
        }
        boolean hasGap = mark.matches("(?s)\\s*(#|%|//)(\\s.*)?");
        return fits ? width == 1 || (hasGap && noise.isTitle(board())) : hasGap || !Limits.isMost(count - 1L, width);
    }

    private String board() {
        if (others.length == 1) {
            return String.valueOf(others[0]);
        }
        StringBuilder text = new StringBuilder();
        for (int position = 0; position < others.length; position++) {
            String other = others[position];
            text.append(position == 0 ? '[' : ',');
            if (other == null) {
                text.append('"').append((char) array[2 + 4 * position]).append('"');
            } else {
                JsonWalker.appendQuoted(text, other.toCharArray(), 0, other.length());
            }
        }
        return text.append(']').toString();
    }
}
