package kinarow.cli.survey;

import java.util.List;
import kinarow.Finding;
import kinarow.Player;
import kinarow.Status;

/** Reachable boards by number of stones and outcome. */
public final class Counts {
    public static final List<String> OUTCOMES = List.of("ongoing", "X won", "O won", "drawn");

    /** For each finding, its place among the outcomes, or -1. */
    private static final int[] OUTCOME =
            Finding.all().stream().mapToInt(Counts::outcome).toArray();

    private final long[][] reachable;
    private long undecided;
    private long checked;

    Counts(int maxStones) {
        reachable = new long[maxStones + 1][OUTCOMES.size()];
    }

    private static int outcome(Finding finding) {
        if (finding.winner().isPresent()) {
            return finding.winner().get() == Player.X ? 1 : 2;
        }
        return finding.status().map(status -> status == Status.DRAW ? 3 : 0).orElse(-1);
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
