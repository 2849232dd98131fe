package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import kinarow.Finding;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Rule;
import kinarow.Value;
import kinarow.cli.records.Boards;
import kinarow.internal.Outcome;
import kinarow.internal.Prose;

/** How many records got each answer. */
final class Tally {
    private final Checks checks;
    private final long[] findings = new long[Finding.all().size()];
    private final Map<Outcome, Long> outcomes = new EnumMap<>(Outcome.class);
    private final Map<Replay.Foul, Long> fouls = new EnumMap<>(Replay.Foul.class);
    private final Map<Value, Long> values = new EnumMap<>(Value.class);
    private final LabelTable labels = new LabelTable();
    private final Map<Player, Reviewed> reviewed = new EnumMap<>(Player.class);
    private long malformedBoards;
    private long malformedGames;
    private long passWithOStarting;
    private long valueDependsOnTurn;
    private long faultDependsOnTurn;
    private long withoutAction;
    private long illegalActions;
    private long blunders;
    private long inaccuracies;
    private long mislabelled;
    private long undecidedSearches;

    long records;
    long faulty;
    long undecided;

    Tally(Checks checks) {
        this.checks = checks;
    }

    void add(Result result, boolean isGame) {
        records++;
        faulty += result.isFaulty() ? 1 : 0;
        undecided += result.isUndecided() && !result.isFaulty() ? 1 : 0;
        if (result.ruling() instanceof Ruling.OnBoard board) {
            findings[board.finding().index()]++;
            passWithOStarting += board.passesWithOStarting() ? 1 : 0;
        } else if (result.ruling() instanceof Ruling.OnGame game
                && game.outcome().isPresent()) {
            outcomes.merge(game.outcome().get(), 1L, Long::sum);
        } else if (result.ruling() instanceof Ruling.OnGame game && game.replay() instanceof Replay.Illegal illegal) {
            fouls.merge(illegal.foul(), 1L, Long::sum);
        } else if (isGame) {
            malformedGames++;
        } else {
            malformedBoards++;
        }
        result.label().ifPresent(labels::add);
        mislabelled += result.isMislabelled() ? 1 : 0;
        if (!result.turns().isEmpty()) {
            addTurns(result);
        }
    }

    private void addTurns(Result result) {
        List<Value> possible = result.turns().stream()
                .flatMap(turn -> turn.value().stream())
                .distinct()
                .toList();
        if (possible.size() == 1) {
            values.merge(possible.get(0), 1L, Long::sum);
        }
        valueDependsOnTurn += possible.size() > 1 ? 1 : 0;
        faultDependsOnTurn += result.dependsOnTurn() ? 1 : 0;
        withoutAction += checks.hasMove() && result.action().isEmpty() ? 1 : 0;
        illegalActions += result.holds(Turn::isIllegal) ? 1 : 0;
        blunders += result.holds(Turn::isBlunder) ? 1 : 0;
        inaccuracies += result.isInaccuracy() ? 1 : 0;
        undecidedSearches += result.isUndecided() ? 1 : 0;
        result.review().forEach(move -> reviewed.merge(move.player(), new Reviewed(move), Reviewed::plus));
    }

    /** Adds boards that were only counted, by the index of their finding. */
    void add(long[] more, long morePassWithOStarting) {
        for (Finding finding : Finding.all()) {
            long count = more[finding.index()];
            findings[finding.index()] += count;
            records += count;
            faulty += finding.unreachable() ? count : 0;
            undecided += finding.undecided() ? count : 0;
        }
        passWithOStarting += morePassWithOStarting;
    }

    long malformed() {
        return malformedBoards + malformedGames;
    }

    private long count(Predicate<Finding> test) {
        return Finding.all().stream()
                .filter(test)
                .mapToLong(finding -> findings[finding.index()])
                .sum();
    }

    private static long sum(Map<?, Long> counts) {
        return counts.values().stream().mapToLong(count -> count).sum();
    }

