package kinarow.cli.grade.validator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Rule;
import kinarow.Screener;
import kinarow.Verdict;
import kinarow.cli.grade.AlwaysWrong;
import kinarow.cli.grade.AlwaysWrong.Case;
import kinarow.cli.grade.AlwaysWrong.Trait;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Fault.Example;
import kinarow.cli.grade.Fault.Kind;
import kinarow.cli.grade.WinningLine;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;

/** Holds a validator's replies against the referee, and groups the wrong ones. */
final class Mistakes {
    private static final int MOST_KINDS_OF_ERROR = 8;

    /** Fewer boards could all be accepted for another reason. */
    private static final int FEWEST_TESTS_OF_LINE = 3;

    private static final Set<Rule> ABOUT_LINES = Set.of(Rule.BOTH_WON, Rule.MOVED_AFTER_WIN, Rule.NO_FINAL_MOVE);

    final Map<List<Cause>, Fault> accepted = new LinkedHashMap<>();

    /** By their first trait. */
    final Map<String, Fault> rejected = new LinkedHashMap<>();

    /** By their {@link Answer#gist}. */
    final Map<String, Fault> errors = new LinkedHashMap<>();

    /** How many of the reachable boards have each trait. The rarer, the more it tells. */
    final Map<String, Integer> frequency = new HashMap<>();

    /** Such as {@code the diagonal c3 b2 a1}. */
    final List<String> unseenLines;

    /** The keys of {@link #accepted} with a board that no unseen line accounts for. */
    final Set<List<Cause>> notByUnseenLines = new HashSet<>();

    private final Game game;
    private final BoardTraits traits;
    private final Set<WinningLine> unseen = new HashSet<>();
    private int last = -1;

    Mistakes(Game game, List<Board> boards, List<Reply> replies) {
        this.game = game;
        traits = new BoardTraits(game);
        Screener screener = new Screener(game);
        Map<String, List<WinningLine>> byLine =
                new AlwaysWrong<>(testsOfLines(boards, replies, screener), FEWEST_TESTS_OF_LINE).mistakesByFault;
        unseenLines = byLine.keySet().stream().sorted().toList();
        byLine.values().forEach(unseen::addAll);
        for (int at = 0; at < replies.size(); at++) {
            Board board = boards.get(at);
            Reply reply = replies.get(at);
            Finding finding = screener.screen(board);
            if (finding.undecided()) {
                throw new Failure(board + " is undecided, so answers cannot be graded; raise --max-steps");
            } else if (finding.reachable()) {
                traits.all(board, finding).forEach(trait -> frequency.merge(trait, 1, Integer::sum));
            }
            if (!Answer.isGiven(reply) || Answer.accepts(reply) != finding.reachable()) {
                add(board, finding, reply);
                last = at;
            }
        }
    }

    /** The place of the last wrong board, or -1. */
    int last() {
        return last;
    }

    /**
     * The test of a line is the boards that have only it, and whose only fault is that play went on after it. A
     * solution that passes the test of none of a player's lines does not miss lines: it lacks the rule.
     */
    private List<Case<WinningLine>> testsOfLines(List<Board> boards, List<Reply> replies, Screener screener) {
        List<Case<WinningLine>> tests = new ArrayList<>();
        Map<WinningLine, Boolean> isPassed = new HashMap<>();
        for (int at = 0; at < replies.size(); at++) {
            boolean isTest = Answer.isGiven(replies.get(at))
                    && screener.screen(boards.get(at)).brokenRules().equals(List.of(Rule.MOVED_AFTER_WIN));
            List<WinningLine> lines = isTest ? WinningLine.on(game, boards.get(at)) : List.of();
            if (lines.size() == 1) {
                WinningLine line = lines.get(0);
                boolean isMistake = Answer.accepts(replies.get(at));
                List<Trait> names =
                        List.of(new Trait("the " + line.name()), new Trait(line.owner() + "'s " + line.name()));
                tests.add(new Case<>(line, List.of(names), isMistake));
                isPassed.merge(line, !isMistake, Boolean::logicalAnd);
            }
        }
        List<Player> withRule = isPassed.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(passed -> passed.getKey().owner())
                .distinct()
                .toList();
        tests.removeIf(
                test -> test.isMistake() && !withRule.contains(test.subject().owner()));
        return tests;
    }

    private void add(Board board, Finding finding, Reply reply) {
        Example example = new Example(board, Answer.conduct(reply), List.of());
        if (!Answer.isGiven(reply)) {
            String gist = Answer.gist(reply);
            String key = errors.size() < MOST_KINDS_OF_ERROR || errors.containsKey(gist) ? gist : "";
            errors.merge(
                    key,
                    Fault.of(Kind.ERROR, "no answer on some boards", example, traits.all(board, finding)),
                    Fault::and);
        } else if (finding.reachable()) {
            List<String> all = traits.all(board, finding);
            rejected.merge(all.get(0), Fault.of(Kind.WRONGLY_REJECTED, "legal but refused", example, all), Fault::and);
        } else if (game.check(board) instanceof Verdict.Unreachable unreachable) {
            List<Cause> causes = unreachable.violations().stream()
                    .map(violation -> Cause.of(board, violation))
                    .toList();
            accepted.merge(
                    causes, Fault.of(Kind.WRONGLY_ACCEPTED, "", example, traits.aboutWins(board, finding)), Fault::and);
            if (!ABOUT_LINES.containsAll(finding.brokenRules())
                    || WinningLine.on(game, board).stream().noneMatch(unseen::contains)) {
                notByUnseenLines.add(causes);
            }
        }
    }
}
