package kinarow.cli.survey;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Rule;
import kinarow.Screener;
import kinarow.cli.io.Failure;
import kinarow.options.Advisor;

/** A seeded sample of distinct boards, spread as evenly as it can be over the outcomes and the rules. */
public final class Sampler {
    private static final long MOST_CELLS = 50_000_000;

    private final Game game;
    private final boolean unique;
    private final Map<String, List<Board>> kinds = new TreeMap<>();
    private final Set<String> taken = new HashSet<>();

    private Sampler(Game game, boolean unique) {
        this.game = game;
        this.unique = unique;
    }

    /** Fewer boards come back if no more turn up. With {@code unique}, no two are mirror images or turns. */
    public static List<Board> sample(Game game, int count, long seed, Predicate<Finding> wanted, boolean unique) {
        int cells = game.width() * game.height();
        requireCount(game, count);
        Random random = new Random(seed);
        // The search goes on after the sample is full, so that rare kinds get their share.
        long enough = Arrangements.areFew(game) ? Long.MAX_VALUE : 6L * count + 500_000 / cells;
        Iterator<Board> proposals = Arrangements.areFew(game)
                ? shuffled(new Arrangements(game), random)
                : Stream.generate(new BoardProposer(game, random)::next)
                        .limit(30 * enough)
                        .iterator();
        Sampler sampler = new Sampler(game, unique);
        Screener screener = new Screener(Advisor.withSmallBudget(game));
        for (long tried = 0; proposals.hasNext() && (tried < enough || sampler.taken.size() < count); tried++) {
            Board board = proposals.next();
            Finding finding = screener.screen(board);
            if (!finding.undecided() && wanted.test(finding)) {
                sampler.offer(board, kind(finding), count);
            }
        }
        List<Board> sample = new ArrayList<>();
        sampler.kinds.values().forEach(sample::addAll);
        Collections.shuffle(sample, random);
        return sample;
    }

    public static void requireCount(Game game, int count) {
        long most = Math.min(1_000_000, MOST_CELLS / game.size().cells());
        if (count < 1 || count > most) {
            throw new Failure("--sample runs from 1 to " + most + " for a board of this size");
        }
    }

    private static Iterator<Board> shuffled(List<Board> boards, Random random) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, boards.size()).boxed().toList());
        Collections.shuffle(order, random);
        return order.stream().map(boards::get).iterator();
    }

    /** A board that breaks one rule alone tests that rule best. With a fixed starter, both-won never does. */
    private static String kind(Finding finding) {
        List<Rule> rules = finding.brokenRules();
        if (rules.contains(Rule.BOTH_WON) && !rules.contains(Rule.TURN_COUNT)) {
            return Rule.BOTH_WON.code();
        }
        return rules.size() > 1 ? "several rules" : finding.toString();
    }

    /** Once the sample is full, a board gets in only by taking the place of one of a commoner kind. */
    private void offer(Board board, String kind, int count) {
        List<Board> own = kinds.computeIfAbsent(kind, key -> new ArrayList<>());
        List<Board> commonest = Collections.max(kinds.values(), Comparator.comparingInt(List::size));
        if (taken.size() >= count && own.size() + 1 >= commonest.size()) {
            return;
        }
        boolean isNew = taken.add(identity(board));
        if (isNew) {
            own.add(board);
            if (taken.size() > count) {
                taken.remove(identity(commonest.remove(commonest.size() - 1)));
            }
        }
    }

    private String identity(Board board) {
        return unique ? Arrangements.symmetryClass(game, board) : board.cells();
    }
}
