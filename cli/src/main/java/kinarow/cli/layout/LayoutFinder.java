package kinarow.cli.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import kinarow.Game;
import kinarow.cli.io.Question;
import kinarow.cli.read.Layout;
import kinarow.cli.read.LineFormat;
import kinarow.cli.read.MoveListKind;
import kinarow.cli.read.PsqFormat;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.SkipRule;
import kinarow.text.Order;

/** Finds a file's layout: by its signature, or else as the first of a fixed list in which most records read. */
public final class LayoutFinder {
    private final Sample sample;
    private final ReadOptions options;
    private final TableFinder tables;
    private final GridFinder grids;
    private final List<Trial> trials = new ArrayList<>();

    private LayoutFinder(Sample sample, ReadOptions options) {
        this.sample = sample;
        this.options = options;
        tables = new TableFinder(sample, options);
        grids = new GridFinder(sample, options);
    }

    /** Throws a {@link Question} if the file has no one layout. */
    public static Layout find(Sample sample, ReadOptions options) {
        sample.fill();
        if (sample.looksBinary()) {
            throw new Question(
                    sample.lineNumber(0), "this is binary data, not text; save it as CSV, JSON or plain text in UTF-8");
        } else if (Signatures.isPiskvork(sample)) {
            if (options.namesFields() || !options.columns().isEmpty()) {
                throw new Question("a Piskvork record has no columns or keys to name");
            }
            return Layout.of(options.with(MoveListKind.of(Game.gomoku(), Order.ROWS), null), new PsqFormat());
        }
        requireGame(options);
        return new LayoutFinder(sample, options).choose().settled();
    }

    /**
     * Waits for the first line of a stream. If that leaves no doubt that each line is a record, each can be answered as
     * it arrives, by this layout.
     */
    public static Optional<Layout> findFromFirstLine(Sample sample, ReadOptions options) {
        while (sample.content().findAny().isEmpty() && sample.readMore()) {
            // Each turn waits for more.
        }
        String first = sample.content().mapToObj(sample::line).findFirst().orElse("");
        if (!options.columns().isEmpty() || !Signatures.startsStream(first, options)) {
            return Optional.empty();
        }
        requireGame(options);
        Trial trial = new Trial(Layout.of(options, new LineFormat(Signatures.opensJson(first))), sample.linesFrom(0));
        if (trial.read() == 0) {
            MissingLayout.requireNoOtherKey(trial, sample);
        }
        return Optional.of(trial.layout.skipping(0, new SkipRule(trial.resemblance(), Set.of(), false)));
    }

    private static void requireGame(ReadOptions options) {
        if (options.kind().lengths().isEmpty() && options.choice().flatSizes().size() > 1) {
            throw new Question("moves do not show their game; name it with --game, or with --size and --k");
        }
    }

    /** The layouts that a file with a signature can have, or else all the others, in the order that they are tried. */
    private List<Supplier<Optional<Trial>>> order() {
        Optional<Table> arff = Signatures.arff(sample);
        Optional<Trial> document = Signatures.jsonDocument(sample, options);
        if (arff.isPresent()) {
            return List.of(() -> tables.find(arff.get()));
        } else if (document.isPresent()) {
            return List.of(() -> document);
        } else if (options.columns().isEmpty() && Signatures.isJsonLines(sample)) {
            return List.of(() -> Optional.of(lines(true)));
        }
        boolean namesNothing = options.columns().isEmpty() && !options.namesFields();
        return List.of(
                () -> tables.find(",", ";", "\t"),
                () -> tables.find(", "), // This lets the spaces at the start of a board count.
                () -> namesNothing && !tables.hasOnlyCells ? Optional.of(lines(false)) : Optional.empty(),
                () -> namesNothing ? grids.find() : Optional.empty(),
                () -> tables.hasOnlyCells ? Optional.empty() : tables.find(" "),
                () -> tables.hasOnlyCells ? Optional.empty() : tables.findOneColumn());
    }

    private Trial choose() {
        for (Supplier<Optional<Trial>> layout : order()) {
            Optional<Trial> trial = layout.get();
            trial.ifPresent(trials::add);
            if (trial.isPresent() && (trial.get().fits() || tables.stopsAtQuote(trial.get()))) {
                grids.requireNoOtherShape(trial.get());
                return trial.get();
            }
        }
        return withoutFit();
    }

    private Trial lines(boolean isJson) {
        Layout bare = Layout.of(options, new LineFormat(isJson));
        Set<String> captions = OtherLines.numberedCaptions(sample, options.kind());
        Trial first = new Trial(
                bare.skipping(sample.start(), new SkipRule(Resemblance.NONE, captions, false)), sample.linesFrom(0));
        return new Trial(new OtherLines(sample, first, first.resemblance()).addTo(bare, captions), sample.linesFrom(0));
    }

    /** A table with several places comes first. Otherwise half of the records are enough, and with fewer the user may be able to say what is meant. */
    private Trial withoutFit() {
        tables.requireNoDoubt();
        Trial best = trials.stream()
                .max(Comparator.comparing((Trial trial) -> !trial.filled.isEmpty()
                                || (trial.unread == 0
                                        && !trial.layout.skips().captions().isEmpty()))
                        .thenComparing(trial -> trial.read() / (trial.read() + trial.unread + 0.001))
                        .thenComparing(trial -> trial.linesOf(trial.empty).cardinality()))
                .filter(trial -> trial.read() > 0)
                .orElse(null);
        if (best != null && best.unread <= best.filled.size()) {
            grids.requireNoOtherShape(best);
            return best;
        }

        MissingLayout missing = new MissingLayout(sample, options, trials, tables, grids);
        if (best == null || best.filled.isEmpty()) {
            missing.requireNoRemedy();
        }
        return best != null ? best : missing.layoutToReportIn();
    }
}
