package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinarow.Finding;
import kinarow.Rule;

/** How many boards got each answer. */
final class Tally {
    private final long[] findings = new long[Finding.all().size()];
    long malformed;
    long passWithOStarting;
    long skippedLines;

    void add(Finding finding) {
        findings[finding.index()]++;
    }

    void add(Tally other) {
        for (int i = 0; i < findings.length; i++) {
            findings[i] += other.findings[i];
        }
        malformed += other.malformed;
        skippedLines += other.skippedLines;
        passWithOStarting += other.passWithOStarting;
    }

    long count(Predicate<Finding> test) {
        long count = 0;
        for (Finding finding : Finding.all()) {
            count += findings[finding.index()] > 0 && test.test(finding) ? findings[finding.index()] : 0;
        }
        return count;
    }

    long total() {
        long total = malformed;
        for (long count : findings) {
            total += count;
        }
        return total;
    }

    List<String> byRule() {
        List<String> lines = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            long count = count(finding -> finding.brokenRules().contains(rule));
            if (count > 0) {
                lines.add("  " + rule.code() + " ".repeat(17 - rule.code().length()) + count);
            }
        }
        return lines;
    }

    /** Scripts depend on this line. */
    String summary() {
        return total() + " boards: " + count(Finding::reachable) + " reachable, " + count(Finding::unreachable)
                + " unreachable, " + count(Finding::undecided) + " undecided, " + malformed + " malformed";
    }
}
