package kinarow.cli.audit;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import kinarow.Finding;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Remedy;
import kinarow.cli.layout.LayoutFinder;
import kinarow.cli.layout.Sample;
import kinarow.cli.read.ConventionCounts;
import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.scan.LineCutter;
import kinarow.internal.Quote;
import kinarow.text.MoveReader;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * Audits one file. Its sample suggests how its boards are written, and the whole file must bear that out before anything
 * is reported or saved. Where it does not, the file is read again, if it can be.
 */
final class FileAudit implements Closeable {
    private final String name;
    private final @Nullable Path path;
    private final ReadOptions options;
    private final Checks checks;
    private final Report report;
    private final Audit.@Nullable Keep keep;
    private Input input;
    private @Nullable KeptCopy copy;
    private boolean isFresh = true;

    /** Whether the file can be read again. */
    private boolean repeats;

    /** Whether each record is answered as it arrives, with no looking ahead. */
    private boolean isLive;

    /** The path is null for standard input. */
    FileAudit(
            String name,
            @Nullable Path path,
            Input input,
            ReadOptions options,
            Checks checks,
            Report report,
            Audit.@Nullable Keep keep) {
        this.name = name;
        this.path = path;
        this.input = input;
        this.options = options;
        this.checks = checks;
        this.report = report;
        this.keep = keep;
    }

    void run() throws IOException {
        Sample sample = new Sample(afterSkip(), options.skippedLines());
        Optional<Layout> live =
                input.isLive() && report.isJson() ? LayoutFinder.findFromFirstLine(sample, options) : Optional.empty();
        Layout layout = live.orElseGet(() -> LayoutFinder.find(sample, options));
        isLive = live.isPresent();
        if (keep != null && !layout.format().canBeFiltered()) {
            throw new Failure("--keep cannot filter a JSON document; it needs JSON Lines, a table or text");
        }
        repeats = !isLive && (sample.isWholeFile() || (path != null && Files.isRegularFile(path)));
        // JSON is printed as it is made, and perfect play takes long. So where the file can be read twice, a first run
        // settles how.
        Plan.Output wanted = report.isJson() ? Plan.Output.JSON : Plan.Output.FAULTS;
        Plan.Output first = repeats && (report.isJson() || checks.solves()) ? Plan.Output.NOTHING : wanted;
        FileRun run = runThrough(sample, layout, first);
        if (!isLive) {
            boolean contradicted = run.counts.contradict(layout);
            requireOneConvention(run.counts, layout, repeats || !contradicted);
            if (contradicted) {
                layout = layout.with(run.counts.conventions(options));
                run = runThrough(sample, layout, first);
            }
            Reading.Form form = layout.format().placesCells() ? Reading.Form.LABELLED : run.counts.form();
            boolean needsWholeSample = run.sample.isPartial
                    && (!run.sample.isEmpty() || 10 * run.tally.count(Finding::unreachable) > run.tally.boards());
            BoardSample boards = (needsWholeSample ? runThrough(sample, layout, Plan.Output.NOTHING) : run).sample;
            boards.requireBestReading(options.given(), run.counts.symbols(), form);
            run.tally.moves.requireBestReading(options.extras());
        }
        if (first == Plan.Output.NOTHING) {
            run = runThrough(sample, layout, wanted);
        }
        finish(run, layout);
    }

    private InputStream afterSkip() {
        return new LineCutter(input.text(), 1 << 16, 1)
                .skip(options.skippedLines())
                .rest();
    }

    private FileRun runThrough(Sample sample, Layout layout, Plan.Output output) throws IOException {
        InputStream text = sample.file();
        if (!isFresh && !sample.isWholeFile() && path != null) {
            input.close();
            input = Input.of(path);
            text = afterSkip();
        }
        isFresh = false;
        if (keep != null && path != null && output != Plan.Output.NOTHING) {
            closeCopy();
            copy = new KeptCopy(path, keep);
        }
        return new FileRun(
                new Plan(name, layout, checks, output, repeats, output == Plan.Output.NOTHING ? null : copy),
                input,
                text,
                isLive,
                report);
    }

