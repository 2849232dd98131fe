package kinarow.cli.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import kinarow.Game;
import kinarow.cli.canonical.CanonicalLines;
import kinarow.cli.canonical.LineScreener;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.records.Entry;
import kinarow.cli.records.Layout;
import kinarow.cli.records.LayoutFinder;
import kinarow.cli.rows.Blocks;
import kinarow.cli.rows.Lines;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;
import kinarow.cli.rows.Text;
import kinarow.options.Options;
import kinarow.text.Order;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Audits one file, in one pass. Other readings are weighed on its start, before anything is reported, and again at its
 * end.
 */
final class FileAudit {
    private final String name;
    private final Input input;
    private final Checks checks;
    private final Options given;
    private final Report report;
    private final @Nullable KeptCopy copy;
    private final Start start;
    private final Layout layout;
    private final Batches batches;
    private final Doubts doubts;
    private final Skips skips = new Skips();

    /** Whether each record is answered as it arrives, with no looking ahead. */
    private final boolean isLive;

    /** The share of the file that a line is, going by its start. */
    private final double lineShare;

    private long linesCounted;

    /** Reads the start of the file, and finds its layout. */
    FileAudit(String name, Input input, Checks checks, Report report, @Nullable KeptCopy copy) throws IOException {
        this.name = name;
        this.input = input;
        this.checks = checks;
        this.report = report;
        this.copy = copy;
        given = checks.read().given();
        Start first = Start.of(copy == null ? input.text() : copy.watch(input.text()));
        while (first.linesAbove() < checks.read().skip().orElse(0L) && !first.isWholeFile()) {
            first = first.skipLine();
            copyThrough(first.linesAbove());
        }
        skips.lines = first.linesAbove();
        Optional<Layout> live = Optional.empty();
        if (input.isLive() && checks.json()) {
            first = first.read(true);
            live = new LayoutFinder(first, checks.read()).findFromFirstLine();
        }
        isLive = live.isPresent();
        start = isLive ? first : first.read(false);

        layout = isLive ? live.get() : new LayoutFinder(start, checks.read()).find();
        lineShare = input.share() / (start.linesAbove() + start.text().lines().count());
        linesCounted = start.linesAbove();
        doubts = new Doubts(checks);
        batches = new Batches(name, layout, checks, this::deliver);
    }

    void run() {
        try (batches) {
            if (copy != null && !layout.format().hasRowsOnOwnLines()) {
                throw new Failure("--keep cannot filter a JSON document; it needs JSON Lines, a table or text");
            }
            List<Entry> first = layout.start();
            Description description = Description.of(layout, first);
            Optional<Reading> usual = description.usual();
            boolean isAll = start.isWholeFile() && first.size() < Start.MOST_ROWS;
            Doubts.about(first, checks).weigh(usual, isAll ? "in the file" : "at the start of the file");
            report.describe(name, description.text(given), layout.format().equals(Blocks.PISKVORK));
            long read = report.tally.read;
            judgeAll(usual.filter(this::mayBeCounted));
            copyThrough(Long.MAX_VALUE);
            if (!isLive) {
                doubts.weigh(usual, "drawn from the whole file")
                        .filter(any -> !layout.namesCells())
                        .ifPresent(hint -> report.note(name, hint));
            }
            if (report.tally.read == read) {
                throw new Failure("found no " + layout.kind().plural() + " that can be read"
                        + (copy == null ? "" : ", so nothing is saved"));
            }
        }
    }

    /** The records above a row that ends the file are still reported. */
    private void judgeAll(Optional<Reading> canonical) {
        if (isLive) {
            input.beforeWaiting(() -> {
                batches.drain();
                report.flush();
            });
        }
        List<Row> closing = List.of();
        try {
            InputStream rest = start.file();
            if (canonical.isPresent()) {
                Game game = given.choice().gameFor(canonical.get().board().size());
                rest = new CanonicalLines(game, report::faultsWanted, doubts.boards).judge(rest, this::deliver);
            }
            new Text(new InputStreamReader(rest, UTF_8), linesCounted, batches::add).cut(layout.settledFormat());
            closing = isLive ? List.of() : batches.takeClosingRows(linesCounted);
        } finally {
            batches.drain();
            closing.stream().filter(row -> !layout.isHeader(row)).forEach(skips::add);
            skips.note().ifPresent(note -> report.note(name, note));
        }
    }

    /**
     * Whether the file's boards need only be counted, and its usual board shows that a canonical line reads as itself.
     */
    private boolean mayBeCounted(Reading usual) {
        String line = usual.board().toString();
        boolean onlyCounts = !checks.json() && !checks.solves() && copy == null;
        boolean isAsWritten = !given.isRelative() && given.order() == Order.ROWS;
        return onlyCounts
                && isAsWritten
                && layout.format().equals(Lines.WHOLE)
                && usual.symbols().toString().equals("X,O,.")
                && line.contains(".")
                && start.text().lines().anyMatch(line::equals);
    }

    private void deliver(LineScreener.Counts counts) {
        counts.others().forEach(row -> batches.add(Row.of(linesCounted + 1 + row.line(), row.text())));
        linesCounted += counts.lines();
        report.tally.add(counts);
        report.show("", input.share());
    }

    private void deliver(Batches.Batch batch) {
        for (Result result : batch.results()) {
            doubts.add(result);
            report.add(name, result, layout.kind().isGame());
            if (copy != null) {
                copy.add(result);
            }
        }
        report.show(batch.json(), Math.min(input.share(), batch.lastLine() * lineShare));
        for (Entry entry : batch.others()) {
            if (entry instanceof Entry.Fatal fatal) {
                throw new Failure(fatal.row().line(), fatal.reason());
            } else if (entry instanceof Entry.Skipped skipped && !skipped.isHeader()) {
                skips.add(entry.row());
            }
        }
        copyThrough(batch.lastLine() - 1);
    }

    private void copyThrough(long line) {
        if (copy != null) {
            copy.passThrough(line);
        }
    }
}
