package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.cli.read.Entry;
import kinarow.cli.read.Layout;
import kinarow.cli.read.RecordKind;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.SkipRule;
import kinarow.cli.scan.LineBlock;

/** Sorts the lines of a sample that are in no record: which are titles, and whether the file has captions. */
final class OtherLines {
    /** More lines than this above the first record are no titles, but records that do not read. */
    static final int MOST_TITLES = 20;

    private static final int FEWEST_NUMBERED = 10;
    private static final int LINES_FOR_NUMBERED = 400;
    private static final Pattern COUNT = Pattern.compile("\\s*\\d{1,7}[\\s,;]*");
    private static final Pattern ONE_NUMBER = Pattern.compile("\\D*(\\d{1,6})\\D*");

    private final Sample sample;
    private final Trial trial;
    private final Resemblance like;
    private final BitSet inRecords;
    private final int records;

    OtherLines(Sample sample, Trial trial, Resemblance like) {
        this.sample = sample;
        this.trial = trial;
        this.like = like;
        // A line of dashes between boards that are written otherwise reads as an empty board, but may be a caption.
        List<Entry.Text> read = new ArrayList<>(trial.filled);
        trial.empty.stream()
                .filter(text -> text.last() > text.first() || like.test(text.toString()))
                .forEach(read::add);
        inRecords = trial.linesOf(read);
        records = read.size();
    }

    /** Whether a line could be the number of records, as in a contest's input. */
    static boolean isCount(String line) {
        return COUNT.matcher(line).matches();
    }

    /**
     * How many lines there are up to the last title above the first record. A short number on the first line is a title
     * even where it is like a piece of a record.
     */
    static int countTitles(Sample sample, Trial trial, IntPredicate isRead, IntPredicate isLikeRecord) {
        int longestCount = trial.examples().stream()
                .mapToInt(text -> text.toString().length() / 2)
                .max()
                .orElse(0);
        int lines = 0;
        for (int index = 0, titles = 0; index < sample.lines().size() && titles <= MOST_TITLES; index++) {
            String line = sample.line(index);
            boolean isCount = titles == 0 && isCount(line) && line.strip().length() <= longestCount;
            if (isRead.test(index) || (!isCount && !LineBlock.isBlank(line) && isLikeRecord.test(index))) {
                return lines;
            } else if (!LineBlock.isBlank(line) && !SkipRule.looksLikeComment(line)) {
                titles++;
                lines = index + 1;
            }
        }
        return 0;
    }

    /** The layout with the file's titles and captions. Some captions' shapes may be known already. */
    Layout addTo(Layout layout, Set<String> knownCaptions) {
        BitSet empty = trial.linesOf(trial.empty);
        int titles = countTitles(
                sample,
                trial,
                index -> inRecords.get(index) || empty.get(index),
                index -> like.test(sample.line(index))
                        || sample.line(index).stripLeading().startsWith("{"));
        Set<String> captions = new HashSet<>(knownCaptions);
        // Files that were joined end to end repeat their title.
        sample.lines().subList(Math.min(sample.start(), titles), titles).stream()
                .filter(title -> title.chars().anyMatch(Character::isLetter))
                .forEach(title -> captions.add(SkipRule.shape(title)));
        if (trial.filled.isEmpty()) {
            return layout.skipping(titles, new SkipRule(like, captions, false));
        }
        Map<String, List<String>> byShape = byShape();
        byShape.forEach((shape, lines) -> {
            if (lines.size() >= 2 && 2 * lines.size() >= records && areCaptions(lines)) {
                captions.add(shape);
            }
        });
        return layout.skipping(titles, new SkipRule(like, captions, mostRecordsHaveCaptions(byShape)));
    }

    /** The lines outside records, but for those with the shape of a line inside one. */
    Map<String, List<String>> byShape() {
        Map<String, List<String>> byShape =
                others().mapToObj(sample::line).collect(Collectors.groupingBy(SkipRule::shape));
        trial.examples()
                .forEach(text -> text.toString().lines().map(SkipRule::shape).forEach(byShape::remove));
        return byShape;
    }

    /** The shapes of lines that count up and do not read, though one may by chance: {@code --- 111 ---} is also a board. */
    static Set<String> numberedCaptions(Sample sample, RecordKind kind) {
        Map<String, List<String>> byShape = sample.content()
                .limit(LINES_FOR_NUMBERED)
                .mapToObj(sample::line)
                .collect(Collectors.groupingBy(SkipRule::shape));
        byShape.values()
                .removeIf(lines -> lines.size() < FEWEST_NUMBERED
                        || !countUp(lines)
                        || lines.stream().limit(FEWEST_NUMBERED).anyMatch(kind::isRecord));
        return byShape.keySet();
    }

    private static boolean countUp(List<String> lines) {
        List<Integer> numbers = lines.stream()
                .map(ONE_NUMBER::matcher)
                .filter(Matcher::matches)
                .map(number -> Integer.valueOf(number.group(1)))
                .toList();
        return numbers.size() > 1
                && numbers.get(0) <= 1
                && IntStream.range(1, numbers.size()).allMatch(at -> numbers.get(at) > numbers.get(at - 1));
    }

    /** Lines of one shape are captions if they are unlike records, or count up, or are a rule of another length. */
    boolean areCaptions(List<String> lines) {
        String first = lines.get(0);
        boolean isOtherLength = trial.examples().stream()
                .flatMap(text -> text.toString().lines())
                .noneMatch(line -> line.length() == first.length());
        return !like.test(first) || countUp(lines) || (SkipRule.looksLikeRule(first) && isOtherLength);
    }

    /** A lone word that comes only once, such as a header or a typo, is not taken as a sign of captions. */
    private boolean mostRecordsHaveCaptions(Map<String, List<String>> byShape) {
        long captioned = others().filter(index -> {
                    String line = sample.line(index);
                    boolean repeats = byShape.getOrDefault(SkipRule.shape(line), List.of())
                                    .size()
                            > 1;
                    return (repeats || line.matches(".*\\S[ :].*"))
                            && !SkipRule.looksLikeComment(line)
                            && !like.test(line);
                })
                .map(inRecords::nextSetBit)
                .distinct()
                .count();
        return captioned >= 2 && 2 * captioned > records;
    }

    private IntStream others() {
        int end = trial.read() < 100 ? sample.lines().size() : inRecords.length();
        return IntStream.range(sample.start(), end)
                .filter(index -> !inRecords.get(index) && !LineBlock.isBlank(sample.line(index)));
    }
}
