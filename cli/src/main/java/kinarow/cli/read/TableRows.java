package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Question;
import kinarow.cli.scan.Dialect;
import org.jspecify.annotations.Nullable;

/** Picks the record out of each row as its fields pass by. No string is made of a field that is one plain character. */
final class TableRows implements Dialect.Rows {
    private static final int UNUSED = -1;
    private static final int BLANK_SO_FAR = -2;

    private final TableFormat table;
    private final Layout layout;
    private final Entries entries;
    private final int width;
    private final boolean areItems;

    /** The fewest fields that a row may have. A game with a move in each column may end early. */
    private final int shortest;

    /** For each column, its place among the record's, or why it has none. */
    private final int[] positions;

    /** The record's array, while every item is one plain character: {@code ["x","o"]}. */
    private final byte[] array;

    /** The record's fields that are anything else. */
    private final @Nullable String[] others;

    private final int[] extraColumns;
    private final String[] extras;

    /** All the fields of a row that starts as a comment does; otherwise none. */
    private final List<String> whole = new ArrayList<>();

    private final char[][] names;

    /** How many of the header's names the row has repeated so far; -1 once it has differed. */
    private int repeated;

    private boolean hasOthers;
    private int count;
    private int filled;

    TableRows(TableFormat table, Layout layout, Entries entries) {
        this.table = table;
        this.layout = layout;
        this.entries = entries;
        width = table.width();
        areItems = table.hasItemColumns();
        List<Integer> columns = table.columns().numbers();
        boolean mayEndEarly = areItems && layout.options().kind().lengths().isEmpty() && columns.contains(width - 1);
        shortest = mayEndEarly ? columns.get(0) + 1 : width;
        positions = new int[width];
        Arrays.fill(positions, UNUSED);
        table.blankColumns().forEach(column -> positions[column] = BLANK_SO_FAR);
        for (int position = 0; position < columns.size(); position++) {
            positions[columns.get(position)] = position;
        }
        array = ("[" + "\" \",".repeat(columns.size() - 1) + "\" \"]").getBytes(UTF_8);
        others = new String[columns.size()];
        extraColumns = table.extraColumns().stream().mapToInt(Integer::intValue).toArray();
        extras = new String[extraColumns.length];
        names = table.names().stream()
                .filter(name -> !name.isEmpty())
                .map(String::toCharArray)
                .toArray(char[][]::new);
    }

    @Override
    public void field(char[] text, int offset, int length) {
        int from = offset;
        int to = offset + length;
        // Files that were joined end to end repeat their header, each perhaps with its byte-order mark.
        while (from < to && (text[from] <= ' ' || text[from] == '\ufeff')) {
            from++;
        }
        while (from < to && text[to - 1] <= ' ') {
            to--;
        }
        char mark = from < to ? text[from] : ' ';
        if (count == 0 ? "#%/`".indexOf(mark) >= 0 : !whole.isEmpty()) {
            whole.add(new String(text, offset, length));
        }
        if (repeated >= 0 && from < to) {
            boolean isName = repeated < names.length
                    && Arrays.equals(text, from, to, names[repeated], 0, names[repeated].length);
            repeated = isName ? repeated + 1 : -1;
        }
        for (int extra = 0; extra < extraColumns.length; extra++) {
            if (extraColumns[extra] == count) {
                extras[extra] = new String(text, offset, length);
            }
        }
        int position = count < width ? positions[count] : UNUSED;
        count++;
        filled = from < to ? count : filled;
        if (position >= 0 && areItems && to - from <= 1 && mark < 128 && mark != '"' && mark != '\\') {
            array[2 + 4 * position] = (byte) mark;
        } else if (position >= 0) {
            others[position] = new String(text, offset, length);
            hasOthers = true;
        } else if (position == BLANK_SO_FAR && from < to) {
            requireNoRecord(new String(text, offset, length), Columns.run(count - 1, 1));
        }
    }

    private void requireNoRecord(String field, Columns column) {
        if (layout.skips().resemblance().testWhole(field)
                && layout.options().kind().isRecord(field)) {
            throw new Question("column " + count + " is blank at first, but holds "
                    + layout.options().kind().noun()
                    + "s further down; say which are meant with " + column.option(table.names()) + " or "
                    + table.columns().option(table.names()));
        }
    }

    @Override
    public void fieldOverLines(String field, long line) {
        int swallowed = table.swallowedLine(field, count, layout.skips().resemblance());
        if (swallowed >= 0) {
            throw new Failure(
                    line,
                    "a quote is not closed on this line, and would swallow the record on line " + (line + swallowed)
                            + "; close the quote, or remove it");
        }
    }

    @Override
    public void end(long first, long last) {
        entries.add(entry(first, last));
        if (hasOthers) {
            Arrays.fill(others, null);
        }
        whole.clear();
        repeated = 0;
        hasOthers = false;
        count = 0;
        filled = 0;
    }

    private Entry entry(long first, long last) {
        boolean fits = count >= shortest && filled <= width;
        if ((filled == 0 && !fits)
                || (repeated > 0 && repeated == names.length)
                || (!whole.isEmpty() && isComment(fits))) {
            return new Entry.Skipped(first, last);
        } else if (!fits) {
            String fault = count < width ? "short" : "long";
            return new Entry.Damaged(
                    first, last, "the row is " + fault + ": it has " + count + " fields, but expected " + width);
        }
        while (count < width) {
            field(new char[0], 0, 0);
        }
        byte[] text = hasOthers ? record().getBytes(UTF_8) : array.clone();
        Entry.Role role = filled == 0 ? Entry.Role.BLANK : Entry.Role.VALUE;
        return new Entry.Text(first, last, text, 0, text.length, role, List.of(extras));
    }

    /** A full row that starts with {@code #7} or {@code #games} is data, whatever its record is like. */
    private boolean isComment(boolean fits) {
        String line = String.join(table.dialect().separator(), whole);
        return layout.skips().allows(line)
                && (!fits
                        || width == 1
                        || (line.matches("(?s)\\s*(#|%|//)\\s.*")
                                && !layout.skips().resemblance().test(record())));
    }

    private String record() {
        String[] fields = new String[others.length];
        Arrays.setAll(fields, at -> others[at] != null ? others[at] : String.valueOf((char) array[2 + 4 * at]));
        return table.columns().join(Arrays.asList(fields));
    }
}
