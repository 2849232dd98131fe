package kinarow.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import kinarow.Board;
import kinarow.Cell;

/** Cuts text into the rows of a board, leaving out the rules of a drawing and the labels of a printed grid. */
record RowText(List<Token> rows, boolean labelled) {
    private static final int MOST_LINES = 1000;
    private static final String BOX_BARS = "\u2502\u2503\u2551";

    static RowText of(String text) {
        List<Token> lines = lines(text);
        for (int footer = 1; footer < lines.size(); footer++) {
            if (namesColumns(lines.get(footer)) && isLabelled(lines.get(footer - 1), 1)) {
                return new RowText(labelledRows(lines, footer), true);
            }
        }
        while (!lines.isEmpty() && lines.get(0).length() == 0) {
            lines.remove(0);
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).length() == 0) {
            lines.remove(lines.size() - 1);
        }
        boolean barred = false;
        for (Token line : lines) {
            barred |= line.text().indexOf('|') >= 0;
        }
        List<Token> rows = new ArrayList<>();
        boolean joined = false;
        for (Token line : lines) {
            List<Token> parts = splitRows(line);
            if (!line.isBlank()
                    && !rows.isEmpty()
                    && (joined || (parts.size() > 1 && !rows.get(0).isBlank()))) {
                throw new BoardFormatException(line, "this looks like a second board; for a file of boards, use audit");
            }
            joined |= parts.size() > 1;
            if (!isRule(line, barred) && !(joined && line.isBlank())) {
                rows.addAll(parts);
            }
        }
        return new RowText(rows, false);
    }

    private static List<Token> lines(String text) {
        List<Token> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : '\n';
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                lines.add(new Token(line.toString(), lines.size() + 1, 1));
                line.setLength(0);
                requireFew(lines);
            } else if (c >= '\u2500' && c <= '\u257f') {
                line.append(BOX_BARS.indexOf(c) >= 0 ? '|' : '+');
            } else if (c != '\r') {
                line.append(c == '\u00a0' ? ' ' : c);
            }
        }
        return lines;
    }

    /** Splits at each slash and literal backslash-n. A final one is ignored. */
    private static List<Token> splitRows(Token line) {
        List<Token> rows = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < line.length(); at++) {
            int separator = line.text().charAt(at) == '/' ? 1 : line.text().startsWith("\\n", at) ? 2 : 0;
            if (separator > 0) {
                rows.add(line.slice(start, at));
                start = at + separator;
                requireFew(rows);
            }
        }
        Token last = line.slice(start, line.length());
        // A lone space after the final separator is padding, unless rows are one cell wide.
        boolean ended = !rows.isEmpty()
                && (last.length() == 0
                        || (last.text().equals(" ") && rows.get(0).length() > 2));
        if (!ended) {
            rows.add(last);
        }
        return rows;
    }

    private static void requireFew(List<Token> rows) {
        if (rows.size() > MOST_LINES) {
            throw new BoardFormatException(rows.get(MOST_LINES), BoardReader.TOO_LARGE);
        }
    }

    /** A line such as {@code ---+---}. Dashes alone are a row of empty cells, unless bars set the cells apart. */
    private static boolean isRule(Token line, boolean barred) {
        String text = line.text();
        for (int at = 0; at < text.length(); at++) {
            if ("-+=_|: \t".indexOf(text.charAt(at)) < 0) {
                return false;
            }
        }
        if (barred && text.indexOf('|') < 0) {
            return true;
        }
        return text.contains("+") || (barred && (text.contains("--") || text.contains("==")));
    }

    private static boolean namesColumns(Token line) {
        int column = 0;
        for (StringTokenizer words = new StringTokenizer(line.text()); words.hasMoreTokens(); column++) {
            if (!words.nextToken().equalsIgnoreCase(Cell.columnName(column))) {
                return false;
            }
        }
        return column > 0;
    }

    private static boolean isLabelled(Token line, int row) {
        return line.trimmed().text().startsWith(row + " ");
    }

    /** The rows above the column letters. Words around the grid are left out, so all of check's output can be read. */
    private static List<Token> labelledRows(List<Token> lines, int footer) {
        List<Token> rows = new ArrayList<>();
        for (int at = footer - 1; at >= 0 && !lines.get(at).isBlank(); at--) {
            Token line = lines.get(at).trimmed();
            int number = rows.size() + 1;
            if (!isLabelled(line, number) || number > Board.MAX_SIDE) {
                throw new BoardFormatException(line, "found " + Quote.of(line.text()) + ", but expected row " + number);
            }
            Token cells = line.slice(line.text().indexOf(' '), line.length());
            rows.add(0, cells.with(cells.text().replace('[', ' ').replace(']', ' ')));
        }
        for (Token line : lines.subList(footer + 1, lines.size())) {
            if (namesColumns(line)) {
                throw new BoardFormatException(line, "this ends a second board; for a file of boards, use audit");
            }
        }
        return rows;
    }
}
