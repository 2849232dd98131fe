package kinarow.cli.survey;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kinarow.Finding;

/** How many boards got each finding, by their number of stones. */
public final class Counts {
    private static final int FINDINGS = Finding.all().size();

    private final long[] counts;

    Counts(int maxStones) {
        counts = new long[(maxStones + 1) * FINDINGS];
    }

    void add(int stones, Finding finding) {
        counts[stones * FINDINGS + finding.index()]++;
    }

    Counts plus(Counts other) {
        Arrays.setAll(counts, at -> counts[at] + other.counts[at]);
        return this;
    }

    public long of(int stones, Predicate<Finding> test) {
        return Finding.all().stream()
                .filter(test)
                .mapToLong(finding -> counts[stones * FINDINGS + finding.index()])
                .sum();
    }

    public long of(Predicate<Finding> test) {
        return IntStream.range(0, counts.length / FINDINGS)
                .mapToLong(stones -> of(stones, test))
                .sum();
    }
}
