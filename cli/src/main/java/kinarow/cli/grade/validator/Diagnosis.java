package kinarow.cli.grade.validator;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Fault.Kind;
import kinarow.wording.Prose;

/** Decides what a validator is told of its mistakes, and in which order. */
final class Diagnosis {
    private static final int MOST_LINES_NAMED = 6;

    /**
     * A fault, with what only a validator's has.
     *
     * @param causes the rules that its boards break, if they were accepted
     * @param blamed those that the solution is said to miss; none where it never sees a line of each board
     * @param shared what is worth saying that its boards all have; may be empty
     */
    record Item(Fault fault, List<Cause> causes, List<Cause> blamed, String shared) {
        Item(Fault fault) {
            this(fault, List.of(), List.of(), "");
        }
    }

    final int accepted;
    final int rejected;
    final int unanswered;

    /** Each mistake is in exactly one. The simplest causes come first. */
    final List<Item> all = new ArrayList<>();

    /** The unseen lines as one fault, and then the others that are not implied. */
    final List<Item> main = new ArrayList<>();

    /** Those whose boards also break a rule that an earlier fault shows to be missing. */
    final List<Item> implied = new ArrayList<>();

    /** What all the mistakes of a kind point to. */
    final List<String> questions = new ArrayList<>();

    /** The main faults, with each unseen line apart. */
    final List<String> names = new ArrayList<>();

    /** With a fault of the whole program, such as state that it keeps, its answers show nothing about the rules. */
    Diagnosis(Mistakes mistakes, Optional<Fault> ofWholeProgram) {
        accepted = count(mistakes.accepted.values());
        rejected = count(mistakes.rejected.values());
        unanswered = count(mistakes.errors.values());
        if (ofWholeProgram.isPresent()) {
            Fault fault = ofWholeProgram.get();
            addMain(new Item(new Fault(fault.kind(), fault.name(), mistakes(), fault.example(), List.of())));
            all.addAll(main);
            return;
        }
        Comparator<String> rarestFirst = Comparator.comparing(trait -> mistakes.frequency.getOrDefault(trait, 0));
        mistakes.errors.values().forEach(fault -> all.add(new Item(fault.withSharedBy(rarestFirst))));
        addAccepted(mistakes);
        addRejected(mistakes.rejected.values(), rarestFirst);
        chooseMain(mistakes.unseenLines);
    }

    int mistakes() {
        return accepted + rejected + unanswered;
    }

    private void addAccepted(Mistakes mistakes) {
        List<String> byAll = sharedBySeveral(mistakes.accepted.values());
        if (!byAll.isEmpty() && mistakes.unseenLines.isEmpty()) {
            String question = byAll.get(0).equals(BoardTraits.TWO_WINNERS)
                    ? "does the solution stop at the first line that it finds"
                    : "is that line checked";
            questions.add("Every wrongly accepted board has " + byAll.get(0) + ": " + question + "?");
        }
        List<Item> items = new ArrayList<>();
        mistakes.accepted.forEach((causes, fault) -> {
            if (!mistakes.notByUnseenLines.contains(causes)) {
                items.add(new Item(fault.named(neverSees(mistakes.unseenLines)), causes, List.of(), ""));
                return;
            }
            List<Cause> blamed = Cause.blamed(causes);
            String name = (blamed.size() == 1 ? "not enforced: " : "missed where they come together: ")
                    + Cause.listed(blamed);
            List<String> own = byAll.isEmpty() ? sharedBySeveral(List.of(fault)) : List.of();
            items.add(new Item(fault.named(name), causes, blamed, own.isEmpty() ? "" : own.get(0)));
        });
        items.sort(
                Comparator.<Item>comparingInt(item -> item.causes.size()).thenComparing(item -> -item.fault.count()));
        all.addAll(items);
    }

    /** Refused boards make one fault if they share anything, and else one for each outcome. */
    private void addRejected(Collection<Fault> faults, Comparator<String> order) {
        if (sharedBySeveral(faults).contains(BoardTraits.EMPTY_LINE)) {
            questions.add("Every refused board has an empty line: is it taken for a win?");
        }
        Optional<Fault> asOne = faults.stream()
                .reduce(Fault::and)
                .filter(fault -> !fault.shared().isEmpty());
        for (Fault fault : asOne.map(List::of).orElse(List.copyOf(faults))) {
            Fault sorted = fault.withSharedBy(order);
            all.add(new Item(sorted.named(fault.name() + ": " + sorted.shared().get(0))));
        }
    }

    private void chooseMain(List<String> unseenLines) {
        all.stream()
                .filter(Diagnosis::isByUnseenLines)
                .map(Item::fault)
                .reduce(Fault::and)
                .ifPresent(fault -> main.add(new Item(fault)));
        unseenLines.forEach(line -> names.add("never sees " + line));
        for (Item item : all.stream().filter(item -> !isByUnseenLines(item)).toList()) {
            if (main.stream().anyMatch(other -> !other.blamed.isEmpty() && item.causes.containsAll(other.blamed))) {
                implied.add(item);
            } else {
                addMain(item);
            }
        }
    }

    private void addMain(Item item) {
        main.add(item);
        names.add(item.fault.name());
    }

    private static boolean isByUnseenLines(Item item) {
        return item.fault.kind() == Kind.WRONGLY_ACCEPTED && item.blamed.isEmpty();
    }

    private static String neverSees(List<String> lines) {
        int more = lines.size() - MOST_LINES_NAMED;
        String some = String.join(
                more > 0 ? ", " : " or ", lines.stream().limit(MOST_LINES_NAMED).toList());
        return "never sees " + some + (more > 0 ? " or " + Prose.count(more, "more line") : "");
    }

    private static List<String> sharedBySeveral(Collection<Fault> faults) {
        return faults.stream()
                .reduce(Fault::and)
                .filter(fault -> fault.count() > 1)
                .map(Fault::shared)
                .orElse(List.of());
    }

    private static int count(Collection<Fault> faults) {
        return faults.stream().mapToInt(Fault::count).sum();
    }
}
