package kinarow.cli.read;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import kinarow.text.Quote;
import org.jspecify.annotations.Nullable;

/** Picks the board out of each row as FastCSV passes over it. */
final class TableRows extends Dialect.Handler<Item> {
    private static final Pattern ROW_NOT_COMMENT = Pattern.compile("\\d+|N/A|[A-Z/0]+[!?]|[0-9a-fA-F]{6}");

    private final TableSource table;
    private final int[] positions;
    private final int cellCount;
    private final long linesBefore;
    private CellList cells = new CellList(0);
    private String board = "";
    private @Nullable String comment;
    private boolean marked;
    private int filled;
    private int missingColumn;

    TableRows(TableSource table, long linesBefore) {
        super(table.dialect());
        this.table = table;
        this.linesBefore = linesBefore;
        cellCount = table.columns().numbers().size();
        positions = new int[table.width()];
        Arrays.fill(positions, -1);
        for (int position = 0; position < cellCount; position++) {
            positions[table.columns().numbers().get(position)] = position;
        }
    }

    @Override
    void begin() {
        cells = cellCount == 1 ? cells : new CellList(cellCount);
        board = "";
        comment = null;
        marked = false;
        filled = 0;
        missingColumn = -1;
    }

    @Override
    void field(char[] text, int offset, int size, boolean quoted) {
        int first = offset;
        while (first < offset + size && text[first] <= ' ') {
            first++;
        }
        boolean blank = first == offset + size;
        filled = blank ? filled : count + 1;
        if (count == 0 && !blank && "#%/`".indexOf(text[first]) >= 0 && !quoted) {
            marked = Preamble.isComment(new String(text, offset, size) + " ", table.options());
        }
        int position = count < positions.length ? positions[count] : -1;
        if (position >= 0 && cellCount == 1) {
            board = new String(text, offset, size);
        } else if (position >= 0) {
            cells.put(position, text, first, offset + size - first);
            boolean noNumber = (!blank && text[first] > '9') || (offset + size - first == 1 && text[first] < '0');
            missingColumn = blank || (noNumber && table.blanks().needsDigits()) ? count : missingColumn;
        }
    }

    @Override
    protected void handleComment(char[] text, int offset, int size) {
        comment = new String(text, offset, size);
    }

    @Override
    protected @Nullable Item buildRecord() {
        Object value = comment != null ? markedRow(comment) : marked ? null : value();
        long first = linesBefore + line();
        return value == null ? null : new Item(first, first + lineBreaks(), value);
    }

    private @Nullable Object value() {
        int length = cellCount == 1 ? board.length() : cellCount;
        if (filled == 0 && (count < table.width() || length != table.blanks().boardLength())) {
            return null;
        } else if (count < table.width() || filled > table.width()) {
            return new Item.Problem("the row is " + (count < table.width() ? "short" : "long") + ": it has " + count
                    + " fields, but expected " + table.width());
        } else if (missingColumn >= 0 && !table.blanks().areCells()) {
            return new Item.Problem("column " + (missingColumn + 1) + " is "
                    + Quote.of(cells.get(positions[missingColumn])) + ", which is none of this file's cell symbols");
        }
        return cellCount == 1 ? board : cells;
    }

    /** A row that starts with {@code #7} or a spreadsheet's {@code #N/A} is data, and must not vanish as a comment. */
    private @Nullable Object markedRow(String text) {
        Dialect dialect = table.dialect();
        String[] fields = text.split(dialect.separator(), -1);
        if (fields.length < Math.max(2, table.width())
                || !ROW_NOT_COMMENT.matcher(fields[0]).matches()
                || (positions[0] >= 0 && Character.isDigit(fields[0].charAt(0)))) {
            return null;
        }
        InputStream row = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return dialect.open(row, new TableRows(table, 0), true)
                .iterator()
                .next()
                .value();
    }
}