    private void requireOneConvention(ConventionCounts counts, Layout layout, boolean isSettled) {
        boolean otherBase =
                layout.conventions().base() != counts.conventions(options).base();
        List<Long> boards = List.copyOf(counts.sizes().values());
        boolean mixed = !options.choice().sizesVary() && boards.size() > 1;
        Optional<String> openBase = counts.openBase(options);
        if (openBase.isPresent()) {
            throw new Failure(openBase.get());
        } else if (mixed && (!isSettled || boards.get(0).equals(boards.get(1)))) {
            throw new Failure("a file holds one game, but this has " + sizes(counts) + "; say which with --game");
        } else if (!isSettled && (boards.isEmpty() || otherBase)) {
            throw new Failure("its first records do not show the base of the rest, and a pipe cannot be read again"
                    + Remedy.BASE);
        } else if (!isSettled) {
            throw new Failure("its first boards write an empty cell unlike most of the rest; say how with "
                    + Remedy.option("--symbols", counts.symbols().toString()));
        }
    }

    private void finish(FileRun run, Layout layout) {
        String none = "found no " + layout.options().kind().noun() + "s";
        if (run.tally.total() > 0) {
            report.add(name, describe(run, layout), layout.format().namesGames(), run.tally, run.faults);
        }
        if (run.damage != null) {
            throw run.damage;
        } else if (run.tally.total() == 0) {
            throw new Failure(none + " (read as " + layout.describe() + skips(run.tally) + ")");
        } else if (run.tally.total() == run.tally.malformed()) {
            throw new Failure(
                    none + " that can be read" + (keep == null ? "" : ", so nothing is saved as " + keep.name()));
        } else if (copy != null && keep != null) {
            copy.finish();
            report.say("saved the input without its " + (run.tally.games() > 0 ? "illegal" : "unreachable")
                    + (checks.meanings().areGiven() ? ", mislabelled" : "")
                    + (options.extras().move() < 0 ? "" : ", wrongly played") + " and malformed records as "
                    + Quote.escaped(keep.name().toString()));
        }
    }

    private String describe(FileRun run, Layout read) {
        Map<Size, Long> sizes = run.counts.sizes();
        String layout = read.describe() + skips(run.tally);
        MoveReader.Base base = run.counts.conventions(options).base();
        layout += base == MoveReader.Base.OPEN ? "" : "; numbers from " + (base == MoveReader.Base.ZERO ? 0 : 1);
        if (!run.counts.games().isEmpty()) {
            return String.join(" and ", run.counts.games()) + "; " + layout;
        } else if (sizes.isEmpty()) {
            return "read as " + layout;
        }
        Symbols symbols = run.counts.symbols();
        return options.choice().gameFor(sizes.keySet().iterator().next())
                + (sizes.size() > 1 ? ", among " + sizes(run.counts) : "")
                + "; " + layout + "; symbols " + Quote.escaped(symbols.toString())
                + (symbols.empty().isEmpty() ? "(blank)" : "") + " for X, O and empty"
                + (read.format().placesCells()
                        ? ""
                        : "; order " + options.given().order().code())
                + (options.given().isRelative() ? "; X's symbol is the player to move" : "");
    }

    private static String skips(Tally tally) {
        long lines = tally.skippedLines;
        return lines == 0
                ? ""
                : "; " + lines + (lines == 1 ? " line" : " lines")
                        + " skipped in all as empty, a comment, a title or a caption";
    }

    private static String sizes(ConventionCounts counts) {
        return counts.sizes().entrySet().stream()
                        .limit(10)
                        .map(size -> size.getValue() + " of " + size.getKey())
                        .collect(Collectors.joining(", "))
                + (counts.sizes().size() > 10 ? " and " + (counts.sizes().size() - 10) + " more sizes" : "");
    }

    private void closeCopy() throws IOException {
        if (copy != null) {
            copy.close();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            closeCopy();
        } finally {
            input.close();
        }
    }
}
