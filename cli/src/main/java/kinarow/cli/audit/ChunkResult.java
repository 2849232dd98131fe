package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Verdict;
import kinarow.cli.read.ExtraFields;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import kinarow.text.VerdictJson;

/** What came of one chunk: its counts, what is to be printed, and the lines to leave out of a copy. */
final class ChunkResult {
    record LineRange(long first, long last) {}

    final Tally tally = new Tally();
    final List<String> faults = new ArrayList<>();
    final List<LineRange> dropped = new ArrayList<>();
    byte[] output = new byte[0];

    /** A line that holds more than one record, or 0. */
    long sharedLine;

    private final Plan plan;
    final VerdictJson json;
    private final int labelField;
    private final int faultsWanted;
    private long previousLine;

    ChunkResult(Plan plan, VerdictJson json, int faultsWanted) {
        this.plan = plan;
        this.json = json;
        labelField = plan.options().extras().place(ExtraFields.LABEL);
        this.faultsWanted = faultsWanted;
    }

    boolean wantsFault() {
        return faults.size() < faultsWanted;
    }

    void fault(long line, List<String> messages) {
        if (wantsFault()) {
            faults.add(messages.stream()
                    .map(message -> Quote.escaped(plan.file()) + ":" + line + ": " + message)
                    .collect(Collectors.joining("\n")));
        }
    }

    /** Adds to the record's JSON, if there is any. */
    void addField(String key, Object value) {
        if (plan.json()) {
            json.addField(key, value);
        }
    }

    void malformed(long first, long last, String reason) {
        tally.addMalformed(plan.options().kind().noun());
        if (plan.json()) {
            json.addMalformed(reason);
        }
        fault(first, List.of("malformed: " + reason));
        finish(first, last, true, List.of(), List.of());
    }

    /** Writes a verdict as JSON, or lists it if it is a fault. */
    void print(long line, Game game, Verdict verdict) {
        if (plan.json()) {
            json.add(game, verdict);
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            Stream<String> rules = unreachable.violations().stream()
                    .map(violation -> violation.rule().code() + ": " + violation.message());
            fault(line, Stream.concat(Words.misreading(verdict).stream(), rules).toList());
        } else if (verdict instanceof Verdict.Undecided) {
            fault(line, List.of("undecided: " + Words.headline(verdict)));
        }
    }

    /** What every record ends with: its label, its place, and whether a copy keeps it. Only a legal one has outcomes. */
    void finish(long first, long last, boolean isBad, List<String> extras, List<Truth> outcomes) {
        boolean mislabelled = false;
        if (labelField >= 0 && !extras.isEmpty()) {
            String label = extras.get(labelField).strip();
            mislabelled = !outcomes.isEmpty() && isMislabelled(first, label, outcomes);
            if (plan.json()) {
                json.addLabel(label, mislabelled);
            }
        }
        if (plan.json()) {
            json.addPlace(plan.file(), first);
        }
        filter(first, last, isBad || mislabelled);
    }

    private void filter(long first, long last, boolean drop) {
        if (plan.copy() != null) {
            sharedLine = first == previousLine ? first : sharedLine;
            previousLine = first;
            if (drop) {
                dropped.add(new LineRange(first, last));
            }
        }
    }

    /** Counts a legal record's label, and returns whether it is wrong. There are two truths where either player can have started. */
    private boolean isMislabelled(long line, String label, List<Truth> possible) {
        Meanings meanings = plan.checks().meanings();
        Truth truth = possible.stream()
                .filter(each -> meanings.allow(label, each))
                .findFirst()
                .orElse(possible.get(0));
        tally.labels.add(label, truth.words());
        if (!meanings.areGiven() || meanings.allow(label, truth)) {
            return false;
        }
        tally.mislabelled++;
        if (wantsFault()) {
            fault(
                    line,
                    List.of("mislabelled: the " + (plan.checks().solves() ? "value" : "outcome") + " is "
                            + truth.words() + ", but the label " + Quote.of(label) + " " + meanings.describe(label)));
        }
        return true;
    }
}
