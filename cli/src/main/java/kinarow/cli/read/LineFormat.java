package kinarow.cli.read;

import java.util.List;
import java.util.function.Consumer;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.LineCutter;

/** One record a line: a board or a game in any one-line notation, or a JSON value. */
public record LineFormat(boolean isJson) implements Format {
    @Override
    public String describe(ReadOptions options) {
        return isJson
                ? "JSON Lines" + JsonWalker.describeKey(options)
                : "text, one " + options.kind().noun() + " a line";
    }

    @Override
    public void cut(LineCutter cutter, Layout layout, Consumer<Chunk> consumer) {
        for (LineBlock next = cutter.next(); next != null; next = cutter.next()) {
            LineBlock lines = next;
            consumer.accept(new Chunk(lines.bytes.length, entries -> read(lines, layout, entries)));
        }
    }

    private void read(LineBlock all, Layout layout, Entries entries) {
        boolean needsKeys = layout.options().namesFields();
        try (JsonLines json = new JsonLines(all, layout, entries)) {
            LineBlock lines = all;
            while (lines.start < lines.end) {
                long number = lines.firstLine;
                int to = lines.endOfLine(lines.start);
                LineBlock rest = new LineBlock(all.bytes, lines.next(to), all.end, number + 1);
                int first = lines.firstMark(lines.start, to);
                boolean isBlank = lines.isBlank(lines.start, to);
                if (first == '{' || first == '[' || first == '"') {
                    json.read(number, lines.start, to, rest.start);
                } else if (to == lines.start
                        || (isBlank && isJson)
                        || (needsKeys && layout.skips().allows(lines.text(lines.start, to)))) {
                    entries.add(new Entry.Skipped(number, number));
                } else if (needsKeys) {
                    entries.add(new Entry.Damaged(number, number, "this line is no JSON object, so it has no keys"));
                } else {
                    Entry.Role role = isBlank ? Entry.Role.BLANK : Entry.Role.LINE;
                    entries.add(new Entry.Text(number, number, all.bytes, lines.start, to, role, List.of()));
                }
                lines = first == '{' || needsKeys ? rest : entries.addAlike(rest);
            }
        }
    }
}
