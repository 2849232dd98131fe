package kinarow.cli.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.read.Style.Empties;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** Counts how a file's boards are written. Nothing that it concludes depends on their order. */
public final class Habits {
    private record Way(Size size, Symbols symbols, Reading.Form form) {}

    /** For each way: its full boards, the others that have no O, and those that show every symbol. */
    private final Map<Way, long[]> counts = new HashMap<>();

    private @Nullable Reading last;
    private long[] lastCounts = new long[3];
    boolean sawBlankLine;

    void add(Reading reading, Stones stones) {
        if (!isLast(reading)) {
            last = reading;
            lastCounts =
                    counts.computeIfAbsent(new Way(stones.size, reading.symbols(), reading.form()), way -> new long[3]);
        }
        lastCounts[stones.isFull() ? 0 : 1 + Integer.signum(stones.os)]++;
    }

    @SuppressWarnings("ReferenceEquality") // A template gives the same object for record after record.
    private boolean isLast(Reading reading) {
        return reading == last;
    }

    public void add(Habits other) {
        sawBlankLine |= other.sawBlankLine;
        other.counts.forEach((way, more) ->
                counts.merge(way, more, (a, b) -> new long[] {a[0] + b[0], a[1] + b[1], a[2] + b[2]}));
    }

    /** How many boards have each size, the commonest first. */
    public Map<Size, Long> sizes() {
        return ranked(Way::size, 0);
    }

    /** The commonest symbols, among the boards that show most of them. */
    public Symbols symbols() {
        return IntStream.of(2, 1, 0)
                .boxed()
                .flatMap(count -> ranked(Way::symbols, count).keySet().stream())
                .findFirst()
                .orElse(Symbols.parse("X,O,."));
    }

    public Reading.Form form() {
        return ranked(Way::form, 0).keySet().stream().findFirst().orElse(Reading.Form.ROWS);
    }

    public Style style(GameChoice choice) {
        Size size =
                choice.size().or(() -> sizes().keySet().stream().findFirst()).orElse(null);
        return new Style(
                choice.sizesVary() ? null : size, empties().stream().findFirst().orElse(null));
    }

    /** Whether records that were read in a style would be read otherwise in the file's own. */
    public boolean contradict(Style assumed, GameChoice choice, Format format) {
        Style found = style(choice);
        boolean sizeDiffers = assumed.size() == null
                ? !choice.sizesVary() && sizes().size() > 1
                : !assumed.size().equals(found.size());
        boolean emptiesDiffer = assumed.empties() == null ? empties().size() > 1 : assumed.empties() != found.empties();
        return sizeDiffers
                || (format.hasCellColumns() && emptiesDiffer)
                || (sawBlankLine && assumed.hasBlankBoards() != found.hasBlankBoards());
    }

    private Set<Empties> empties() {
        return ranked(way -> Empties.of(way.symbols), 1).keySet();
    }

    private <K> Map<K, Long> ranked(Function<Way, K> key, int count) {
        Map<K, Long> sums = new HashMap<>();
        counts.forEach((way, numbers) ->
                sums.merge(key.apply(way), Arrays.stream(numbers, count, 3).sum(), Long::sum));
        Map<K, Long> ranked = new LinkedHashMap<>();
        sums.entrySet().stream()
                .filter(sum -> sum.getValue() > 0)
                // Among equals the later name wins, which puts a symbol for empty cells before a blank.
                .sorted(Map.Entry.<K, Long>comparingByValue()
                        .thenComparing(sum -> String.valueOf(sum.getKey()))
                        .reversed())
                .forEach(sum -> ranked.put(sum.getKey(), sum.getValue()));
        return ranked;
    }
}
