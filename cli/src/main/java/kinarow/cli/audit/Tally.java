package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kinarow.Finding;
import kinarow.JudgedMove;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Rule;
import kinarow.Value;
import kinarow.cli.canonical.LineScreener;
import kinarow.cli.records.Boards;
import kinarow.internal.Outcome;
import kinarow.internal.Prose;

/** How many records got each answer. */
final class Tally {
    private final Checks checks;

    /** By {@link Finding}, {@link Outcome}, {@link Replay.Foul}, {@link Value} or {@link Mark}; and reviewed moves by player. */
    private final Map<Object, Long> counts = new HashMap<>();

    private final LabelTable labels = new LabelTable();
    private long games;
    long records;

    /** The records that were not malformed. */
    long read;

    Tally(Checks checks) {
        this.checks = checks;
    }

    void add(Result result, boolean isGame) {
        records++;
        games += isGame ? 1 : 0;
        read += result.ruling() instanceof Ruling.Malformed ? 0 : 1;
        if (result.ruling() instanceof Ruling.OnBoard board) {
            add(board.finding(), 1);
        } else if (result.ruling() instanceof Ruling.OnGame game) {
            add(game.outcome().isPresent() ? game.outcome().get() : ((Replay.Illegal) game.replay()).foul(), 1);
        }
        result.marks().forEach(mark -> add(mark, 1));
        result.label().ifPresent(labels::add);
        if (result.holds(turn -> turn.value().isPresent()) && !result.is(Mark.VALUE_DEPENDS_ON_TURN)) {
            add(result.firstTurn().value().orElseThrow(), 1);
        }
        for (JudgedMove move : result.review()) {
            add(move.player(), 1);
            add(List.of(move.player(), Mark.BLUNDER), move.isBlunder() ? 1 : 0);
            add(List.of(move.player(), Mark.INACCURACY), move.isInaccuracy() ? 1 : 0);
        }
    }

    /** Adds boards that were only counted. */
    void add(LineScreener.Counts more) {
        for (Finding finding : Finding.all()) {
            long count = more.findings()[finding.index()];
            if (count > 0) {
                records += count;
                read += count;
                add(finding, count);
                add(finding.undecided() ? Mark.UNDECIDED : Mark.FAULTY, finding.reachable() ? 0 : count);
            }
        }
        add(Mark.PASSES_WITH_O_STARTING, more.passWithOStarting());
    }

    private void add(Object key, long count) {
        counts.merge(key, count, Long::sum);
    }

    long of(Object key) {
        return counts.getOrDefault(key, 0L);
    }

    private long boards(Predicate<Finding> test) {
        return Finding.all().stream().filter(test).mapToLong(this::of).sum();
    }

    /** The counts by rule, by outcome and by kind of illegal move, under their headings. */
    List<String> details() {
        List<String> lines = section("boards that break each rule:", Rule.values(), Rule::code);
        lines.addAll(section("legal games by outcome:", Outcome.values(), outcome -> outcome.words));
        Function<Replay.Foul, String> code =
                foul -> foul.name().toLowerCase(Locale.ROOT).replace('_', '-');
        lines.addAll(section("illegal games by their first illegal move:", Replay.Foul.values(), code));
        return lines;
    }

    private <T> List<String> section(String heading, T[] keys, Function<T, String> name) {
        List<String> lines = new ArrayList<>();
        for (T key : keys) {
            long count = key instanceof Rule
                    ? boards(finding -> finding.brokenRules().contains(key))
                    : of(key);
            addIf(lines, count > 0 && lines.isEmpty(), heading);
            addIf(lines, count > 0, "  %-17s%s".formatted(name.apply(key), count));
        }
        return lines;
    }

    /** The counts that the JSON does not show at a glance. */
    List<String> notes() {
        List<String> lines = new ArrayList<>();
        String otherStarter = " of the unreachable boards would pass with O starting (--first o or --first either)";
        addIf(lines, of(Mark.PASSES_WITH_O_STARTING) > 0, of(Mark.PASSES_WITH_O_STARTING) + otherStarter);
        addIf(lines, checks.solves(), "with perfect play: " + values());
        boolean lacksActions = checks.hasMove() && of(Mark.WITHOUT_ACTION) > 0;
        addIf(lines, lacksActions, count(Mark.WITHOUT_ACTION, "board") + " with no action");
        addIf(lines, checks.hasMove(), count(Mark.ILLEGAL_ACTION, "illegal action"));
        addIf(lines, checks.hasMove() && checks.solves(), faults(Mark.BLUNDER, Mark.INACCURACY));
        for (Player player : Player.values()) {
            String faults = faults(List.of(player, Mark.BLUNDER), List.of(player, Mark.INACCURACY));
            addIf(lines, of(player) > 0, player + ": " + count(player, "move") + ", " + faults);
        }
        String ranOut = " undecided; a larger --max-steps may decide more";
        addIf(lines, of(Mark.SEARCH_RAN_OUT) > 0, count(Mark.SEARCH_RAN_OUT, "record") + ranOut);
        lines.addAll(labels.lines(checks.meanings().columns()));
        addIf(lines, checks.meanings().areGiven(), of(Mark.MISLABELLED) + " mislabelled");
        String spared = " not counted as faulty: that depends on who is to move, which the board does not show";
        addIf(lines, of(Mark.FAULT_DEPENDS_ON_TURN) > 0, count(Mark.FAULT_DEPENDS_ON_TURN, "record") + spared);
        return lines;
    }

    private String values() {
        return count(Value.X_WINS, "X win") + ", " + count(Value.O_WINS, "O win") + ", " + count(Value.DRAW, "draw")
                + ", " + of(Value.UNDECIDED) + " undecided"
                + (of(Mark.VALUE_DEPENDS_ON_TURN) > 0
                        ? ", " + of(Mark.VALUE_DEPENDS_ON_TURN) + " depending on who is to move"
                        : "");
    }

    private String faults(Object blunders, Object inaccuracies) {
        return count(blunders, "blunder") + ", " + count(inaccuracies, "inaccuracy");
    }

    private String count(Object key, String noun) {
        return Prose.count(of(key), noun);
    }

    /** A line for each kind of record that there was, or else for the kind that was expected. Scripts read them, so their nouns stay plural. */
    List<String> summaries() {
        long boards = records - games;
        long legal = Stream.of(Outcome.values()).mapToLong(this::of).sum();
        long illegal = Stream.of(Replay.Foul.values()).mapToLong(this::of).sum();
        boolean hasGames = games > 0 || !(checks.read().kind() instanceof Boards);
        String ofBoards = boards + " boards: " + boards(Finding::reachable) + " reachable, "
                + boards(Finding::unreachable) + " unreachable, " + boards(Finding::undecided) + " undecided, "
                + (boards - boards(any -> true)) + " malformed";
        String ofGames = games + " games: " + legal + " legal, " + illegal + " illegal, " + (games - legal - illegal)
                + " malformed";
        return !hasGames ? List.of(ofBoards) : boards > 0 ? List.of(ofBoards, ofGames) : List.of(ofGames);
    }

    private static void addIf(List<String> lines, boolean isWanted, String line) {
        if (isWanted) {
            lines.add(line);
        }
    }
}
