package kinarow.options;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import kinarow.Board;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Screener;
import kinarow.notation.Assignments;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * Weighs what text cannot show: symbols, order, starter and game. It tries each candidate on some records, by reading
 * and judging them just as the user's next run would, and offers those that do best. The front ends word the offers.
 */
public final class Advisor {
    /** With fewer records, another reading may do better by chance. */
    public static final int FEWEST_RECORDS = 20;

    private static final int FEWEST_SAVED = 5;

    /** A record, as the test of whether it is legal under some options, and how often it occurs. */
    private record Sampled(Predicate<Options> isLegal, long count) {}

    private final Options given;
    private final List<Sampled> records = new ArrayList<>();
    private @Nullable Screener screener;
    private @Nullable Options screenedOptions;

    public Advisor(Options given) {
        this.given = given;
    }

    /** The game with a small budget. Trying two dozen readings must not cost two dozen hard searches. */
    public static Game withSmallBudget(Game game) {
        return game.size().cells() <= 42 ? game : game.withMaxSteps(Math.min(game.maxSteps(), 100_000));
    }

    /** Adds any record. A test that throws {@link IllegalArgumentException} has failed. */
    public Advisor add(Predicate<Options> isLegal) {
        records.add(new Sampled(isLegal, 1));
        return this;
    }

    public Advisor addBoard(Function<BoardReader, Reading> written, long count) {
        records.add(new Sampled(
                options -> isReachable(options, written.apply(options.boards()).board()), count));
        return this;
    }

    /** Adds a board that the user's own options have read. It is read again only for other symbols or another order. */
    public Advisor addBoard(Board written, Symbols symbols, Reading.Form form, long count) {
        records.add(new Sampled(options -> isReachable(options, asRead(written, symbols, form, options)), count));
        return this;
    }

    private Board asRead(Board written, Symbols symbols, Reading.Form form, Options options) {
        if (options.order() == given.order() && options.value(Setting.SYMBOLS).equals(given.value(Setting.SYMBOLS))) {
            return written;
        }
        List<List<String>> rows = given.cells(written, symbols);
        List<String> flat = rows.stream().flatMap(List::stream).toList();
        return options.boards()
                .read(form == Reading.Form.FLAT ? List.of(flat) : rows)
                .board();
    }

    public Advisor addMoves(Function<MoveReader, MoveReader.Moves> written) {
        return add(options -> written.apply(options.moves()).replay() instanceof Replay.Legal);
    }

    /** Records come in runs of one size under the same options, so the screener of the last is kept. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isReachable(Options options, Board written) {
        if (screener == null
                || options != screenedOptions
                || !screener.game().size().equals(written.size())) {
            screener = new Screener(withSmallBudget(options.choice().gameFor(written.size())));
            screenedOptions = options;
        }
        return screener.screen(options.trueColours(written)).reachable();
    }

    public long records() {
        return records.stream().mapToLong(Sampled::count).sum();
    }

    /** How many records are not legal under the user's own options. */
    public long failures() {
        return failures(given, Long.MAX_VALUE);
    }

    /** The standard games, other than one, in which every record is legal. None if the user has named a game. */
    public List<Offer> gamesBut(Game tried) {
        List<Map<Setting, String>> candidates = candidates(Setting.GAME, given.namesGame() ? List.of() : Options.GAMES);
        candidates.removeIf(candidate -> given.with(candidate).choice().game().equals(tried));
        return best(candidates, 0);
    }

    /** The starters that leave at most so many failures, the stricter first, if the user has named none. */
    private List<Offer> starters(long mostFailures) {
        List<Map<Setting, String>> candidates = candidates(Setting.RELATIVE, List.of(""));
        candidates.addAll(candidates(Setting.FIRST, List.of("o", "either")));
        List<Offer> offers = new ArrayList<>();
        for (int i = 0; i < candidates.size() && !given.has(Setting.FIRST) && !given.isRelative(); i++) {
            offers.addAll(best(List.of(candidates.get(i)), mostFailures));
        }
        return offers;
    }

