package kinarow.cli.read;

import java.io.InputStream;
import java.util.function.Consumer;

/** A table with one board a row. */
record TableFormat(ReadOptions options, Table table, Columns columns) implements Format {
    @Override
    public String describe() {
        boolean hasHeaderLine = table.headerLines() == 1;
        return table.dialect().describe() + ", "
                + columns.describe(table.names(), options.readsMoves() ? "moves" : "board")
                + Noise.describe(table.skipped() - table.headerLines())
                + (hasHeaderLine ? ", header on line " + table.skipped() : "");
    }

    @Override
    public boolean placesCells() {
        return columns.placed();
    }

    @Override
    public boolean hasCellColumns() {
        return !columns.holdWholeBoard() && options.isFlatSize(columns.numbers().size());
    }

    /** Until the first quote, every line is a row, so each core can parse lines of its own. */
    @Override
    public void cut(InputStream file, int weight, Consumer<Chunk> consumer) {
        LineCutter cutter = new LineCutter(file, weight).skip(table.skipped(), table.headerLines(), consumer);
        Dialect dialect = table.dialect();
        for (Lines next = cutter.next(); next != null; next = cutter.next()) {
            Lines lines = next;
            if (lines.contains('"') && !dialect.equals(Dialect.ARFF)) {
                cutter.unread(lines);
                try (Batcher batcher = new Batcher(weight, consumer)) {
                    dialect.parse(cutter.rest(), lines.firstLine, false, new TableRows(this, batcher));
                }
                return;
            }
            consumer.accept(new Chunk(
                    lines.bytes.length,
                    entries -> dialect.parse(lines.stream(), lines.firstLine, false, new TableRows(this, entries))));
        }
    }
}
