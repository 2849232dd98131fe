package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import kinarow.cli.io.Failure;
import kinarow.cli.scan.Limits;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.LineCutter;
import kinarow.internal.Prose;

/**
 * Boards of several lines each. One ends at an empty line, a caption, a comment, or the bracket or border that closes it.
 *
 * @param rows some lines of grids that were read
 * @param blankRow the length at which a line of spaces or separators is a row of empty cells, or -1
 * @param doubleSpaced whether an empty line stands between the rows, so that it takes two to end a board
 */
public record GridFormat(List<String> rows, int blankRow, boolean doubleSpaced) implements Format {
    private static final int MOST_LINES = 1000;
    private static final Pattern BORDER =
            Pattern.compile("\\s*[+\u250c-\u256f][-=\u2500\u2501\u2550]{2}[-+=\u2500-\u256f]*");

    public GridFormat withRows(List<String> examples) {
        return new GridFormat(examples, blankRow, doubleSpaced);
    }

    @Override
    public String describe(ReadOptions options) {
        return "text, one grid after another";
    }

    @Override
    public void cut(LineCutter cutter, Layout layout, Consumer<Chunk> consumer) {
        try (Batcher batcher = new Batcher(cutter.size, consumer)) {
            GridBuilder builder = new GridBuilder(layout, batcher);
            for (LineBlock next = cutter.next(); next != null; next = cutter.next()) {
                LineBlock lines = next;
                lines.forEach((number, from, to, after) -> builder.add(lines, number, from, to));
            }
            builder.end();
        }
    }

    private final class GridBuilder {
        private final Entries entries;
        private final SkipRule skips;
        private final RecordKind kind;

        /** A line that is as long as a row, and has only the bytes of rows, needs no closer look. */
        private final boolean[] inRows = new boolean[256];

        private final int shortestRow =
                rows.stream().mapToInt(String::length).min().orElse(Integer.MAX_VALUE);
        private byte[] grid = new byte[1 << 10];
        private int length;
        private long first;
        private long last;
        private int depth;
        private boolean isAllBlank;
        private boolean afterBorder;

        GridBuilder(Layout layout, Entries entries) {
            this.entries = entries;
            skips = layout.skips();
            kind = layout.options().kind();
            for (byte each : String.join("", rows).getBytes(UTF_8)) {
                inRows[each & 0xff] = true;
            }
            // A caption made of the same bytes, such as "--- 1 ---" over rows of dashes, must still be seen.
            for (String caption : skips.captions()) {
                if (caption.chars().allMatch(c -> c == '0' || c > 127 || inRows[c])) {
                    Arrays.fill(inRows, false);
                }
            }
        }

        void add(LineBlock lines, long number, int from, int to) {
            int opened = 0;
            boolean isPlainRow = to - from >= shortestRow;
            for (int at = from; at < to; at++) {
                byte c = lines.bytes[at];
                opened += c == '[' || c == '{' || c == '(' ? 1 : c == ']' || c == '}' || c == ')' ? -1 : 0;
                isPlainRow &= inRows[c & 0xff];
            }
            boolean isBlank = lines.isBlank(from, to);
            if (isBlank && to - from != blankRow) {
                if (doubleSpaced && number == last + 1) {
                    entries.add(new Entry.Skipped(number, number));
                } else {
                    endAndSkip(number);
                }
            } else if (!isBlank && !isPlainRow && endsGrid(lines.text(from, to), depth + opened > 0 || depth > 0)) {
                endAndSkip(number);
            } else {
                boolean isBorder = (lines.bytes[to - 1] == '+' || lines.bytes[to - 1] < 0)
                        && BORDER.matcher(lines.text(from, to)).matches();
                if (isBorder && afterBorder) {
                    end();
                }
                afterBorder = isBorder;
                append(lines, number, from, to);
                isAllBlank &= isBlank;
                depth += opened;
                if (opened < 0 && depth == 0) {
                    end();
                }
            }
        }

        /** Rules are also drawn inside grids, and so are comments inside an array. */
        private boolean endsGrid(String line, boolean inBrackets) {
            boolean hasWords = (line.strip().contains(" ") || line.contains(":"))
                    && !line.contains("|")
                    && Prose.is(line, kind::isItem);
            return skips.isCaption(line)
                    || (!inBrackets
                            && (skips.isCaptioned() || hasWords || SkipRule.looksLikeComment(line))
                            && !skips.resemblance().test(line));
        }

        private void append(LineBlock lines, long number, int from, int to) {
            if (length == 0) {
                first = number;
                isAllBlank = true;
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
        }

        private void endAndSkip(long line) {
            end();
            entries.add(new Entry.Skipped(line, line));
        }

        void end() {
            if (length > 0) {
                Entry.Role role = isAllBlank ? Entry.Role.BLANK : first == last ? Entry.Role.LINE : Entry.Role.VALUE;
                byte[] text = Arrays.copyOf(grid, length + LineBlock.SLACK);
                entries.add(new Entry.Text(first, last, text, 0, length, role, List.of()));
            }
            length = 0;
            depth = 0;
        }
    }
}
