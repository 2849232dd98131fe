package kinarow.cli.audit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.Player;
import kinarow.Value;
import kinarow.internal.Outcome;
import kinarow.internal.Words;

/**
 * What a label is held against: how a record stands, or how it ends with perfect play.
 *
 * @param words its column in the table of labels
 * @param codes the meanings that are true of it, as {@code --means} names them
 */
record Truth(String words, Set<String> codes) {
    static final List<String> VALUE_COLUMNS = List.of("X wins", "O wins", "draw");
    private static final Map<Outcome, Truth> OF_OUTCOMES = Stream.of(Outcome.values())
            .collect(Collectors.toMap(outcome -> outcome, outcome -> new Truth(outcome.words, Set.of(outcome.code))));

    static List<Truth> of(List<Outcome> outcomes) {
        return outcomes.isEmpty() ? List.of() : outcomes.stream().map(Truth::of).toList();
    }

    static Truth of(Outcome outcome) {
        return Objects.requireNonNull(OF_OUTCOMES.get(outcome));
    }

    /** For a value that is decided. */
    static Truth of(Value value, Player mover) {
        return value == Value.DRAW
                ? of(Outcome.DRAW)
                : new Truth(
                        Words.value(value),
                        Set.of(
                                value.code().toLowerCase(Locale.ROOT),
                                value == Value.winFor(mover) ? "mover" : "opponent"));
    }
}
