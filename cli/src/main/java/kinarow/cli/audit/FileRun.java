package kinarow.cli.audit;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Pipeline;
import kinarow.cli.io.Question;
import kinarow.cli.read.ConventionCounts;
import org.jspecify.annotations.Nullable;

/** One run through a whole file, on all cores, and what came of it. */
final class FileRun {
    final Tally tally = new Tally();
    final List<String> faults = new ArrayList<>();
    final ConventionCounts counts = new ConventionCounts();
    final BoardSample sample = new BoardSample();

    /** What ended the file early. The records before it have been judged. */
    @Nullable
    Failure damage;

    FileRun(Plan plan, Input input, InputStream text, boolean isLive, Report report) {
        Queue<Judge> all = new ConcurrentLinkedQueue<>();
        ThreadLocal<Judge> judges = ThreadLocal.withInitial(() -> {
            Judge judge = new Judge(plan);
            all.add(judge);
            return judge;
        });
        Consumer<ChunkResult> deliver = result -> {
            tally.add(result.tally);
            faults.addAll(result.faults);
            report.show(result.output, tally, input.share());
            if (plan.copy() != null) {
                plan.copy().leaveOut(result);
            }
        };
        boolean solves = plan.checks().solves() && plan.output() != Plan.Output.NOTHING;
        try (Pipeline<ChunkResult> pipeline = new Pipeline<>(deliver, solves ? 500 : 4)) {
            if (isLive) {
                input.beforeWaiting(() -> {
                    pipeline.drain();
                    report.flush();
                });
            }
            try {
                // JSON output is many times the size of its input, so it is made in smaller pieces. With perfect play a
                // few records are a long job.
                plan.layout().cut(text, solves ? 1 << 8 : plan.json() ? 1 << 14 : 1 << 17, chunk -> {
                    int wanted = report.faultsWanted() - faults.size();
                    pipeline.submit(() -> judges.get().judge(chunk, wanted), chunk.weight());
                });
            } catch (Question e) {
                throw e;
            } catch (Failure e) {
                damage = e;
            }
            pipeline.drain();
        }
        for (Judge judge : all) {
            counts.add(judge.decoder.counts);
            sample.add(judge.sample);
        }
    }
}
