package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kinarow.Board;
import kinarow.cli.io.Failure;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.GameChoice;
import kinarow.cli.read.Input;
import kinarow.cli.read.Probe;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Source;
import kinarow.cli.read.Source.Chunk;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Quote;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** Audits one file: holds its first records until they have shown the game and the symbols, then judges them all. */
final class FileAudit {
    private static final int MOST_HELD = 12 << 20;

    private final String file;
    private final Source source;
    private final ReadOptions options;
    private final BoardReader reader;
    private final Report report;
    private final @Nullable KeptCopy copy;
    private final List<Chunk> held = new ArrayList<>();
    private long heldWeight;
    private Probe probe;
    private @Nullable ThreadLocal<Judge> judges;
    private boolean described;

    FileAudit(String file, Source source, ReadOptions options, Report report, @Nullable KeptCopy copy) {
        this.file = file;
        this.source = source;
        this.options = options;
        this.report = report;
        this.copy = copy;
        reader = source.placesCells() ? options.reader().withOrder(Order.ROWS) : options.reader();
        probe = newProbe();
    }

    void run(Input input) {
        long before = report.total();
        Consumer<Judge.Result> deliver = result -> {
            report.add(result, input.share());
            if (copy != null) {
                copy.leaveOut(result);
            }
        };
        try (Pipeline<Judge.Result> pipeline = new Pipeline<>(deliver)) {
            if (source.isLive()) {
                input.beforeWaiting(() -> {
                    pipeline.drain();
                    report.flush();
                });
            }
            try {
                // JSON output is many times the size of its input, so it is made in smaller pieces.
                source.cut(report.isJson() ? 1 << 13 : 1 << 17, chunk -> accept(chunk, pipeline));
            } catch (Failure damage) {
                release(pipeline);
                pipeline.drain();
                throw damage;
            }
            release(pipeline);
            pipeline.drain();
        }
        if (report.total() == before) {
            throw new Failure("found no boards (read as " + source.describe() + ")");
        }
    }

    private void accept(Chunk chunk, Pipeline<Judge.Result> pipeline) {
        if (judges != null) {
            submit(chunk, judges, pipeline);
            return;
        }
        held.add(chunk);
        heldWeight += chunk.weight();
        chunk.read(new Decoder(options.choice(), reader, null, probe));
        if (source.isLive()
                || probe.hasEnough()
                || probe.malformed() > 10 * Lookahead.BOARDS
                || heldWeight > MOST_HELD) {
            release(pipeline);
        }
    }

    /** Judges what is held. If there was no board in it, the game stays open for later chunks to show. */
    private void release(Pipeline<Judge.Result> pipeline) {
        List<Chunk> chunks = List.copyOf(held);
        Probe seen = probe;
        held.clear();
        heldWeight = 0;
        probe = newProbe();
        if (seen.readings().isEmpty() && seen.malformed() == 0) {
            return;
        }
        GameChoice choice = options.choice();
        if (!options.notationGiven() && !source.isLive()) {
            Lookahead.requireBestReading(chunks, seen, choice, reader, source.placesCells());
        }
        Board shape = choice.sizesVary()
                ? null
                : choice.fixedShape().or(seen::usualShape).orElse(null);
        Symbols symbols = reader.symbols().or(seen::usualSymbols).orElse(Symbols.parse("X,O,."));
        BoardReader sized = shape == null ? reader : reader.withSize(shape.width(), shape.height());
        Judge.Plan plan = new Judge.Plan(file, choice, sized, shape, symbols, report.isJson(), copy != null);
        ThreadLocal<Judge> planned = ThreadLocal.withInitial(() -> new Judge(plan));
        judges = seen.readings().isEmpty() ? null : planned;
        if (judges != null || !described) {
            pipeline.drain();
            report.say(Quote.escaped(file) + ": " + describe(plan, judges != null));
            described = true;
        }
        chunks.forEach(chunk -> submit(chunk, planned, pipeline));
    }

    private void submit(Chunk chunk, ThreadLocal<Judge> threadJudges, Pipeline<Judge.Result> pipeline) {
        int faultsWanted = report.faultsWanted();
        pipeline.submit(() -> threadJudges.get().judge(chunk, faultsWanted), chunk.weight());
    }

    private Probe newProbe() {
        return new Probe(source.isLive() ? 1 : Lookahead.BOARDS, true);
    }

    private String describe(Judge.Plan plan, boolean hasBoards) {
        if (!hasBoards && plan.shape() == null) {
            return "read as " + source.describe();
        }
        Board shape = plan.shape();
        String game = shape == null
                ? plan.choice().withoutBoard().describe("each board's own size")
                : plan.choice().gameFor(shape).toString();
        String symbols = Quote.escaped(plan.symbols().toString())
                + (plan.symbols().empty().isEmpty() ? "(blank)" : "");
        return game + "; " + source.describe() + "; symbols " + symbols + " for X, O and empty"
                + (source.placesCells() ? "" : "; order " + reader.order().code());
    }
}
