package kinarow.cli.read;

import java.util.function.Consumer;

/**
 * One record a line: a board in any one-line notation, or a JSON value.
 *
 * @param skipped how many lines come before the data
 * @param blankLength the length at which a line of spaces is a board, or -1
 */
record LineSource(Head head, ReadOptions options, int skipped, int blankLength, boolean isJson, boolean isLive)
        implements Source {
    @Override
    public String describe() {
        return (isJson ? "JSON Lines" + JsonWalker.describeKey(options) : "text, one board a line")
                + Preamble.describe(skipped);
    }

    @Override
    public void cut(int weight, Consumer<Chunk> consumer) {
        LineCutter cutter = new LineCutter(head.fileFrom(skipped), skipped + 1L, weight);
        for (Lines next = cutter.next(); next != null; next = cutter.next()) {
            Lines lines = next;
            consumer.accept(new Chunk(lines.bytes.length, decoder -> read(lines, decoder)));
        }
    }

    void read(Lines lines, Decoder decoder) {
        QuickReader quick = decoder.quick;
        Sink sink = decoder.sink;
        byte[] bytes = lines.bytes;
        int canonical = quick == null ? -1 : quick.canonicalLength;
        JsonLines json = new JsonLines(lines, options, decoder);
        long line = lines.firstLine;
        for (int at = lines.start; at < lines.end && !sink.hasEnough(); line++) {
            int end = at + canonical;
            if (quick != null && canonical > 0 && end < lines.end && bytes[end] == '\n' && quick.canonical(bytes, at)) {
                sink.bits(line, line, quick.x, quick.o);
                at = end + 1;
                continue;
            }
            end = lines.endOfLine(at);
            if (bytes[at] == '{') {
                json.read(at, end, line);
            } else if (quick != null && quick.text(bytes, at, end - at) && (quick.x != 0 || blankLength > 0)) {
                sink.bits(line, line, quick.x, quick.o);
            } else {
                readSlowly(lines.text(at, end), line, decoder, json, at, end);
            }
            at = lines.next(end);
        }
        json.close();
    }

    private void readSlowly(String text, long line, Decoder decoder, JsonLines json, int from, int to) {
        if (Preamble.isBlank(text) ? text.length() != blankLength : Preamble.isComment(text, options)) {
            return;
        }
        String start = text.stripLeading();
        if (start.startsWith("{") || start.startsWith("[") || start.startsWith("\"")) {
            json.read(from, to, line);
        } else {
            decoder.item(new Item(line, line, text));
        }
    }
}
