package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import kinarow.Finding;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Rule;
import kinarow.Value;
import kinarow.report.Outcome;
import kinarow.wording.Prose;

/** The totals at the end of a report. */
record TallyText(Tally tally, Checks checks) {
    /** The counts by rule, by outcome and by kind of illegal move, under their headings. */
    List<String> details() {
        List<String> lines = new ArrayList<>();
        lines.addAll(section("boards that break each rule:", Rule.values(), Rule::code, this::breaking));
        lines.addAll(section("legal games by outcome:", Outcome.values(), each -> each.words, tally.outcomes::of));
        lines.addAll(section(
                "illegal games by their first illegal move:", Replay.Foul.values(), TallyText::code, tally.fouls::of));
        return lines;
    }

    private long breaking(Rule rule) {
        return tally.boards(finding -> finding.brokenRules().contains(rule));
    }

    private static String code(Replay.Foul foul) {
        return foul.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T> List<String> section(
            String heading, T[] keys, Function<T, String> name, ToLongFunction<T> count) {
        List<String> lines = new ArrayList<>();
        for (T key : keys) {
            if (count.applyAsLong(key) > 0) {
                String words = name.apply(key);
                lines.add("  " + words + " ".repeat(17 - words.length()) + count.applyAsLong(key));
            }
        }
        if (!lines.isEmpty()) {
            lines.add(0, heading);
        }
        return lines;
    }

    /** The counts that the JSON does not show at a glance. */
    List<String> notes() {
        List<String> lines = new ArrayList<>();
        if (tally.of(Mark.PASSES_WITH_O_STARTING) > 0) {
            lines.add(tally.of(Mark.PASSES_WITH_O_STARTING)
                    + " of the unreachable boards would pass with O starting (--first o or --first either)");
        }
        if (checks.solves()) {
            lines.add("with perfect play: " + values());
        }
        if (checks.hasMove()) {
            addIfAny(lines, Mark.WITHOUT_ACTION, "board", "with no action");
            lines.add(Prose.count(tally.of(Mark.ILLEGAL_ACTION), "illegal action"));
        }
        if (checks.hasMove() && checks.solves()) {
            lines.add(faults(tally.of(Mark.BLUNDER), tally.of(Mark.INACCURACY)));
        }
        for (Player player : Player.values()) {
            if (tally.moves.of(player) > 0) {
                lines.add(player + ": " + Prose.count(tally.moves.of(player), "move") + ", "
                        + faults(tally.blunders.of(player), tally.inaccuracies.of(player)));
            }
        }
        addIfAny(lines, Mark.SEARCH_RAN_OUT, "record", "undecided; a larger --max-steps may decide more");
        lines.addAll(tally.labels.lines(checks.meanings().columns()));
        if (checks.meanings().areGiven()) {
            lines.add(tally.of(Mark.MISLABELLED) + " mislabelled");
        }
        String spared = "not counted as faulty: that depends on who is to move, which the board does not show";
        addIfAny(lines, Mark.FAULT_DEPENDS_ON_TURN, "record", spared);
        return lines;
    }

    private void addIfAny(List<String> lines, Mark mark, String noun, String rest) {
        if (tally.of(mark) > 0) {
            lines.add(Prose.count(tally.of(mark), noun) + " " + rest);
        }
    }

    private String values() {
        Counter<Value> values = tally.values;
        long depending = tally.of(Mark.VALUE_DEPENDS_ON_TURN);
        return Prose.count(values.of(Value.X_WINS), "X win") + ", " + Prose.count(values.of(Value.O_WINS), "O win")
                + ", " + Prose.count(values.of(Value.DRAW), "draw") + ", " + values.of(Value.UNDECIDED) + " undecided"
                + (depending > 0 ? ", " + depending + " depending on who is to move" : "");
    }

    private static String faults(long blunders, long inaccuracies) {
        return Prose.count(blunders, "blunder") + ", " + Prose.count(inaccuracies, "inaccuracy");
    }

    /**
     * A line for each kind of record that there was, or else for the kind that was expected. Scripts read them, so
     * their nouns stay plural.
     */
    List<String> summaries() {
        long games = tally.games;
        long boards = tally.records - games;
        boolean hasGames = games > 0 || checks.read().kind().isGame();
        List<String> lines = new ArrayList<>();
        if (boards > 0 || !hasGames) {
            lines.add(boards + " boards: " + tally.boards(Finding::reachable) + " reachable, "
                    + tally.boards(Finding::unreachable) + " unreachable, " + tally.boards(Finding::undecided)
                    + " undecided, " + (boards - tally.boards(any -> true)) + " malformed");
        }
        if (hasGames) {
            long legal = tally.outcomes.total();
            long illegal = tally.fouls.total();
            lines.add(games + " games: " + legal + " legal, " + illegal + " illegal, " + (games - legal - illegal)
                    + " malformed");
        }
        return lines;
    }
}
