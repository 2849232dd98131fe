package kinarow.cli.survey;

import java.util.List;
import kinarow.Finding;

/** Reachable boards by number of stones and outcome. */
public final class Counts {
    /** The findings of reachable boards. */
    public static final List<Finding> OUTCOMES =
            Finding.all().stream().filter(Finding::reachable).toList();

    /** For each finding, its place among the outcomes, or -1. */
    private static final int[] OUTCOME =
            Finding.all().stream().mapToInt(OUTCOMES::indexOf).toArray();

    private final long[][] reachable;
    private long undecided;
    private long checked;

    Counts(int maxStones) {
        reachable = new long[maxStones + 1][OUTCOMES.size()];
    }

    void add(int stones, Finding finding) {
        checked++;
        undecided += finding.undecided() ? 1 : 0;
        if (OUTCOME[finding.index()] >= 0) {
            reachable[stones][OUTCOME[finding.index()]]++;
        }
    }

    synchronized void add(Counts other) {
        checked += other.checked;
        undecided += other.undecided;
        for (int stones = 0; stones < reachable.length; stones++) {
            for (int outcome = 0; outcome < OUTCOMES.size(); outcome++) {
                reachable[stones][outcome] += other.reachable[stones][outcome];
            }
        }
    }

    public long[] withStones(int stones) {
        return reachable[stones].clone();
    }

    public long[] byOutcome() {
        long[] sums = new long[OUTCOMES.size()];
        for (long[] row : reachable) {
            for (int outcome = 0; outcome < sums.length; outcome++) {
                sums[outcome] += row[outcome];
            }
        }
        return sums;
    }

    public long undecided() {
        return undecided;
    }

    public long checked() {
        return checked;
    }
}
