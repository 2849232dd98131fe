package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Screener;
import kinarow.Size;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.Format;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Sink;
import kinarow.cli.read.Stones;
import kinarow.cli.read.Style;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;

/** Judges chunks of one file on one thread. Proofs and messages are made only for the boards that will be printed. */
final class Judge implements Sink {
    /** What a pass over a file is for. */
    record Plan(
            String file, ReadOptions options, Format format, Style style, boolean json, boolean keeps, boolean draws) {}

    record LineRange(long first, long last) {}

    /** What came of one chunk. */
    static final class Result {
        final Tally tally = new Tally();
        final StringBuilder json = new StringBuilder();
        final List<String> faults = new ArrayList<>();
        final List<LineRange> dropped = new ArrayList<>();

        /** A line that holds more than one board, or 0. */
        long sharedLine;
    }

    final Decoder decoder;
    final Draw draw = new Draw();

    private final Plan plan;
    private final int previousField;
    private Screener screener;
    private Screener withOStarting;
    private @Nullable Reading previous;
    private boolean draws;

    private Result result = new Result();
    private int faultsWanted;
    private long previousLine;

    Judge(Plan plan) {
        this.plan = plan;
        previousField = plan.options.extras().previous();
        screener = new Screener(plan.options.choice().game());
        withOStarting = screener;
        decoder = new Decoder(plan.options, plan.format, plan.style, this);
    }

    Result judge(Format.Chunk chunk, int faultsWanted) {
        result = new Result();
        this.faultsWanted = faultsWanted;
        previousLine = 0;
        chunk.entries().accept(decoder);
        return result;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Records that are written alike come with the same object.
    public void board(long first, long last, Reading like, Stones stones, List<String> extras) {
        if (like != previous) {
            prepareFor(like);
        }
        if (draws) {
            draw.add(stones);
        }
        if (previousField >= 0) {
            move(first, last, extras.get(previousField), stones.board());
            return;
        }
        Finding finding = screen(screener, stones);
        result.tally.add(finding);
        filter(first, last, finding.unreachable());
        // With X ahead O cannot have started, which spares most second opinions.
        if (finding.unreachable()
                && screener.game().first() == Starter.X
                && stones.xs <= stones.os
                && screen(withOStarting, stones).reachable()) {
            result.tally.passWithOStarting++;
        }
        if (plan.json || (faultsWanted > 0 && !finding.reachable())) {
            print(first, screener.game().check(stones.board()));
        }
    }

    private void move(long first, long last, String earlier, Board board) {
        Verdict verdict;
        try {
            verdict = screener.game()
                    .checkMove(
                            plan.options
                                    .reader()
                                    .withSize(board.width(), board.height())
                                    .read(earlier)
                                    .board(),
                            board);
        } catch (IllegalArgumentException e) {
            malformed(
                    first,
                    last,
                    e instanceof BoardFormatException fault
                            ? "the earlier board: " + fault.reason()
                            : String.valueOf(e.getMessage()));
            return;
        }
        Finding finding = Finding.of(verdict);
        result.tally.add(finding);
        filter(first, last, finding.unreachable());
        if (plan.json || (faultsWanted > 0 && !finding.reachable())) {
            print(first, verdict);
        }
    }

    private void prepareFor(Reading like) {
        Size size = like.board().size();
        if (previous == null || !size.equals(screener.game().size())) {
            screener = new Screener(plan.options.choice().gameFor(size));
            withOStarting = new Screener(screener.game().withFirst(Starter.O));
        }
        previous = like;
        // Turning a square board over changes nothing without gravity, so only digits can then be misread.
        draws = plan.draws
                && (screener.game().gravity()
                        || size.width() != size.height()
                        || Alternative.hasDigits(like.symbols()));
    }

    private static Finding screen(Screener screener, Stones stones) {
        return screener.takesBits() ? screener.screen(stones.x[0], stones.o[0]) : screener.screen(stones.board());
    }

    @Override
    public void malformed(long first, long last, String reason) {
        result.tally.malformed++;
        filter(first, last, true);
        if (plan.json) {
            json(first, VerdictJson.malformed(reason));
        } else if (faultsWanted > 0) {
            fault(place(first) + "malformed: " + reason + "\n");
        }
    }

    @Override
    public void skipped(long lines) {
        result.tally.skippedLines += lines;
    }

    private void filter(long first, long last, boolean drop) {
        if (plan.keeps) {
            result.sharedLine = first == previousLine ? first : result.sharedLine;
            previousLine = first;
            if (drop) {
                result.dropped.add(new LineRange(first, last));
            }
        }
    }

    private void print(long line, Verdict verdict) {
        if (plan.json) {
            json(line, VerdictJson.of(screener.game(), verdict));
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            fault(Words.misreading(verdict)
                            .map(guess -> place(line) + guess + "\n")
                            .orElse("")
                    + unreachable.violations().stream()
                            .map(violation -> place(line) + violation.rule().code() + ": " + violation.message() + "\n")
                            .collect(Collectors.joining()));
        } else {
            fault(place(line) + "undecided: " + Words.headline(verdict) + "\n");
        }
    }

    private void json(long line, String json) {
        result.json.append(VerdictJson.located(json, plan.file, line)).append('\n');
    }

    private void fault(String lines) {
        result.faults.add(lines);
        faultsWanted--;
    }

    private String place(long line) {
        return Quote.escaped(plan.file) + ":" + line + ": ";
    }
}
