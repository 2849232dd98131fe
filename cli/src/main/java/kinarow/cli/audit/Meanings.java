package kinarow.cli.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;
import kinarow.internal.Outcome;
import kinarow.internal.Quote;

/** What {@code --means} says that each label allows. No label has a meaning of its own. */
public final class Meanings {
    private final Map<String, Set<Outcome>> allowed = new HashMap<>();
    private final Map<String, Set<Outcome>> loosely = new HashMap<>();

    private Meanings() {}

    public static Meanings parse(List<String> options) {
        Meanings meanings = new Meanings();
        for (String option : options) {
            int equals = option.lastIndexOf('=');
            for (String code :
                    option.substring(equals + 1).toLowerCase(Locale.ROOT).split(",", -1)) {
                List<Outcome> outcomes = Stream.of(Outcome.values())
                        .filter(outcome -> outcome.code.equals(code.strip())
                                || (code.strip().equals("ongoing") && outcome.code.endsWith("-to-move")))
                        .toList();
                if (equals < 0 || outcomes.isEmpty()) {
                    throw new Failure(
                            "--means is LABEL=OUTCOME,... with x, o, draw, x-to-move, o-to-move or ongoing, not "
                                    + Quote.of(option));
                }
                String label = option.substring(0, equals).strip();
                meanings.allowed.computeIfAbsent(label, key -> new TreeSet<>()).addAll(outcomes);
            }
        }
        meanings.allowed.forEach(
                (label, outcomes) -> meanings.loosely.merge(loose(label), outcomes, (one, other) -> Set.of()));
        return meanings;
    }

    boolean areGiven() {
        return !allowed.isEmpty();
    }

    /** Empty if the label has no meaning. Letter case, and 1.0 for 1, count only where they tell two labels apart. */
    Set<Outcome> of(String label) {
        Set<Outcome> exact = allowed.get(label);
        return exact != null ? exact : loosely.getOrDefault(loose(label), Set.of());
    }

    private static String loose(String label) {
        return (label.endsWith(".0") ? label.substring(0, label.length() - 2) : label).toLowerCase(Locale.ROOT);
    }
}
