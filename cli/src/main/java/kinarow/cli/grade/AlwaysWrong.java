package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Sorts a program's mistakes by the traits on which it is always wrong, such as the direction of the lines that it
 * misses. One right answer is enough to clear a trait.
 */
public final class AlwaysWrong<T> {
    /**
     * Something that a program may trip over.
     *
     * @param fault what to say of a program that does
     * @param detail tells apart traits that are reported alike
     */
    public record Trait(String fault, String detail) {
        public Trait(String fault) {
            this(fault, "");
        }
    }

    /**
     * One question.
     *
     * @param signs the traits of each thing that shows the right answer, the most telling first. To go wrong, a program
     *     must overlook them all.
     */
    public record Case<T>(T subject, List<List<Trait>> signs, boolean isMistake) {
        private List<Trait> traitsOfEverySign() {
            return signs.get(0).stream()
                    .filter(trait -> signs.stream().allMatch(sign -> sign.contains(trait)))
                    .toList();
        }

        private Case<T> without(Trait trait) {
            return new Case<>(
                    subject,
                    signs.stream().filter(sign -> !sign.contains(trait)).toList(),
                    isMistake);
        }
    }

    /** The mistakes that each fault accounts for, the commonest first. */
    public final Map<String, List<T>> mistakesByFault = new LinkedHashMap<>();

    private final List<Case<T>> left;

    /** Fewer mistakes than {@code fewest} could all have a trait by chance. */
    public AlwaysWrong(List<Case<T>> cases, int fewest) {
        left = new ArrayList<>(cases);
        for (Optional<Trait> trait = commonest(fewest); trait.isPresent(); trait = commonest(fewest)) {
            takeOut(trait.get());
        }
    }

    /** The mistakes that no such trait accounts for. */
    public List<T> otherMistakes() {
        return left.stream().filter(Case::isMistake).map(Case::subject).toList();
    }

    private Optional<Trait> commonest(int fewest) {
        Map<Trait, Integer> mistakes = new LinkedHashMap<>();
        Set<Trait> cleared = new HashSet<>();
        for (Case<T> each : left) {
            if (each.isMistake) {
                each.traitsOfEverySign().forEach(trait -> mistakes.merge(trait, 1, Integer::sum));
            } else {
                cleared.addAll(each.traitsOfEverySign());
            }
        }
        return mistakes.entrySet().stream()
                .filter(each -> each.getValue() >= fewest && !cleared.contains(each.getKey()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private void takeOut(Trait trait) {
        List<T> mistakes = mistakesByFault.computeIfAbsent(trait.fault, key -> new ArrayList<>());
        left.replaceAll(each -> each.without(trait));
        left.stream().filter(each -> each.signs.isEmpty()).forEach(each -> mistakes.add(each.subject));
        left.removeIf(each -> each.signs.isEmpty());
    }
}
