package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Player;
import kinarow.Screener;
import kinarow.Size;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.cli.read.Entry;
import kinarow.cli.read.ExtraFields;
import kinarow.cli.scan.BoardMasks;
import kinarow.internal.Outcome;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;

/** Judges boards on one thread. Proofs and messages are made only for the records that will be printed. */
final class BoardJudge {
    private final Plan plan;
    private final Options given;
    private final MoveJudge moves;
    private final int previousField;
    private final boolean onlyCounts;
    private final boolean needsOutcomes;
    private Screener screener;
    private Screener withXStarting;
    private Screener withOStarting;
    private @Nullable Size size;

    BoardJudge(Plan plan) {
        this.plan = plan;
        given = plan.options().given();
        ExtraFields fields = plan.options().extras();
        moves = new MoveJudge(plan);
        previousField = fields.place(ExtraFields.PREVIOUS);
        needsOutcomes = fields.place(ExtraFields.LABEL) >= 0 || moves.isWanted();
        onlyCounts = !needsOutcomes && !plan.json() && plan.copy() == null;
        screener = new Screener(given.choice().game());
        withXStarting = screener;
        withOStarting = screener;
    }

    /** The text is the first board's, and each further board is on the next line. */
    void judge(Entry.Text text, BoardMasks stones, ChunkResult result) {
        if (!stones.size.equals(size)) {
            size = stones.size;
            screener = new Screener(given.choice().gameFor(size));
            withXStarting = new Screener(screener.game().withFirst(Starter.X));
            withOStarting = new Screener(screener.game().withFirst(Starter.O));
            if (plan.checks().solves()) {
                moves.solver(screener.game());
            }
        }
        Optional<String> unreadable = moves.isWanted() ? moves.unreadable(screener.game(), text) : Optional.empty();
        if (unreadable.isPresent()) {
            result.malformed(text.first(), text.last(), unreadable.get());
        } else if (plan.output() == Plan.Output.NOTHING) {
            // Which way the moves are meant must be known before anything is printed.
            if (plan.options().extras().move() >= 0
                    && screen(screener, stones, 0).reachable()) {
                moves.count(screener.game(), screener.game().resume(stones.board(0)), text, result.tally.moves);
            }
        } else if (previousField >= 0) {
            judgeAsMove(text, stones.board(0), result);
        } else if (onlyCounts) {
            count(text.first(), stones, result);
        } else {
            for (int board = 0; board < stones.count(); board++) {
                judge(text, stones, board, result);
            }
        }
    }

    /** The common case has a loop of its own, which is short enough to be compiled well. */
    private void count(long first, BoardMasks stones, ChunkResult result) {
        for (int board = 0; board < stones.count(); board++) {
            Finding finding = screen(screener, stones, board);
            result.tally.add(finding);
            if (!finding.reachable()) {
                explain(first + board, finding, stones, board, result);
            }
        }
    }

    private void judge(Entry.Text text, BoardMasks stones, int board, ChunkResult result) {
        Finding finding = plan.json() ? write(stones, board, result.json) : screen(screener, stones, board);
        result.tally.add(finding);
        if (!finding.reachable()) {
            explain(text.first() + board, finding, stones, board, result);
        }
        List<Outcome> outcomes = needsOutcomes && finding.reachable() ? outcomes(finding, stones, board) : List.of();
        if (moves.isWanted() && finding.reachable()) {
            moves.finish(
                    text.first() + board,
                    text.last() + board,
                    screener.game(),
                    stones.board(board),
                    text,
                    outcomes,
                    result);
        } else {
            result.finish(
                    text.first() + board,
                    text.last() + board,
                    finding.unreachable(),
                    text.extras(),
                    Truth.of(outcomes));
        }
    }

    private Finding write(BoardMasks stones, int board, VerdictJson json) {
        Optional<Screener.Proof> proof = screener.prove(stones.masks, stones.from(board));
        if (proof.isPresent()) {
            json.add(screener.game(), stones.masks, stones.from(board), proof.get());
            return proof.get().finding();
        }
        Verdict verdict = screener.game().check(stones.board(board));
        json.add(screener.game(), verdict);
        return Finding.of(verdict);
    }

    /** For a board that is not reachable: counts whether it would be with O starting, and lists it if there is room. */
    private void explain(long line, Finding finding, BoardMasks stones, int board, ChunkResult result) {
        // With X ahead O cannot have started, which spares most second screenings.
        if (finding.unreachable()
                && screener.game().first() == Starter.X
                && stones.xs(board) <= stones.os(board)
                && screen(withOStarting, stones, board).reachable()) {
            result.tally.passWithOStarting++;
        }
        if (result.wantsFault()) {
            result.print(line, screener.game(), screener.game().check(stones.board(board)));
        }
    }

    private static Finding screen(Screener screener, BoardMasks stones, int board) {
        return screener.screen(stones.masks, stones.from(board));
    }

    /** There are two where either player can have started, X's first. */
    private List<Outcome> outcomes(Finding finding, BoardMasks stones, int board) {
        Starter first = screener.game().first();
        int lead = stones.xs(board) - stones.os(board);
        if (lead != 0 || first != Starter.EITHER) {
            return List.of(Outcome.of(finding, Outcome.mover(first, lead)));
        }
        return Stream.of(Player.values())
                .filter(starter -> !screen(starter == Player.X ? withXStarting : withOStarting, stones, board)
                        .unreachable())
                .map(starter -> Outcome.of(finding, starter))
                .toList();
    }

    private void judgeAsMove(Entry.Text text, Board board, ChunkResult result) {
        Verdict verdict;
        try {
            verdict = screener.game()
                    .checkMove(
                            given.earlier(reader -> reader.read(text.extras().get(previousField)), board.size()),
                            board);
        } catch (IllegalArgumentException e) {
            result.malformed(
                    text.first(),
                    text.last(),
                    e instanceof BoardFormatException fault
                            ? "the earlier board: " + fault.reason()
                            : String.valueOf(e.getMessage()));
            return;
        }
        result.tally.add(Finding.of(verdict));
        result.print(text.first(), screener.game(), verdict);
        List<Outcome> outcomes = verdict instanceof Verdict.Reachable proof ? List.of(Outcome.of(proof)) : List.of();
        if (moves.isWanted() && verdict instanceof Verdict.Reachable proof) {
            moves.finish(
                    text.first(),
                    text.last(),
                    screener.game().withFirst(Starter.only(proof.first())),
                    board,
                    text,
                    outcomes,
                    result);
        } else {
            result.finish(
                    text.first(),
                    text.last(),
                    verdict instanceof Verdict.Unreachable,
                    text.extras(),
                    Truth.of(outcomes));
        }
    }
}
