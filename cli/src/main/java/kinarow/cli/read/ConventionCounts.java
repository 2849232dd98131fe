package kinarow.cli.read;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.Conventions.Empties;
import kinarow.cli.scan.BoardMasks;
import kinarow.text.MoveReader.Base;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** Counts how a file's records are written. Nothing that it concludes depends on their order. */
public final class ConventionCounts {
    private record Way(Size size, Symbols symbols, Reading.Form form) {
        static final Comparator<Way> ORDER = Comparator.comparing(way -> way.size + " " + way.symbols + " " + way.form);
    }

    /** For each way: its full boards, the others that have no O, and those that show every symbol. */
    private final Map<Way, long[]> counts = new TreeMap<>(Way.ORDER);

    private @Nullable Reading last;
    private long[] lastCounts = new long[3];
    private final Map<Base, long[]> bases = new EnumMap<>(Base.class);

    boolean sawBlankLine;

    private final Set<Game> games = new HashSet<>();
    private @Nullable Game lastGame;

    void add(Base base) {
        bases.computeIfAbsent(base, key -> new long[1])[0]++;
    }

    @SuppressWarnings("ReferenceEquality") // A file's games nearly all come with the same object.
    void add(Game game) {
        if (game != lastGame) {
            games.add(game);
            lastGame = game;
        }
    }

    /** The games that the lists of moves were of, in words. */
    public List<String> games() {
        return games.stream().map(Game::toString).sorted().toList();
    }

    private long lists(Base base) {
        return bases.getOrDefault(base, new long[1])[0];
    }

    /** A stray 0 or top number is an illegal move, as long as ten times as many lists show the other base. */
    private Base base() {
        long zeros = lists(Base.ZERO);
        long ones = lists(Base.ONE);
        return zeros == ones || 10 * Math.min(zeros, ones) > Math.max(zeros, ones)
                ? Base.OPEN
                : zeros > ones ? Base.ZERO : Base.ONE;
    }

    /** The question to ask if move lists have numbers whose base neither the options nor the whole file settle. */
    public Optional<String> openBase(ReadOptions options) {
        if (conventions(options).base() != Base.OPEN || lists(Base.OPEN) + lists(Base.ZERO) + lists(Base.ONE) == 0) {
            return Optional.empty();
        }
        String noun = options.extras().move() < 0 ? "list" : "move";
        return Optional.of((lists(Base.ZERO) == 0
                        ? "no " + noun + " shows whether its numbers count from 0 or from 1"
                        : lists(Base.ZERO) + " " + noun + "s count from 0, and " + lists(Base.ONE) + " from 1")
                + Remedy.BASE);
    }

    void add(Reading reading, BoardMasks stones) {
        if (!isLast(reading)) {
            last = reading;
            lastCounts =
                    counts.computeIfAbsent(new Way(stones.size, reading.symbols(), reading.form()), way -> new long[3]);
        }
        int cells = stones.size.cells();
        int full = 0; // Counted without a branch, which would be unpredictable.
        int withO = 0;
        for (int board = 0; board < stones.count(); board++) {
            int os = stones.os(board);
            int open = Integer.signum(cells - stones.xs(board) - os);
            full += 1 - open;
            withO += open & Integer.signum(os);
        }
        lastCounts[0] += full;
        lastCounts[1] += stones.count() - full - withO;
        lastCounts[2] += withO;
    }

    @SuppressWarnings("ReferenceEquality") // A template gives the same object for record after record.
    private boolean isLast(Reading reading) {
        return reading == last;
    }

    public void add(ConventionCounts other) {
        sawBlankLine |= other.sawBlankLine;
        games.addAll(other.games);
        other.bases.forEach((base, more) -> bases.computeIfAbsent(base, key -> new long[1])[0] += more[0]);
        other.counts.forEach((way, more) ->
                counts.merge(way, more, (a, b) -> new long[] {a[0] + b[0], a[1] + b[1], a[2] + b[2]}));
    }

    /** How many boards have each size, the commonest first. */
    public Map<Size, Long> sizes() {
        return ranked(Way::size, 0);
    }

    /** The commonest symbols, among the boards that show most of them. */
    public Symbols symbols() {
        return IntStream.of(2, 1, 0)
                .boxed()
                .flatMap(count -> ranked(way -> way.symbols.toString(), count).keySet().stream())
                .findFirst()
                .map(Symbols::parse)
                .orElse(Symbols.parse("X,O,."));
    }

    /** Every symbol that any board has. */
    Set<String> everySymbol() {
        return Stream.concat(Stream.of(symbols()), counts.keySet().stream().map(Way::symbols))
                .flatMap(own -> Stream.of(own.x(), own.o(), own.empty()))
                .filter(symbol -> !symbol.isEmpty())
                .collect(Collectors.toSet());
    }

    public Reading.Form form() {
        return ranked(Way::form, 0).keySet().stream().findFirst().orElse(Reading.Form.ROWS);
    }

    public Conventions conventions(ReadOptions options) {
        GameChoice choice = options.choice();

        Size size =
                choice.size().or(() -> sizes().keySet().stream().findFirst()).orElse(null);
        return new Conventions(
                choice.sizesVary() ? null : size,
                empties().stream().findFirst().orElse(null),
                options.base() == Base.OPEN ? base() : options.base());
    }

    /** Whether records that were read by a layout's conventions would be read otherwise by the whole file's. */
    public boolean contradict(Layout layout) {
        ReadOptions options = layout.options();
        Conventions assumed = layout.conventions();
        Conventions found = conventions(options);
        boolean sizeDiffers = assumed.size() == null
                ? !options.choice().sizesVary() && sizes().size() > 1
                : !assumed.size().equals(found.size());
        boolean emptiesDiffer = assumed.empties() == null ? empties().size() > 1 : assumed.empties() != found.empties();
        return sizeDiffers
                || assumed.base() != found.base()
                || (layout.format().hasItemColumns() && emptiesDiffer)
                || (sawBlankLine && assumed.hasBlankBoards() != found.hasBlankBoards());
    }

    private Set<Empties> empties() {
        return ranked(way -> Empties.of(way.symbols), 1).keySet();
    }

    private <K> Map<K, Long> ranked(Function<Way, K> key, int count) {
        Map<K, Long> sums = new HashMap<>();
        counts.forEach((way, numbers) ->
                sums.merge(key.apply(way), Arrays.stream(numbers, count, 3).sum(), Long::sum));
        Map<K, Long> ranked = new LinkedHashMap<>();
        sums.entrySet().stream()
                .filter(sum -> sum.getValue() > 0)
                // Among equals the later name wins, which puts a symbol for empty cells before a blank.
                .sorted(Map.Entry.<K, Long>comparingByValue()
                        .thenComparing(sum -> String.valueOf(sum.getKey()))
                        .reversed())
                .forEach(sum -> ranked.put(sum.getKey(), sum.getValue()));
        return ranked;
    }
}
