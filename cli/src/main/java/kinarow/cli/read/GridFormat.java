package kinarow.cli.read;

import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import kinarow.cli.io.Failure;

/**
 * Boards of several lines each. One ends at an empty line, a caption, a fence, or the bracket that closes it.
 *
 * @param rowLength the usual length of a row's line
 * @param hasBlankRows whether a line of that length with only spaces or separators is a row of empty cells
 * @param doubleSpaced whether an empty line stands between the rows, so that it takes two to end a board
 */
record GridFormat(ReadOptions options, int titleLines, int rowLength, boolean hasBlankRows, boolean doubleSpaced)
        implements Format {
    private static final int MOST_LINES = 1000;
    private static final Pattern BORDER =
            Pattern.compile("\\s*[+\u250c-\u256f][-=\u2500\u2501\u2550]{2}[-+=\u2500-\u256f]*");

    @Override
    public String describe() {
        return "text, one grid after another" + Noise.describe(titleLines);
    }

    @Override
    public void cut(InputStream file, int weight, Consumer<Chunk> consumer) {
        LineCutter cutter = new LineCutter(file, weight).skip(titleLines, 0, consumer);
        try (Batcher batcher = new Batcher(weight, consumer)) {
            Joiner joiner = new Joiner(batcher);
            for (Lines next = cutter.next(); next != null; next = cutter.next()) {
                Lines lines = next;
                lines.forEach((number, from, to, after) -> joiner.add(lines, number, from, to));
            }
            joiner.end();
        }
    }

    private final class Joiner {
        private final Entries entries;
        private final Noise noise = new Noise(options);
        private byte[] grid = new byte[1 << 10];
        private int length;
        private long first;
        private long last;
        private long gap;
        private int depth;
        private boolean blank;
        private boolean afterBorder;

        Joiner(Entries entries) {
            this.entries = entries;
        }

        void add(Lines lines, long number, int from, int to) {
            int opened = depth;
            int letters = 0;
            boolean hasWord = false;
            for (int at = from; at < to; at++) {
                byte c = lines.bytes[at];
                depth += c == '[' || c == '{' || c == '(' ? 1 : c == ']' || c == '}' || c == ')' ? -1 : 0;
                letters = c >= 'A' || c < 0 ? letters + 1 : 0;
                hasWord |= letters > 2;
            }
            boolean isBlank = from == to;
            if (!isBlank && (hasWord || Noise.mayStart(lines.bytes[from]))) {
                String line = lines.text(from, to);
                isBlank = Noise.isBlank(line);
                boolean isMistyped = to - from == rowLength && !noise.isProse(line) && !line.startsWith("```");
                if (opened == 0 && !isMistyped && (noise.isComment(line) || isCaption(line))) {
                    depth = 0;
                    end();
                    entries.add(new Entry.Skipped(1));
                    return;
                }
            }
            if (isBlank && !(hasBlankRows && to - from == rowLength)) {
                if (++gap > (doubleSpaced && length > 0 ? 1 : 0)) {
                    end();
                }
                return;
            }
            // One box ends where the next begins.
            boolean isBorder = !isBlank
                    && (lines.bytes[to - 1] == '+' || lines.bytes[to - 1] < 0)
                    && BORDER.matcher(lines.text(from, to)).matches();
            if (isBorder && afterBorder) {
                end();
            }
            afterBorder = isBorder;
            append(lines, number, from, to);
            blank &= isBlank;
            if (opened > 0 && depth <= 0) {
                end();
            }
        }

        /** Words with a space or a colon among them. A single wrong word may be a row. */
        private boolean isCaption(String line) {
            String text = line.strip();
            return (text.contains(" ") || text.endsWith(":"))
                    && depth == 0
                    && !text.contains("|")
                    && noise.isProse(text)
                    && noise.isTitle(text);
        }

        private void append(Lines lines, long number, int from, int to) {
            if (length == 0) {
                first = number;
                blank = true;
            }
            if (number - first > MOST_LINES) {
                throw new Failure(first, "this grid is past the limit of " + MOST_LINES + " lines");
            } else if (length + to - from > Limits.RECORD) {
                throw Limits.recordTooLong(first);
            } else if (length + to - from >= grid.length) {
                grid = Arrays.copyOf(grid, 2 * (length + to - from + 1));
            }
            System.arraycopy(lines.bytes, from, grid, length, to - from);
            length += to - from;
            grid[length++] = '\n';
            last = number;
            gap = 0;
        }

        void end() {
            if (length > 0) {
                entries.add(new Entry.Text(first, last, Arrays.copyOf(grid, length + Lines.SLACK), 0, length, blank));
            }
            if (gap > 0) {
                entries.add(new Entry.Skipped(gap));
            }
            length = 0;
            gap = 0;
            depth = 0;
        }
    }
}
