package kinarow.cli.rows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kinarow.wording.Prose;

/**
 * Boards drawn over several lines. Each ends at an empty line, a caption, a comment, or the bracket or border that
 * closes it. A line between grids is a row of its own.
 *
 * @param captions the {@link Remarks#shape shapes} of this file's captions that have no words
 * @param areOneGrid whether some texts, one below another, are one of this file's grids but for one cell
 */
public record Grids(Predicate<String> isCell, Set<String> captions, Predicate<List<String>> areOneGrid)
        implements Format {
    private static final int MOST_LINES = 1000;
    private static final Predicate<String> BORDER = Pattern.compile(
                    "\\s*[+\u2500-\u257f][-=\u2500\u2501\u2550][^\\w.]*")
            .asMatchPredicate();

    @Override
    public String name() {
        return "grids";
    }

    @Override
    public void cut(Text text) throws IOException {
        GridParts parts = new GridParts(areOneGrid, text::add);
        try {
            cut(text, parts);
        } catch (IOException e) {
            parts.flush();
            throw e;
        }
        parts.flush();
    }

    private void cut(Text text, GridParts parts) throws IOException {
        List<String> grid = new ArrayList<>();
        int depth = 0;
        int lastHeight = 0;
        boolean isCaptioned = false;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            int depthAfter = Math.max(0, depth + openBrackets(line));
            boolean isCaptionDue = grid.isEmpty() ? !isCaptioned : grid.size() == lastHeight;
            if (line.isEmpty() || (depth == 0 && isBetweenGrids(line, depthAfter, isCaptionDue))) {
                isCaptioned = !line.isEmpty() || (isCaptioned && grid.isEmpty());
                lastHeight = grid.isEmpty() ? lastHeight : grid.size();
                end(grid, text.line(), parts);
                parts.addLine(Row.of(text.line(), line));
                depth = 0;
                continue;
            } else if (grid.size() == MOST_LINES) {
                parts.flush();
                throw text.failure("this grid is past the limit of " + MOST_LINES + " lines");
            } else if (grid.size() > 1 && BORDER.test(line) && BORDER.test(grid.get(grid.size() - 1))) {
                end(grid, text.line(), parts);
            }
            grid.add(line);
            isCaptioned = false;
            if (depth > 0 && depthAfter == 0) {
                end(grid, text.line() + 1, parts);
            }
            depth = depthAfter;
        }
        end(grid, text.line(), parts);
    }

    private static void end(List<String> grid, long nextLine, GridParts parts) {
        if (!grid.isEmpty()) {
            parts.addGrid(new Row(nextLine - grid.size(), nextLine - 1, List.of(), List.of(String.join("\n", grid))));
            grid.clear();
        }
    }

    /** Where captions are bare numbers, one of any length is a caption if it stands where the next is due. */
    private boolean isBetweenGrids(String line, int openBrackets, boolean isCaptionDue) {
        // A comment that has cells may be a row whose first one is damaged.
        if (Remarks.isComment(line)
                && line.chars()
                        .filter(c -> c > ' ')
                        .mapToObj(Character::toString)
                        .noneMatch(isCell)) {
            return true;
        } else if (openBrackets > 0) {
            return Remarks.isComment(line) && Prose.is(line, isCell);
        } else if (line.stripTrailing().endsWith(":") || Prose.is(line, isCell)) {
            return true;
        }
        return !captions.isEmpty()
                && (captions.contains(Remarks.shape(line))
                        || (isCaptionDue
                                && Remarks.isBareNumber(line)
                                && captions.stream().anyMatch(Remarks::isBareNumber)));
    }

    /** How many more brackets the text opens than it closes. Those in double quotes are only text. */
    public static int openBrackets(String text) {
        int depth = 0;
        boolean isQuoted = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isQuoted) {
                at += c == '\\' ? 1 : 0;
                isQuoted = c != '"';
            } else {
                depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
                isQuoted = c == '"' && text.indexOf('"', at + 1) >= 0;
            }
        }
        return depth;
    }
}
