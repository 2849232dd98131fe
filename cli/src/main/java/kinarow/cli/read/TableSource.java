package kinarow.cli.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;

/** A table with one board a row. {@code skipped} lines come before its data. */
record TableSource(
        Head head,
        ReadOptions options,
        Dialect dialect,
        int width,
        Columns columns,
        Blanks blanks,
        int skipped,
        String describe)
        implements Source {
    /**
     * What blanks mean in this file.
     *
     * @param areCells whether a blank field is an empty cell, and not a missing value
     * @param boardLength how many blank cells, or spaces, make a row of nothing else an empty board; or -1
     * @param needsDigits whether 0 is the empty cell, which makes a dash or a null a missing value too
     */
    record Blanks(boolean areCells, int boardLength, boolean needsDigits) {}

    @Override
    public boolean placesCells() {
        return columns.placed();
    }

    /** Until the first quote, every line is a row, so each core can parse lines of its own. */
    @Override
    public void cut(int weight, Consumer<Chunk> consumer) {
        LineCutter cutter = new LineCutter(head.fileFrom(skipped), skipped + 1L, weight);
        Lines next = cutter.next();
        for (; next != null && !next.contains(dialect.quote()); next = cutter.next()) {
            Lines lines = next;
            consumer.accept(
                    new Chunk(lines.bytes.length, decoder -> parse(lines.stream(), lines.firstLine, decoder::items)));
        }
        if (next != null) {
            try (Batcher batcher = new Batcher(weight, consumer)) {
                parse(cutter.rewind(next), next.firstLine, items -> items.forEach(batcher));
            }
        }
    }

    private void parse(InputStream text, long firstLine, Consumer<Iterable<Item>> consumer) {
        TableRows rows = new TableRows(this, firstLine - 1);
        try {
            consumer.accept(dialect.open(text, rows, false));
        } catch (UncheckedIOException | CsvParseException e) {
            throw new Failure(firstLine - 1 + rows.line(), reason(e));
        }
    }

    private static String reason(RuntimeException e) {
        String message = String.valueOf(e.getMessage());
        if (e.getCause() instanceof IOException cause) {
            return Input.reason(cause);
        } else if (e.getCause() instanceof Failure failure) {
            return String.valueOf(failure.getMessage());
        } else if (message.contains("buffer size")) {
            return "this row is past the limit of 4 MiB, or has an unclosed quote";
        } else if (message.contains("after closing quote")) {
            return "this row has an unclosed quote, or text after a closing one";
        }
        return message.contains("Unclosed") ? "this row has an unclosed quote" : message;
    }
}
