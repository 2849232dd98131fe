package kinarow.cli.audit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.Player;
import kinarow.Value;
import kinarow.cli.io.Failure;
import kinarow.cli.records.Numbers;
import kinarow.report.Outcome;
import kinarow.wording.Quote;

/** What {@code --means} says that each label allows. No label has a meaning of its own. */
public final class Meanings {
    private static final String REACHABLE = "reachable";
    private static final String UNREACHABLE = "unreachable";
    private static final Pattern RANGE = Pattern.compile("([<>])(=?) *(-?\\d+(\\.\\d+)?)");

    private static final Pattern MEANING = Pattern.compile("=\\s*([a-z-]+)[,;\\s]");

    /** The words for each code that this audit knows. */
    private final Map<String, String> words = new LinkedHashMap<>();

    private final boolean areValues;
    private final Map<String, Set<String>> allowed = new HashMap<>();
    private final Map<String, Set<String>> loosely = new HashMap<>();

    /** With perfect play, labels are about values instead of outcomes. */
    public Meanings(List<String> options, boolean areValues) {
        this.areValues = areValues;
        if (areValues) {
            words.put("x", "X wins");
            words.put("o", "O wins");
            words.put("draw", "draw");
            words.put("mover", "the player to move wins");
            words.put("opponent", "the other player wins");
        } else {
            Stream.of(Outcome.values()).forEach(outcome -> words.put(outcome.code, outcome.words));
        }
        words.put(UNREACHABLE, UNREACHABLE);
        words.put(REACHABLE, REACHABLE);
        for (String option : options) {
            int equals = option.lastIndexOf('=');
            String outcomes =
                    option.substring(equals + 1).toLowerCase(Locale.ROOT).strip();
            List<String> codes =
                    List.of(outcomes.replace("ongoing", "x-to-move,o-to-move").split("\\s*,\\s*", -1));
            if (equals < 0 || !words.keySet().containsAll(codes)) {
                throw new Failure("--means is LABEL=OUTCOME,... with " + String.join(", ", words.keySet())
                        + (areValues ? " under --solve" : " or ongoing") + ", not " + Quote.of(option));
            }
            String label = option.substring(0, equals).strip();
            if (hasMeaning(label)) {
                throw new Failure(
                        "each label needs its own --means, as in --means 0=draw --means 1=x, not " + Quote.of(option));
            }
            allowed.computeIfAbsent(label, key -> new LinkedHashSet<>()).addAll(codes);
        }
        allowed.forEach((label, codes) ->
                loosely.merge(loose(label), codes, (one, other) -> one.equals(other) ? one : Set.of()));
    }

    /** A label may have an equals sign, as {@code >=1} does, but not one with an outcome behind it. */
    private boolean hasMeaning(String label) {
        return MEANING.matcher(label.toLowerCase(Locale.ROOT))
                .results()
                .map(found -> found.group(1))
                .anyMatch(code -> code.equals("ongoing") || words.containsKey(code));
    }

    boolean areGiven() {
        return !allowed.isEmpty();
    }

    /** The headings of the table of labels. */
    List<String> columns() {
        return words.keySet().stream()
                .filter(code -> !code.matches("mover|opponent|reachable"))
                .map(words::get)
                .toList();
    }

    /** A record that cannot occur has a wrong label only where some label is said to be about that. */
    LabelCheck check(String label, Ruling ruling, List<Turn> turns) {
        if (ruling instanceof Ruling.Malformed
                || turns.stream().anyMatch(turn -> turn.value().equals(Optional.of(Value.UNDECIDED)))) {
            return new LabelCheck(label, List.of(), List.of(), false);
        }
        Set<String> meant = of(label);
        boolean isAsked = ruling.isBad() ? asksReachable() : areGiven();
        List<String> truths = new ArrayList<>();
        List<String> fitting = new ArrayList<>();
        List<List<String>> facts = ruling.isBad()
                ? List.of(List.of(UNREACHABLE))
                : turns.stream().map(Meanings::codes).toList();
        for (List<String> codes : facts) {
            String column = words.getOrDefault(codes.get(0), "");
            truths.add(column);
            if (!isAsked || !Collections.disjoint(meant, codes)) {
                fitting.add(column);
            }
        }
        return new LabelCheck(label, truths, fitting, ruling.isBad() && meant.contains(UNREACHABLE));
    }

    private boolean asksReachable() {
        return allowed.values().stream().anyMatch(codes -> codes.contains(REACHABLE) || codes.contains(UNREACHABLE));
    }

    /** The meanings that are true of a position. The first is its column. */
    private static List<String> codes(Turn turn) {
        Value value = turn.value().orElse(null);
        if (value == null || value == Value.DRAW) {
            return List.of(value == null ? Outcome.of(turn.play()).code : "draw", REACHABLE);
        }
        Player mover = turn.play().turn();
        return List.of(
                value.code().toLowerCase(Locale.ROOT), value == Value.winFor(mover) ? "mover" : "opponent", REACHABLE);
    }

    String explain(LabelCheck wrong) {
        Set<String> codes = of(wrong.label());
        return (wrong.truths().contains(UNREACHABLE) ? "it" : areValues ? "the value" : "the outcome") + " is "
                + String.join(" or ", new LinkedHashSet<>(wrong.truths())) + ", but the label "
                + Quote.of(wrong.label())
                + (codes.isEmpty()
                        ? " has no meaning given"
                        : codes.stream().map(words::get).collect(Collectors.joining(" or ", " means ", "")));
    }

    /**
     * Empty if the label has no meaning. A number with none of its own has that of each range, such as {@code >0}, that
     * it is in. Letter case, and 1.0 for 1, count only where they tell two labels apart.
     */
    private Set<String> of(String label) {
        Set<String> exact = allowed.get(label);
        Set<String> codes = new LinkedHashSet<>(exact != null ? exact : loosely.getOrDefault(loose(label), Set.of()));
        Optional<BigDecimal> number = Numbers.value(label);
        if (codes.isEmpty() && number.isPresent()) {
            allowed.forEach((range, more) -> {
                if (isIn(number.get(), RANGE.matcher(range))) {
                    codes.addAll(more);
                }
            });
        }
        return codes;
    }

    private static boolean isIn(BigDecimal number, Matcher range) {
        if (!range.matches()) {
            return false;
        }
        int side = number.compareTo(new BigDecimal(range.group(3)));
        return side == 0
                ? !range.group(2).isEmpty()
                : (side > 0) == range.group(1).equals(">");
    }

    private static String loose(String label) {
        return Numbers.shortest(label).toLowerCase(Locale.ROOT);
    }
}
