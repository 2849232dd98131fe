package kinarow.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines of a board's text, and which of them are its rows. */
record RowFinder(Alphabet alphabet) {
    /** Stands for a character of a line's prefix. It is a code point that no text may hold. */
    static final char GONE = '\uffff';

    /** A literal backslash-n ends a line too. */
    static List<Span> of(Span text) {
        List<Span> lines = new ArrayList<>();
        for (Span line : text.split("\r\n", "\n", "\r", "\\n")) {
            int start = 0;
            while (line.charAt(start) == GONE) {
                start++;
            }
            lines.add(line.after(start));
        }
        if (lines.size() > Span.MOST_PARTS) {
            throw Refusal.tooLarge(lines.get(lines.size() - 1).from());
        }
        return lines;
    }

    /** Each way to take rows from the lines. */
    List<List<Span>> rows(List<Span> all) {
        List<Span> lines = withoutOuterBlanks(all);
        if (!Span.anyHas(lines, '/')) {
            return withoutRules(lines);
        }
        List<Span> rows = new ArrayList<>();
        for (Span line : lines) {
            List<Span> parts = withoutFinalSeparator(line.split("/"));
            if (parts.size() > 1 && lines.size() > 1) {
                throw Refusal.secondBoard(lines.get(1).from());
            }
            rows.addAll(parts);
        }
        List<Span> padded = lines.get(0).split(" / ");
        return padded.size() == rows.size() && rows.size() > 1 ? List.of(rows, padded) : List.of(rows);
    }

    private static List<Span> withoutFinalSeparator(List<Span> rows) {
        Span last = rows.get(rows.size() - 1);
        // A lone space after the final separator is padding, unless rows are one cell wide.
        boolean ended = last.length() == 0
                || (last.isBlank() && last.length() == 1 && rows.get(0).length() > 2);
        return rows.size() > 1 && ended ? rows.subList(0, rows.size() - 1) : rows;
    }

    /**
     * Drops blank lines at both ends. A line of spaces is kept if the board shows no other empty symbol, since it could
     * then be a row.
     */
    private List<Span> withoutOuterBlanks(List<Span> lines) {
        boolean spacesCount = alphabet.isSymbol("");
        for (Span line : lines) {
            for (int at = 0; spacesCount && at < line.length(); at++) {
                spacesCount = (".-_0bBeE|,;/".indexOf(line.charAt(at)) < 0 || alphabet.claims(line.charAt(at)))
                        || (line.charAt(at) == '-' && line.charAt(at + 1) == '1');
            }
        }
        int from = 0;
        int to = lines.size();
        while (to - from > 1 && isStray(lines.get(from), spacesCount)) {
            from++;
        }
        while (to - from > 1 && isStray(lines.get(to - 1), spacesCount)) {
            to--;
        }
        return lines.subList(from, to);
    }

    private static boolean isStray(Span line, boolean spacesCount) {
        return line.length() == 0 || (line.isBlank() && !spacesCount);
    }

    /** A line of the board's own symbols is a row. Where a line could be a row or a rule, both readings are kept. */
    private List<List<Span>> withoutRules(List<Span> lines) {
        List<Span> certain = new ArrayList<>(lines);
        certain.removeIf(line -> line.isBlank() || isStroke(line));
        if (certain.size() == lines.size() && !Span.anyHas(lines, '|')) {
            return List.of(lines);
        }
        RowStyle style = RowStyle.of(certain, alphabet);
        List<Span> rows = new ArrayList<>();
        List<List<Span>> bands = new ArrayList<>(List.of(new ArrayList<>()));
        for (Span line : lines) {
            if (isStroke(line) ? style.makesRule(line) : line.isBlank() && style.barred) {
                bands.add(new ArrayList<>());
            } else {
                rows.add(line);
                bands.get(bands.size() - 1).add(line);
            }
        }
        bands.removeIf(List::isEmpty);
        List<List<Span>> readings = new ArrayList<>(List.of(rows));
        if (bands.size() == 2 && bands.get(0).size() == 1 && isBlankRow(rows.get(0))) {
            readings.add(bands.get(1)); // Markdown wants a header, so people leave it blank.
        }
        List<Span> unruled = new ArrayList<>(rows);
        if (unruled.removeIf(line -> isStroke(line) && style.allowsRule(line))) {
            readings.add(unruled);
        }
        for (int i = readings.size() - 1; i >= 0 && style.barred; i--) {
            addWithoutSpacers(lines, readings.get(i), readings);
        }
        readings.removeIf(List::isEmpty);
        return readings;
    }

    /** Large drawings give each row several lines between two rules, of which one has the stones. */
    private static void addWithoutSpacers(List<Span> lines, List<Span> rows, List<List<Span>> readings) {
        List<Span> kept = new ArrayList<>();
        int height = 0;
        for (Span line : lines) {
            if (!rows.contains(line)) {
                if (height == 1) {
                    return;
                }
                height = 0;
                continue;
            }
            height++;
            if (height == 1) {
                kept.add(line);
            } else if (height > 3 || !(isBlankRow(line) || isBlankRow(kept.get(kept.size() - 1)))) {
                return;
            } else if (!isBlankRow(line)) {
                kept.set(kept.size() - 1, line);
            }
        }
        if (kept.size() > 1 && height != 1) {
            readings.add(kept);
        }
    }

    static boolean isBlankRow(Span line) {
        return line.toString().replace('|', ' ').isBlank();
    }

    /** Whether the line is drawn as a rule is, with a stroke or a joint and nothing else. */
    static boolean isStroke(Span line) {
        String text = line.toString();
        return text.chars().allMatch(c -> "-+=_~|:' \t".indexOf(c) >= 0)
                && Stream.of("+", "=", ":", "__", "~~", line.has('|') ? "--" : "-")
                        .anyMatch(text::contains);
    }

    /** How the lines that are certainly rows are written. */
    private record RowStyle(Alphabet alphabet, String text, boolean barred, boolean spaced, int length) {
        static RowStyle of(List<Span> rows, Alphabet alphabet) {
            String text = rows.stream().map(Span::toString).collect(Collectors.joining());
            boolean spaced = false;
            int longest = 0;
            for (Span row : rows) {
                Span inner = Span.of(row.toString().replace('|', ' ').trim());
                spaced |= inner.has(' ') || inner.has(',') || inner.has('\t') || (inner.length() == 0 && row.has('|'));
                longest = Math.max(longest, row.trimmed().length());
            }
            return new RowStyle(alphabet, text, text.contains("|"), spaced, longest);
        }

        /** Whether a stroke cannot be a row of this board. */
        boolean makesRule(Span stroke) {
            String line = stroke.toString().trim();
            for (int at = 0; at < line.length(); at++) {
                char c = line.charAt(at);
                if (c != '|' && !alphabet.isSymbol(String.valueOf(c)) && !Span.isSpace(c)) {
                    return barred || spaced || line.length() >= length;
                }
            }
            if (barred && !stroke.has('|')) {
                return true;
            }
            boolean unbroken = line.contains("--") || line.contains("++") || (line.contains("__") && !barred);
            return spaced && unbroken && (barred || line.length() >= length);
        }

        /**
         * Whether a stroke that could be a row of empty cells could also be a rule, because the other rows write empty
         * cells otherwise.
         */
        boolean allowsRule(Span stroke) {
            return stroke.has('_') ? barred && !text.contains("_") : text.contains(".") && !text.contains("-");
        }
    }
}
