package kinarow.cli.read;

import java.util.function.Consumer;

/**
 * Boards as grids, with empty lines between.
 *
 * @param blankLength the length at which a line of spaces or separators is a row of empty cells, or -1
 */
record GridSource(Head head, ReadOptions options, int skipped, int blankLength) implements Source {
    @Override
    public String describe() {
        return "text, grids with empty lines between" + Preamble.describe(skipped);
    }

    @Override
    public void cut(int weight, Consumer<Chunk> consumer) {
        try (Batcher batcher = new Batcher(weight, consumer)) {
            Blocks blocks = new Blocks(options, blankLength, batcher);
            LineCutter cutter = new LineCutter(head.fileFrom(skipped), skipped + 1L, weight);
            for (Lines lines = cutter.next(); lines != null; lines = cutter.next()) {
                long line = lines.firstLine;
                for (int at = lines.start; at < lines.end; at = lines.next(lines.endOfLine(at))) {
                    blocks.add(line++, lines.text(at, lines.endOfLine(at)));
                }
            }
            blocks.end();
        }
    }

    /** Joins lines into the text of grids. */
    static final class Blocks {
        private final ReadOptions options;
        private final int blankLength;
        private final Consumer<Item> consumer;
        private final StringBuilder text = new StringBuilder();
        private long first;
        private long last;

        Blocks(ReadOptions options, int blankLength, Consumer<Item> consumer) {
            this.options = options;
            this.blankLength = blankLength;
            this.consumer = consumer;
        }

        void add(long number, String line) {
            if (Preamble.isBlank(line) && line.length() != blankLength) {
                end();
            } else if (!Preamble.isComment(line, options)) {
                first = text.isEmpty() ? number : first;
                last = number;
                if (text.length() + line.length() > Limits.RECORD) {
                    throw Limits.recordTooLong(first);
                }
                text.append(line).append('\n');
            }
        }

        void end() {
            if (!text.isEmpty()) {
                consumer.accept(new Item(first, last, text.toString()));
                text.setLength(0);
            }
        }
    }
}
