package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kinarow.Finding;
import kinarow.Replay;
import kinarow.Rule;
import kinarow.internal.Outcome;

/** How many boards and games got each answer. */
final class Tally {
    private final long[] findings = new long[Finding.all().size()];
    private final Map<Outcome, long[]> outcomes = new EnumMap<>(Outcome.class);
    private final Map<Replay.Foul, long[]> fouls = new EnumMap<>(Replay.Foul.class);
    final LabelTable labels = new LabelTable();
    final MoveTally moves = new MoveTally();

    /** By the noun of their kind. */
    private final Map<String, long[]> malformed = new HashMap<>();

    long mislabelled;
    long passWithOStarting;
    long skippedLines;

    void add(Finding finding) {
        findings[finding.index()]++;
    }

    void add(Outcome legalGame) {
        outcomes.computeIfAbsent(legalGame, key -> new long[1])[0]++;
    }

    void add(Replay.Foul illegalGame) {
        fouls.computeIfAbsent(illegalGame, key -> new long[1])[0]++;
    }

    void addMalformed(String noun) {
        malformed.computeIfAbsent(noun, key -> new long[1])[0]++;
    }

    void add(Tally other) {
        for (int i = 0; i < findings.length; i++) {
            findings[i] += other.findings[i];
        }
        other.outcomes.forEach((outcome, more) -> outcomes.computeIfAbsent(outcome, key -> new long[1])[0] += more[0]);
        other.fouls.forEach((foul, more) -> fouls.computeIfAbsent(foul, key -> new long[1])[0] += more[0]);
        labels.add(other.labels);
        moves.add(other.moves);
        other.malformed.forEach((noun, more) -> malformed.computeIfAbsent(noun, key -> new long[1])[0] += more[0]);
        mislabelled += other.mislabelled;
        passWithOStarting += other.passWithOStarting;
        skippedLines += other.skippedLines;
    }

    long count(Predicate<Finding> test) {
        long count = 0;
        for (int index = 0; index < findings.length; index++) {
            count += findings[index] > 0 && test.test(Finding.all().get(index)) ? findings[index] : 0;
        }
        return count;
    }

    long boards() {
        return count(finding -> true) + malformed("board");
    }

    long games() {
        return sum(outcomes) + sum(fouls) + malformed("game");
    }

    long total() {
        return boards() + games();
    }

    long malformed() {
        return sum(malformed);
    }

    private long malformed(String noun) {
        return malformed.getOrDefault(noun, new long[1])[0];
    }

    /** The records that are well-formed and wrong. */
    long wrong() {
        return count(Finding::unreachable) + sum(fouls) + mislabelled + moves.illegal + moves.blunders;
    }

    long undecided() {
        return count(Finding::undecided) + moves.undecided;
    }

    private static long sum(Map<?, long[]> counts) {
        return counts.values().stream().mapToLong(count -> count[0]).sum();
    }

    /** The counts by rule, by outcome and by kind of illegal move, under their headings. */
    List<String> details() {
        Map<String, Long> rules = new LinkedHashMap<>();
        Stream.of(Rule.values())
                .forEach(rule -> rules.put(
                        rule.code(), count(finding -> finding.brokenRules().contains(rule))));
        Map<String, Long> legal = new LinkedHashMap<>();
        outcomes.forEach((outcome, count) -> legal.put(outcome.words, count[0]));
        Map<String, Long> illegal = new LinkedHashMap<>();
        fouls.forEach((foul, count) ->
                illegal.put(foul.name().toLowerCase(Locale.ROOT).replace('_', '-'), count[0]));
        return Stream.of(
                        section("boards that break each rule:", rules),
                        section("legal games by outcome:", legal),
                        section("illegal games by their first illegal move:", illegal))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> section(String heading, Map<String, Long> counts) {
        List<String> lines = new ArrayList<>(List.of(heading));
        counts.forEach((name, count) -> {
            if (count > 0) {
                lines.add("  " + name + " ".repeat(17 - name.length()) + count);
            }
        });
        return lines.size() > 1 ? lines : List.of();
    }

    /** A line for each kind of record that there was, or else for the kind that was expected. Scripts depend on them. */
    List<String> summaries(String expected) {
        boolean hasGames = games() > 0 || expected.equals("game");
        return !hasGames
                ? List.of(boardSummary())
                : boards() > 0 ? List.of(boardSummary(), gameSummary()) : List.of(gameSummary());
    }

    private String boardSummary() {
        return boards() + " boards: " + count(Finding::reachable) + " reachable, " + count(Finding::unreachable)
                + " unreachable, " + count(Finding::undecided) + " undecided, " + malformed("board") + " malformed";
    }

    private String gameSummary() {
        return games() + " games: " + sum(outcomes) + " legal, " + sum(fouls) + " illegal, " + malformed("game")
                + " malformed";
    }
}
