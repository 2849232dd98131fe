package kinarow.cli.read;

import java.io.InputStream;
import java.util.function.Consumer;

/** One record a line: a board in any one-line notation, or a JSON value. */
record LineFormat(ReadOptions options, int titleLines, boolean isJson) implements Format {
    @Override
    public String describe() {
        return (isJson
                        ? "JSON Lines" + JsonWalker.describeKey(options)
                        : "text, one " + (options.readsMoves() ? "game" : "board") + " a line")
                + Noise.describe(titleLines);
    }

    @Override
    public void cut(InputStream file, int weight, Consumer<Chunk> consumer) {
        LineCutter cutter = new LineCutter(file, weight).skip(titleLines, 0, consumer);
        for (Lines next = cutter.next(); next != null; next = cutter.next()) {
            Lines lines = next;
            consumer.accept(new Chunk(lines.bytes.length, entries -> read(lines, entries)));
        }
    }

    private void read(Lines all, Entries entries) {
        Noise noise = new Noise(options);
        try (JsonLines json = new JsonLines(all, options, entries)) {
            Lines lines = all;
            while (lines.start < lines.end) {
                int to = lines.endOfLine(lines.start);
                Lines rest = new Lines(all.bytes, lines.next(to), all.end, lines.firstLine + 1);
                int first = all.bytes[lines.start];
                String line =
                        Noise.mayStart(first) || ((first == 'E' || first == 'O') && all.bytes[lines.start + 1] > 'o')
                                ? lines.text(lines.start, to)
                                : null;
                first = line == null || line.isBlank()
                        ? first
                        : line.stripLeading().charAt(0);
                if (line != null && (line.isEmpty() || (isJson && line.isBlank()) || noise.isComment(line))) {
                    entries.add(new Entry.Skipped(1));
                } else if (!options.extras().names().isEmpty() || first == '{' || first == '[' || first == '"') {
                    json.read(lines.firstLine, lines.start, to, rest.start);
                } else {
                    entries.add(new Entry.Text(
                            lines.firstLine,
                            lines.firstLine,
                            all.bytes,
                            lines.start,
                            to,
                            line != null && Noise.isBlank(line)));
                }
                lines = first == '{' || options.needsFields() ? rest : entries.addAlike(rest);
            }
        }
    }
}
