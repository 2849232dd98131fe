package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Screener;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.GameChoice;
import kinarow.cli.read.QuickReader;
import kinarow.cli.read.Sink;
import kinarow.cli.read.Source.Chunk;
import kinarow.text.BoardReader;
import kinarow.text.Quote;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import kinarow.text.VerdictJson;
import kinarow.text.Words;
import org.jspecify.annotations.Nullable;

/** Judges chunks of one file on one thread. Proofs and messages are made only for the boards that will be printed. */
final class Judge implements Sink {
    /** How a file is to be judged. {@code shape} is present where all its boards have one size. */
    record Plan(
            String file,
            GameChoice choice,
            BoardReader reader,
            @Nullable Board shape,
            Symbols symbols,
            boolean json,
            boolean keeps) {}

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

    private final Plan plan;
    private final Decoder decoder;
    private Screener screener;
    private Screener withOStarting;
    private Result result = new Result();
    private int faultsWanted;
    private long previousLine;

    Judge(Plan plan) {
        this.plan = plan;
        Game game = plan.shape == null ? plan.choice.withoutBoard() : plan.choice.gameFor(plan.shape);
        screener = new Screener(game);
        withOStarting = new Screener(game.withFirst(Starter.O));
        QuickReader quick =
                plan.shape != null && screener.takesBits() ? new QuickReader(game, plan.reader, plan.symbols) : null;
        decoder = new Decoder(plan.choice, plan.reader, quick, this);
    }

    Result judge(Chunk chunk, int faultsWanted) {
        result = new Result();
        this.faultsWanted = faultsWanted;
        previousLine = 0;
        chunk.read(decoder);
        return result;
    }

    @Override
    public void bits(long first, long last, long x, long o) {
        Finding finding = screener.screen(x, o);
        // With X ahead O cannot have started, which spares most second opinions.
        if (count(first, last, finding)
                && Long.bitCount(x) <= Long.bitCount(o)
                && withOStarting.screen(x, o).reachable()) {
            result.tally.passWithOStarting++;
        }
        if (plan.json || (faultsWanted > 0 && !finding.reachable())) {
            print(first, screener.board(x, o));
        }
    }

    @Override
    public void board(long first, long last, Reading reading) {
        Board board = reading.board();
        Game game = plan.shape == null ? plan.choice.gameFor(board) : screener.game();
        if (!game.equals(screener.game())) {
            screener = new Screener(game);
            withOStarting = new Screener(game.withFirst(Starter.O));
        }
        Finding finding = screener.screen(board);
        if (count(first, last, finding) && withOStarting.screen(board).reachable()) {
            result.tally.passWithOStarting++;
        }
        if (plan.json || (faultsWanted > 0 && !finding.reachable())) {
            print(first, board);
        }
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

    /** Returns whether the board is worth trying with O starting. */
    private boolean count(long first, long last, Finding finding) {
        result.tally.add(finding);
        filter(first, last, finding.unreachable());
        return finding.unreachable() && screener.game().first() == Starter.X;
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

    private void print(long line, Board board) {
        Verdict verdict = screener.game().check(board);
        if (plan.json) {
            json(line, VerdictJson.of(screener.game(), verdict));
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            StringBuilder text = new StringBuilder();
            for (Violation violation : unreachable.violations()) {
                text.append(place(line))
                        .append(violation.rule().code())
                        .append(": ")
                        .append(violation.message())
                        .append('\n');
            }
            fault(text.toString());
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
