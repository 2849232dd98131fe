package kinarow.cli.audit;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;
import kinarow.internal.Outcome;
import kinarow.internal.Quote;

/** What {@code --means} says that each label allows. No label has a meaning of its own. */
public final class Meanings {
    private static final Map<String, String> VALUES = Map.of(
            "x",
            "X wins",
            "o",
            "O wins",
            "draw",
            "draw",
            "mover",
            "the player to move wins",
            "opponent",
            "the other player wins");
    private static final Map<String, String> OUTCOMES =
            Stream.of(Outcome.values()).collect(Collectors.toMap(outcome -> outcome.code, outcome -> outcome.words));

    /** The words for each code. */
    private final Map<String, String> known;

    private final Map<String, Set<String>> allowed = new HashMap<>();
    private final Map<String, Set<String>> loosely = new HashMap<>();

    /** With perfect play, labels are about values instead of outcomes. */
    public Meanings(List<String> options, boolean areValues) {
        known = areValues ? VALUES : OUTCOMES;
        for (String option : options) {
            int equals = option.lastIndexOf('=');
            for (String word :
                    option.substring(equals + 1).toLowerCase(Locale.ROOT).split(",", -1)) {
                List<String> codes =
                        word.strip().equals("ongoing") ? List.of("x-to-move", "o-to-move") : List.of(word.strip());
                if (equals < 0 || !known.keySet().containsAll(codes)) {
                    throw new Failure("--means is LABEL=OUTCOME,... with "
                            + (areValues
                                    ? "x, o, draw, mover or opponent under --solve"
                                    : "x, o, draw, x-to-move, o-to-move or ongoing")
                            + ", not " + Quote.of(option));
                }
                allowed.computeIfAbsent(option.substring(0, equals).strip(), key -> new LinkedHashSet<>())
                        .addAll(codes);
            }
        }
        allowed.forEach((label, codes) -> loosely.merge(loose(label), codes, (one, other) -> Set.of()));
    }

    boolean areGiven() {
        return !allowed.isEmpty();
    }

    boolean allow(String label, Truth truth) {
        return !Collections.disjoint(of(label), truth.codes());
    }

    String describe(String label) {
        return of(label).isEmpty()
                ? "has no meaning given"
                : of(label).stream().map(known::get).collect(Collectors.joining(" or ", "means ", ""));
    }

    /** Empty if the label has no meaning. Letter case, and 1.0 for 1, count only where they tell two labels apart. */
    private Set<String> of(String label) {
        Set<String> exact = allowed.get(label);
        return exact != null ? exact : loosely.getOrDefault(loose(label), Set.of());
    }

    private static String loose(String label) {
        return (label.endsWith(".0") ? label.substring(0, label.length() - 2) : label).toLowerCase(Locale.ROOT);
    }
}