    /** The counts by rule, by outcome and by kind of illegal move, under their headings. */
    List<String> details() {
        Map<Rule, Long> rules = new EnumMap<>(Rule.class);
        for (Rule rule : Rule.values()) {
            rules.put(rule, count(finding -> finding.brokenRules().contains(rule)));
        }
        rules.values().removeIf(count -> count == 0);
        List<String> lines = section("boards that break each rule:", rules, Rule::code);
        lines.addAll(section("legal games by outcome:", outcomes, outcome -> outcome.words));
        Function<Replay.Foul, String> code =
                foul -> foul.name().toLowerCase(Locale.ROOT).replace('_', '-');
        lines.addAll(section("illegal games by their first illegal move:", fouls, code));
        return lines;
    }

    private static <T> List<String> section(String heading, Map<T, Long> counts, Function<T, String> name) {
        List<String> lines = new ArrayList<>(counts.isEmpty() ? List.of() : List.of(heading));
        counts.forEach((key, count) -> lines.add("  %-17s%s".formatted(name.apply(key), count)));
        return lines;
    }

    /** The counts that the JSON does not show at a glance. */
    List<String> notes() {
        List<String> lines = new ArrayList<>();
        addIf(
                lines,
                passWithOStarting > 0,
                passWithOStarting
                        + " of the unreachable boards would pass with O starting (--first o or --first either)");
        addIf(
                lines,
                checks.solves(),
                "with perfect play: " + Prose.count(values.getOrDefault(Value.X_WINS, 0L), "X win") + ", "
                        + Prose.count(values.getOrDefault(Value.O_WINS, 0L), "O win") + ", "
                        + Prose.count(values.getOrDefault(Value.DRAW, 0L), "draw") + ", "
                        + values.getOrDefault(Value.UNDECIDED, 0L) + " undecided"
                        + (valueDependsOnTurn > 0 ? ", " + valueDependsOnTurn + " depending on who is to move" : ""));
        addIf(lines, withoutAction > 0, Prose.count(withoutAction, "board") + " with no action");
        addIf(lines, checks.hasMove(), Prose.count(illegalActions, "illegal action"));
        addIf(
                lines,
                checks.hasMove() && checks.solves(),
                Prose.count(blunders, "blunder") + ", " + Prose.count(inaccuracies, "inaccuracy"));
        reviewed.forEach((player, counts) -> lines.add(player + ": " + counts));
        addIf(
                lines,
                undecidedSearches > 0,
                Prose.count(undecidedSearches, "record") + " undecided; a larger --max-steps may decide more");
        lines.addAll(labels.lines(checks.meanings().columns()));
        addIf(lines, checks.meanings().areGiven(), mislabelled + " mislabelled");
        addIf(
                lines,
                faultDependsOnTurn > 0,
                Prose.count(faultDependsOnTurn, "record")
                        + " not counted as faulty: that depends on who is to move, which the board does not show");
        return lines;
    }

    /** A line for each kind of record that there was, or else for the kind that was expected. Scripts read them, so their nouns stay plural. */
    List<String> summaries() {
        long boards = count(finding -> true) + malformedBoards;
        long games = records - boards;
        boolean hasGames = games > 0 || !(checks.read().kind() instanceof Boards);
        List<String> lines = new ArrayList<>();
        addIf(
                lines,
                boards > 0 || !hasGames,
                boards + " boards: " + count(Finding::reachable) + " reachable, "
                        + count(Finding::unreachable)
                        + " unreachable, " + count(Finding::undecided) + " undecided, " + malformedBoards
                        + " malformed");
        addIf(
                lines,
                hasGames,
                games + " games: " + sum(outcomes) + " legal, " + sum(fouls) + " illegal, " + malformedGames
                        + " malformed");
        return lines;
    }

    private static void addIf(List<String> lines, boolean isWanted, String line) {
        if (isWanted) {
            lines.add(line);
        }
    }
}