    /**
     * The other orders and meanings of digits that do best, the smallest change first. To give the order settles both.
     */
    public List<Offer> readings(Symbols symbols, boolean orderMatters, long mostFailures) {
        if (given.has(Setting.ORDER)) {
            return List.of();
        }
        List<Map<Setting, String>> orders =
                candidates(Setting.ORDER, orderMatters ? List.of("rows-up", "columns", "columns-up") : List.of());
        List<Map<Setting, String>> meanings =
                candidates(Setting.SYMBOLS, given.has(Setting.SYMBOLS) ? List.of() : otherMeanings(symbols));
        List<Map<Setting, String>> all = new ArrayList<>(orders);
        all.addAll(meanings);
        for (Map<Setting, String> meaning : meanings) {
            for (Map<Setting, String> order : orders) {
                all.add(new LinkedHashMap<>(meaning));
                all.get(all.size() - 1).putAll(order);
            }
        }
        return best(all, mostFailures);
    }

    /** Letters say what they mean. Any digit may be any cell, but a mark such as a dot is never a stone. */
    private static List<String> otherMeanings(Symbols symbols) {
        List<String> meanings = symbols.x().equals("1")
                ? Assignments.of(List.of(symbols.x(), symbols.o(), symbols.empty()))
                : new ArrayList<>();
        meanings.removeIf(other -> other.equals(symbols.toString())
                || !(symbols.empty().equals("0") || other.endsWith("," + symbols.empty())));
        return meanings;
    }

    /** What would make one unreachable board reachable: another starter, and the smallest change of order or digits. */
    public List<Offer> hints(Reading reading) {
        String empty = "," + reading.symbols().empty();
        List<Offer> hints = starters(0);
        // Either player adds nothing to O, and the letter X names a player rather than whoever is to move.
        hints.removeIf(offer -> offer.options().containsValue("either")
                || (offer.options().containsKey(Setting.RELATIVE)
                        && reading.symbols().x().equalsIgnoreCase("X")));
        readings(reading.symbols(), reading.form() != Reading.Form.LABELLED, 0).stream()
                // One board is too little to show that its empty cells are stones.
                .filter(offer ->
                        offer.options().getOrDefault(Setting.SYMBOLS, empty).endsWith(empty))
                .limit(1)
                .forEach(hints::add);
        return hints;
    }

    /**
     * Another reading is far better if it leaves at most a tenth as many failures, and at least five fewer. Negative if
     * none can be.
     */
    public static long mostFailuresOfFarBetter(long records, long failures) {
        return records < FEWEST_RECORDS ? -1 : Math.min(failures / 10, failures - FEWEST_SAVED);
    }

    /**
     * The offers that are far better than a file's reading, the best first. Other starters count only where over a
     * tenth of the boards fail.
     */
    public List<Offer> farBetter(Symbols symbols, boolean orderMatters) {
        long failures = failures();
        long allowed = mostFailuresOfFarBetter(records(), failures);
        List<Offer> offers = new ArrayList<>(
                readings(symbols, orderMatters, allowed).stream().limit(1).toList());
        if (10 * failures > records()) {
            offers.addAll(starters(allowed));
        }
        offers.sort((one, other) -> Long.compare(one.failures(), other.failures()));
        return offers;
    }

    private static List<Map<Setting, String>> candidates(Setting option, List<String> values) {
        return new ArrayList<>(
                values.stream().map(value -> Map.of(option, value)).toList());
    }

    /** The candidates with the fewest failures, in their own order, unless that is more than the most allowed. */
    private List<Offer> best(List<Map<Setting, String>> candidates, long mostFailures) {
        List<Offer> best = new ArrayList<>();
        long fewest = mostFailures;
        for (Map<Setting, String> candidate : candidates) {
            long failures = failures(given.with(candidate), fewest);
            if (failures < fewest) {
                best.clear();
                fewest = failures;
            }
            if (failures == fewest) {
                best.add(new Offer(candidate, failures));
            }
        }
        return best;
    }

    /** It stops counting once there are more than enough. */
    private long failures(Options options, long enough) {
        long failures = 0;
        for (int i = 0; i < records.size() && failures <= enough; i++) {
            try {
                failures += records.get(i).isLegal.test(options) ? 0 : records.get(i).count;
            } catch (IllegalArgumentException unreadable) {
                failures += records.get(i).count;
            }
        }
        return failures;
    }
}
