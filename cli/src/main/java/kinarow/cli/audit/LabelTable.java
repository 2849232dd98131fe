package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.internal.Outcome;
import kinarow.internal.Quote;

/** How often each label stands beside each true outcome. */
final class LabelTable {
    private static final int MOST_LABELS = 50;
    private static final int LONGEST_KEPT = 200;

    private final Map<String, Map<Outcome, Long>> counts = new LinkedHashMap<>();
    private long uncounted;

    /** A chunk's table takes every label, since only the whole audit knows which came first. */
    void add(String label, Outcome outcome) {
        counts.computeIfAbsent(
                        label.substring(0, Math.min(label.length(), LONGEST_KEPT)), key -> new EnumMap<>(Outcome.class))
                .merge(outcome, 1L, Long::sum);
    }

    void add(LabelTable other) {
        uncounted += other.uncounted;
        other.counts.forEach((label, row) -> row.forEach((outcome, count) -> {
            if (counts.size() < MOST_LABELS || counts.containsKey(label)) {
                counts.computeIfAbsent(label, key -> new EnumMap<>(Outcome.class))
                        .merge(outcome, count, Long::sum);
            } else {
                uncounted += count;
            }
        }));
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        int width = counts.keySet().stream()
                .mapToInt(label -> shown(label).length())
                .reduce(5, Math::max);
        if (!counts.isEmpty()) {
            lines.add(row("label", width, outcome -> outcome.words));
        }
        new TreeMap<>(counts)
                .forEach((label, row) -> lines.add(row(shown(label), width, outcome -> row.getOrDefault(outcome, 0L))));
        if (uncounted > 0) {
            lines.add("there are more than " + MOST_LABELS + " distinct labels; " + uncounted
                    + " records with further ones are not in the table");
        }
        return lines;
    }

    private static String shown(String label) {
        return label.isEmpty() ? "(blank)" : Quote.shortened(label, 30);
    }

    private static String row(String label, int width, Function<Outcome, Object> cell) {
        return Stream.of(Outcome.values())
                .map(outcome -> String.format(Locale.ROOT, " %10s", cell.apply(outcome)))
                .collect(Collectors.joining("", label + " ".repeat(width - label.length()), ""));
    }
}
