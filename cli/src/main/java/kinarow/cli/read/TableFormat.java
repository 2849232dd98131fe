package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import kinarow.cli.scan.Dialect;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.LineCutter;

/**
 * A table with one record a row.
 *
 * @param names the names of the columns; empty if there is no header
 * @param extraColumns the column of each of the {@link ExtraFields}
 * @param blankColumns the columns that might have held the records, had they not been blank at the start of the file
 */
public record TableFormat(
        Dialect dialect,
        List<String> names,
        int headerLines,
        int width,
        Columns columns,
        List<Integer> extraColumns,
        List<Integer> blankColumns)
        implements Format {

    @Override
    public String describe(ReadOptions options) {
        return dialect.describe() + ", " + columns.describe(names, options.kind());
    }

    @Override
    public boolean placesCells() {
        return columns.placed();
    }

    @Override
    public boolean hasItemColumns() {
        return columns.areItems();
    }

    /** Until the first quote, every line is a row, so each core can parse lines of its own. */
    @Override
    public void cut(LineCutter cutter, Layout layout, Consumer<Chunk> consumer) {
        for (LineBlock next = cutter.next(); next != null; next = cutter.next()) {
            LineBlock lines = next;
            if (lines.contains('"') && !dialect.equals(Dialect.ARFF)) {
                cutter.unread(lines);
                try (Batcher batcher = new Batcher(cutter.size, consumer)) {
                    dialect.parse(cutter.rest(), lines.firstLine, new TableRows(this, layout, batcher));
                }
                return;
            }
            consumer.accept(new Chunk(
                    lines.bytes.length,
                    entries -> dialect.parse(lines.stream(), lines.firstLine, new TableRows(this, layout, entries))));
        }
    }

    /**
     * Which line of a quoted field, counted from 0, would be a row like a record if the quote were only a character; -1
     * if none. The field's first line would start in its own column, and its last would end there.
     */
    int swallowedLine(String field, int column, Resemblance resemblance) {
        List<String> lines = field.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            List<String> row = new ArrayList<>(Collections.nCopies(index == 0 ? column : 0, ""));
            row.addAll(dialect.fields(lines.get(index)));
            boolean isRow = row.size() == width || (index == lines.size() - 1 && row.size() == column + 1);
            boolean hasPlace = columns.numbers().stream().allMatch(each -> each < row.size());
            if (isRow
                    && hasPlace
                    && row.size() > 1
                    && !columns.isBlank(row)
                    && resemblance.testWhole(columns.text(row))) {
                return index;
            }
        }
        return -1;
    }
}
