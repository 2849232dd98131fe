package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** Tries the start of a file as one board a line, and as grids. */
final class TextLayouts {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 400_000;

    private final Head head;
    private final ReadOptions options;
    private final List<String> lines = new ArrayList<>();

    /** The numbers of the sampled lines that are neither blank nor comments. */
    private final List<Integer> filled = new ArrayList<>();

    TextLayouts(Head head, ReadOptions options) {
        this.head = head;
        this.options = options;
        int characters = 0;
        for (String line = head.line(0); line != null; line = head.line(lines.size())) {
            if (!Preamble.isBlank(line) && !Preamble.isComment(line, options)) {
                filled.add(lines.size());
                characters += line.length();
            }
            lines.add(line);
            if (filled.size() == MOST_LINES || (characters > MOST_CHARACTERS && filled.size() > Limits.LEADING_LINES)) {
                break;
            }
        }
    }

    /** The numbers of the first lines that have anything in them. */
    List<Integer> leading() {
        return filled.subList(0, Math.min(filled.size(), Limits.LEADING_LINES + 1));
    }

    Guess lines() {
        Probe all = new Probe(MOST_LINES);
        LineSource trial = new LineSource(head, options, 0, -1, false, false);
        int first = -1;
        for (int number : filled) {
            Probe one = new Probe(1);
            trial.read(Lines.of(lines.get(number)), new Decoder(options.choice(), options.reader(), null, one));
            if (one.hasEnough()
                    && (one.readings().get(0).board().height() > 1
                            || !options.choice().sizesVary())) {
                all.board(number, number, one.readings().get(0));
                first = first < 0 ? number : first;
            } else if (first < 0 && filled.indexOf(number) > 5 * Limits.LEADING_LINES) {
                break;
            }
        }
        boolean isJson = !filled.isEmpty() && isJson(lines.get(first < 0 ? filled.get(0) : first));
        List<Reading> boards = all.readings();
        int blankLength = boards.isEmpty() || isJson || !all.spacesAreCells()
                ? -1
                : boards.get(0).board().cells().length();
        if (filled.isEmpty()) {
            blankLength = options.choice().flatShapes().get(0).cells().length();
        }
        int skipped = first < 0 ? 0 : start(first, all, blankLength);
        LineSource source = new LineSource(head, options, skipped, blankLength, isJson, false);
        return Guess.of((double) boards.size() / Math.max(1, filled.size()), source);
    }

    Guess grids() {
        int rowLength =
                Probe.commonest(filled, number -> lines.get(number).length()).orElse(-1);
        return grids(rowLength).unlessBeatenBy(grids(-1));
    }

    private Guess grids(int blankLength) {
        Probe all = new Probe(MOST_LINES);
        int first = -1;
        long covered = 0;
        for (Item block : blocks(0, blankLength)) {
            int start = (int) block.first() - 1;
            Reading reading = Decoder.wholeBoard(options.choice(), options.reader(), block.value());
            // A title or a count may stand right above the first grid.
            for (int from = start + 1;
                    first < 0
                            && reading == null
                            && from < block.last()
                            && leading().contains(from);
                    from++) {
                String rest = String.join("\n", lines.subList(from, (int) block.last()));
                reading = Decoder.wholeBoard(options.choice(), options.reader(), rest);
                start = reading == null ? start : from;
            }
            if (reading != null && reading.showsOrder()) {
                all.board(start, start, reading);
                first = first < 0 ? start : first;
                covered += filled.stream().filter(between(start, block.last())).count();
            }
        }
        if (first < 0 || (blankLength >= 0 && !all.spacesAreCells())) {
            return Guess.of(0, new GridSource(head, options, 0, -1));
        }
        return Guess.of(
                (double) covered / filled.size(),
                new GridSource(head, options, start(first, all, blankLength), blankLength));
    }

    private static Predicate<Integer> between(long from, long to) {
        return number -> number >= from && number < to;
    }

    /** Whether the lines come in groups with blanks between, and have no row separators of their own. */
    boolean looksLikeGrids() {
        List<Item> blocks = blocks(0, -1);
        String last = filled.isEmpty() ? "/" : lines.get(filled.get(filled.size() - 1));
        int length = last.replaceAll("[\\s,;|]", "").length();
        boolean couldBeFlat = options.choice().flatShapes().stream()
                .anyMatch(shape -> shape.cells().length() == length);
        return blocks.size() < filled.size()
                && !last.contains("/")
                && !isJson(last)
                && !couldBeFlat
                && blocks.stream().allMatch(block -> block.last() - block.first() < 250);
    }

    /** How many rows the first group of lines has, if it could be one grid as well as so many flat boards; else 0. */
    int rowsInTwoShapes() {
        for (int from : leading()) {
            Item block = blocks(from, 9).get(0);
            Reading grid = Decoder.wholeBoard(options.choice(), options.reader().withFlatSize(1, 1), block.value());
            if (Decoder.wholeBoard(options.choice(), options.reader(), lines.get(from)) != null) {
                boolean both = grid != null
                        && block.last() > block.first()
                        && options.choice()
                                .fitsTwoShapes(
                                        grid.board().height(), grid.board().width());
                return grid != null && both ? grid.board().height() : 0;
            }
        }
        return 0;
    }

    private List<Item> blocks(int from, int blankLength) {
        List<Item> blocks = new ArrayList<>();
        GridSource.Blocks joiner = new GridSource.Blocks(options, blankLength, blocks::add);
        for (int number = from; number < lines.size(); number++) {
            joiner.add(number + 1L, lines.get(number));
        }
        joiner.end();
        return blocks;
    }

    /** The first line of data: the first good record, or an earlier line that was meant to be one. */
    private int start(int firstGood, Probe boards, int blankLength) {
        Symbols symbols = boards.usualSymbols().orElseThrow();
        int titles = 0;
        for (int number = 0; number < firstGood; number++) {
            String line = lines.get(number);
            if (!filled.contains(number)) {
                if (line.length() == blankLength && Preamble.isBlank(line)) {
                    return number;
                }
            } else if (++titles > Limits.LEADING_LINES) {
                return filled.get(0);
            } else if (line.startsWith("{") || (!isCount(number) && Preamble.isNearlyBoard(line, symbols))) {
                return number;
            }
        }
        return firstGood;
    }

    /** A number above the data. In a file of digits, one that is as long as the line after it is a row. */
    private boolean isCount(int number) {
        String next = lines.get(number + 1);
        return Preamble.isCount(lines.get(number))
                && !(next.length() == lines.get(number).length() && Preamble.isCount(next));
    }

    static boolean isJson(String line) {
        String text = line.stripLeading();
        return text.startsWith("{") || text.startsWith("[");
    }
}
