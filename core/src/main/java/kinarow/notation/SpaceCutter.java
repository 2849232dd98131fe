package kinarow.notation;

import java.util.ArrayList;
import java.util.List;

/** Cuts rows that have no delimiter, where a space may be padding or an empty cell. */
record SpaceCutter(Alphabet alphabet, Sizing sizing, Frame frame, boolean quoted, List<Cut> cuts) {

    void cut(List<Span> rows) {
        Cut words = words(rows);
        Cut runs = runs(rows, true, false);
        Cut cells = words.hasOneCellEach() ? words : runs;
        boolean hasSpaces = Span.anyHas(rows, ' ') || Span.anyHas(rows, '\t');
        if (!hasSpaces
                || cells.showsEmptyCell()
                || (alphabet.own != null && !alphabet.own.empty().isEmpty())) {
            padded(rows, words, runs);
            return;
        }
        boolean even = isEvenlySpaced(rows, words, cells) && (!quoted || sizing.isFixed());
        if (even) {
            padded(rows, words, runs);
        }
        if (!Span.anyHas(rows, '\t')) {
            Cut spaced = runs(rows, true, true);
            spaced.needsKnownSize = even && words.size() == cells.size() && words.length(0) > 1 && !hasMargin(rows);
            cuts.add(spaced);
            if (!quoted && (rows.size() > 1 || frame.labelled())) {
                withoutMargins(rows);
            }
        }
    }

    private void padded(List<Span> rows, Cut words, Cut runs) {
        boolean oneWordEach = words.isRectangle() && words.length(0) == 1;
        // Among numbers set apart by spaces, 10 is a wrong number and not two cells.
        boolean numbers = !oneWordEach && words.size() < runs.size() && words.hasLoneDigit();
        if (words.isFlat() && !oneWordEach && !numbers && words.size() < runs.size() && !words.hasOneCellEach()) {
            List<Span> parts = new ArrayList<>(rows.get(0).split(" ", "\t"));
            parts.removeIf(Span::isBlank);
            cuts.add(words);
            padded(parts, words(parts), runs(parts, true, false));
            return;
        }
        if (!numbers) {
            cuts.add(runs);
        }
        if (!oneWordEach || !runs.hasOneCellEach()) {
            cuts.add(words);
        }
        if (!numbers && alphabet.own == null && hasMinusOne(runs) && (oneWordEach || !words.hasOneCellEach())) {
            cuts.add(runs(rows, false, false));
        }
    }

    /**
     * Drops spaces that all the rows have beside them or between their cells, where the size is known and leaves only
     * spaces over.
     */
    private void withoutMargins(List<Span> rows) {
        int length = rows.get(0).length();
        Span last = rows.get(rows.size() - 1);
        if (last.length() == length + 1 && last.trailingSpaces() > 0) {
            List<Span> ended = new ArrayList<>(rows.subList(0, rows.size() - 1));
            ended.add(last.slice(0, length));
            cuts.add(runs(ended, true, true));
        }
        int indent = length;
        int end = 0;
        for (Span row : rows) {
            if (row.length() != length) {
                return;
            }
            indent = Math.min(indent, row.indent());
            end = Math.max(end, length - row.trailingSpaces());
        }
        boolean known = sizing.isFixed() || frame.columns() > 0;
        List<Integer> rowLengths = frame.columns() > 0 ? List.of(frame.columns()) : sizing.rowLengths(rows.size());
        int smallestStep = known ? 1 : 2;
        int largestStep = rows.size() == 1 ? 1 : 2;
        for (int cells : rowLengths) {
            for (int step = smallestStep; step <= largestStep; step++) {
                int span = (cells - 1) * step + 1;
                if (!known && length > span + 1) {
                    continue;
                }
                int firstStart = Math.max(0, end - span);
                int lastStart = Math.min(Math.min(indent, length - span), firstStart + 3);
                for (int start = firstStart; start <= lastStart; start++) {
                    everyNth(rows, start, step, cells);
                }
            }
        }
    }

    private void everyNth(List<Span> rows, int start, int step, int cells) {
        Cut cut = new Cut(alphabet);
        cut.countsSpaces = true;
        for (Span row : rows) {
            cut.startRow(row);
            for (int cell = 0, at = start; cell < cells; cell++, at += step) {
                if (step == 2 && cell > 0 && row.charAt(at - 1) != ' ') {
                    return;
                }
                cut.add(row.slice(at, at + 1));
            }
        }
        cuts.add(cut);
    }

    /** Whether the spaces stand alike in every row and between all words. Scattered ones are never padding. */
    private static boolean isEvenlySpaced(List<Span> rows, Cut words, Cut cells) {
        boolean singleCells = words.size() == cells.size();
        if (singleCells
                && words.length(0) > 1
                && words.has(spelling -> spelling.text().length() > 1)) {
            return true; // Cells of unequal length, such as 1 and -1, cannot line up.
        } else if (words.size() == rows.size() && words.isRectangle() && cells.isRectangle()) {
            return sameIndent(rows);
        }
        Span first = rows.get(0).trimmed();
        int word = Math.min(first.find(' ', 0), first.find('\t', 0));
        int period = word + first.after(word).indent();
        for (Span row : rows) {
            Span text = row.trimmed();
            for (int at = 0; at < text.length() && period > 0; at++) {
                if (Span.isSpace(text.charAt(at)) != (at % period >= word)) {
                    return false;
                }
            }
        }
        return words.isRectangle() && sameIndent(rows) && (singleCells || rows.size() == 1);
    }

    private static boolean sameIndent(List<Span> rows) {
        return rows.stream().allMatch(row -> row.indent() == rows.get(0).indent());
    }

    private static boolean hasMargin(List<Span> rows) {
        return rows.get(0).trimmed().length() < rows.get(0).length();
    }

    /** It may as well be an empty cell and an X. */
    private static boolean hasMinusOne(Cut runs) {
        return runs.has(spelling -> spelling.text().equals("-1"));
    }

    private Cut words(List<Span> rows) {
        Cut cut = new Cut(alphabet);
        for (Span row : rows) {
            cut.startRow(row);
            for (int at = 0, start = 0; at <= row.length(); at++) {
                if (at == row.length() || Span.isSpace(row.charAt(at))) {
                    if (at > start) {
                        cut.add(row.slice(start, at));
                    }
                    start = at + 1;
                }
            }
        }
        return cut;
    }

    private Cut runs(List<Span> rows, boolean longSymbols, boolean countsSpaces) {
        Cut cut = new Cut(alphabet);
        cut.countsSpaces = countsSpaces;
        for (Span row : rows) {
            cut.startRow(row);
            for (int at = 0; at < row.length(); ) {
                int length = longSymbols ? alphabet.symbolLength(row, at) : 1;
                if (countsSpaces || !Span.isSpace(row.charAt(at))) {
                    cut.add(row.slice(at, at + length));
                }
                at += length;
            }
        }
        return cut;
    }
}
