package kinarow.cli.survey;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Game;
import kinarow.Play;

/** A seeded sample of distinct unfinished positions from play, spread evenly over their number of stones. */
public final class OngoingSampler<T> {
    /** After so many failures in a row, a number of stones is taken to have no more positions. */
    private static final int MOST_FAILURES = 30;

    /** What the caller makes of a position. */
    public sealed interface Fit<T> {
        record Taken<T>(T value) implements Fit<T> {}

        record Unsuited<T>() implements Fit<T> {}

        /** Those with no more stones than this one will be no easier. */
        record TooHard<T>() implements Fit<T> {}
    }

    private final Game game;
    private final Random random;
    private final PositionSource source;
    private final boolean unique;
    private final Function<Play, Fit<T>> test;
    private final Set<String> seen = new HashSet<>();
    private final List<T> sample = new ArrayList<>();

    /** Each number of stones that is still drawn from, with its failures in a row. */
    private final TreeMap<Integer, Integer> failures = new TreeMap<>();

    private OngoingSampler(Game game, long seed, boolean unique, Function<Play, Fit<T>> test) {
        this.game = game;
        this.unique = unique;
        this.test = test;
        random = new Random(seed);
        source = Arrangements.areFew(game) ? new AllPositions(game, random) : new LevelGames(game, random);
    }

    /** Fewer come back if no more turn up. With {@code unique}, no two are mirror images or turns. */
    public static List<Play> sample(Game game, int count, long seed, boolean unique) {
        return new OngoingSampler<Play>(game, seed, unique, Fit.Taken::new).draw(count, stones -> true);
    }

    /** The same for the numbers of stones and the positions that suit the caller. The test runs on all cores. */
    public static <T> List<T> sample(
            Game game, int count, long seed, IntPredicate stones, Function<Play, Fit<T>> test) {
        return new OngoingSampler<>(game, seed, false, test).draw(count, stones);
    }

    private List<T> draw(int count, IntPredicate isWanted) {
        Sampler.requireCount(game, count);
        IntStream.range(0, source.stonesLimit()).filter(isWanted).forEach(stones -> failures.put(stones, 0));
        while (sample.size() < count && !failures.isEmpty()) {
            List<Play> plays = playTo(spread(count - sample.size()));
            List<Fit<T>> fits = plays.parallelStream().map(test).toList();
            for (int at = 0; at < plays.size(); at++) {
                enter(plays.get(at).board().stones(), fits.get(at));
            }
        }
        Collections.shuffle(sample, random);
        return sample;
    }

    /** Each number that is left, or so many at even distances among them. */
    private List<Integer> spread(int most) {
        List<Integer> left = new ArrayList<>(failures.keySet());
        int count = Math.min(most, left.size());
        double offset = random.nextDouble();
        return IntStream.range(0, count)
                .mapToObj(at -> left.get((int) ((at + offset) * left.size() / count)))
                .toList();
    }

    /** A new position for each number of stones, where one turns up. */
    private List<Play> playTo(List<Integer> numbers) {
        List<Play> plays = new ArrayList<>();
        for (int stones : numbers) {
            source.next(stones, play -> seen.add(identity(play.board())))
                    .ifPresentOrElse(plays::add, () -> fail(stones));
        }
        return plays;
    }

    private void enter(int stones, Fit<T> fit) {
        if (fit instanceof Fit.Taken<T> taken) {
            sample.add(taken.value());
            failures.replace(stones, 0);
        } else if (fit instanceof Fit.TooHard<T>) {
            failures.headMap(stones, true).clear();
        } else {
            fail(stones);
        }
    }

    private void fail(int stones) {
        failures.computeIfPresent(stones, (key, count) -> count < MOST_FAILURES ? count + 1 : null);
    }

    private String identity(Board board) {
        return unique ? Arrangements.symmetryClass(game, board) : board.cells();
    }
}
