package kinarow.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Weighs spaces as cells against spaces as padding, in text that shows no other empty cell.
 *
 * @param rowLength how many cells a row must have, or 0 if the size is not fixed
 * @param cellCount how many cells a flat run must have, or 0
 * @param anySize whether a board may have any size, so that its shape rules nothing out
 * @param quoted whether the rows were JSON strings, which nobody pads
 */
record SpaceCells(int rowLength, int cellCount, boolean anySize, boolean quoted) {
    /** The rows as they are; then without surplus spaces; then as a drawing with a space between its cells. */
    List<List<Token>> variants(List<Token> rows) {
        List<List<Token>> variants = new ArrayList<>();
        variants.add(rows);
        Token last = rows.get(rows.size() - 1);
        int wanted = rows.size() == 1 ? cellCount : rowLength;
        if (wanted == 0
                && (rows.size() == 1 ? !anySize : last.length() == rows.get(0).length() + 1)) {
            wanted = last.length() - 1;
        }
        if (!quoted) {
            addTrimmed(rows, wanted, variants);
        }
        if (!anySize && !quoted && rows.size() > 1) {
            addAlternate(rows, variants);
        }
        return variants;
    }

    /** All the layouts worth trying, the likeliest first. */
    List<Layout> rank(List<Token> rows, List<Layout> padded, List<Layout> spaced) {
        boolean regular = rows.size() == 1 ? evenlySpaced(rows.get(0)) : spacesLineUp(rows);
        boolean paddingFirst =
                regular && !quoted && rows.size() > 1 && rows.get(0).text().contains(" ");
        List<Layout> layouts = new ArrayList<>(spaced);
        // Dropping scattered spaces from a good rectangle would leave a different board that happens to be one too.
        if (cellCount > 0 || (regular && !quoted) || !spaced.get(0).isRectangle()) {
            layouts.addAll(paddingFirst ? 0 : layouts.size(), padded);
        }
        return layouts;
    }

    /** Cuts the rows to length, if there is only one way to do it by dropping spaces. */
    private static void addTrimmed(List<Token> rows, int length, List<List<Token>> variants) {
        int leastIndent = 0;
        int mostIndent = Integer.MAX_VALUE;
        boolean blank = true;
        for (Token row : rows) {
            int surplus = row.length() - length;
            leastIndent = Math.max(leastIndent, surplus - row.trailingSpaces());
            mostIndent = Math.min(mostIndent, Math.min(surplus, row.leadingSpaces()));
            blank &= row.isBlank();
        }
        for (Token row : rows.subList(0, rows.size() - 1)) {
            // One row padded on its own could be padded at either end. Only the last has a likely cause: the line's
            // end.
            if (row.length() > rows.get(rows.size() - 1).length()
                    && row.leadingSpaces() > mostIndent
                    && !row.isBlank()) {
                return;
            }
        }
        if (length > 0 && (leastIndent == mostIndent || (blank && leastIndent < mostIndent))) {
            List<Token> trimmed = new ArrayList<>();
            for (Token row : rows) {
                trimmed.add(row.slice(leastIndent, leastIndent + length));
            }
            variants.add(trimmed);
        }
    }

    private static void addAlternate(List<Token> rows, List<List<Token>> variants) {
        List<Token> packed = new ArrayList<>();
        for (Token row : rows) {
            StringBuilder cells = new StringBuilder();
            for (int at = 0; at < row.length(); at++) {
                if (at % 2 == 0) {
                    cells.append(row.text().charAt(at));
                } else if (row.text().charAt(at) != ' ') {
                    return;
                }
            }
            packed.add(row.with(cells.toString()));
        }
        variants.add(packed);
    }

    private static boolean spacesLineUp(List<Token> rows) {
        String first = rows.get(0).text();
        for (Token row : rows) {
            for (int at = 0; at < Math.min(row.length(), first.length()); at++) {
                if ((row.text().charAt(at) == ' ') != (first.charAt(at) == ' ')) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean evenlySpaced(Token row) {
        String text = row.trimmed().text();
        int period = text.indexOf(' ') + 1;
        for (int at = 0; period > 0 && at < text.length(); at++) {
            if ((text.charAt(at) == ' ') != (at % period == period - 1)) {
                // Signs make numbers uneven in length.
                return text.contains("-1") && !text.contains("  ");
            }
        }
        return row.length() - text.length() <= 2;
    }
}
