package kinarow.cli.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Screener;
import kinarow.Size;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.BoardMasks;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.Entry;
import kinarow.cli.read.Format;
import kinarow.cli.read.Sink;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;

/** Judges chunks of one file on one thread. Proofs and messages are made only for the records that will be printed. */
final class Judge implements Sink {
    final Decoder decoder;
    final BoardSample draw = new BoardSample();

    private final Plan plan;
    private final int previousField;
    private final boolean hasLabels;
    private final boolean onlyCounts;
    private final VerdictJson json = new VerdictJson();
    private Screener screener;
    private Screener withXStarting;
    private Screener withOStarting;
    private @Nullable Reading previous;

    private Ledger ledger;

    Judge(Plan plan) {
        this.plan = plan;
        previousField = plan.options().extras().previous();
        hasLabels = plan.options().extras().label() >= 0;
        onlyCounts = !hasLabels && !plan.json() && !plan.keeps();
        screener = new Screener(plan.options().choice().game());
        withXStarting = screener;
        withOStarting = screener;
        ledger = new Ledger(plan, json, 0);
        decoder = plan.layout().decoder(this);
    }

    Ledger judge(Format.Chunk chunk, int faultsWanted) {
        ledger = new Ledger(plan, json, faultsWanted);
        chunk.entries().accept(decoder);
        ledger.output = json.take().getBytes(ISO_8859_1);
        return ledger;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Records that are written alike come with the same object.
    public void boards(Entry.Text text, Reading like, BoardMasks stones) {
        long first = text.first();
        long last = text.last();
        List<String> extras = text.extras();
        if (like != previous) {
            prepareFor(like);
        }
        if (plan.draws()) {
            draw.add(stones);
        }
        stones.takeTrueColours(plan.options().given());
        if (!plan.judges()) {
            return;
        } else if (previousField >= 0) {
            move(first, last, stones.board(0), extras);
        } else if (onlyCounts) {
            count(first, stones);
        } else {
            for (int board = 0; board < stones.count(); board++) {
                board(first + board, last + board, stones, board, extras);
            }
        }
    }

    private void count(long first, BoardMasks stones) {
        Tally tally = ledger.tally;
        for (int board = 0; board < stones.count(); board++) {
            Finding finding = screen(screener, stones, board);
            tally.add(finding);
            if (!finding.reachable()) {
                lookAgain(first + board, finding, stones, board);
            }
        }
    }

    private void board(long first, long last, BoardMasks stones, int board, List<String> extras) {
        Finding finding = plan.json() ? write(stones, board) : screen(screener, stones, board);
        ledger.tally.add(finding);
        if (!finding.reachable()) {
            lookAgain(first, finding, stones, board);
        }
        ledger.finish(
                first,
                last,
                finding.unreachable(),
                extras,
                hasLabels && finding.reachable() ? outcomes(finding, stones, board) : List.of());
    }

    private Finding write(BoardMasks stones, int board) {
        Optional<Screener.Proof> proof = screener.prove(stones.masks, stones.from(board));
        if (proof.isPresent()) {
            json.add(screener.game(), stones.masks, stones.from(board), proof.get());
            return proof.get().finding();
        }
        Verdict verdict = screener.game().check(stones.board(board));
        json.add(screener.game(), verdict);
        return Finding.of(verdict);
    }

    /** What a board gets that is not reachable: a second opinion, and words if they are to be listed. */
    private void lookAgain(long line, Finding finding, BoardMasks stones, int board) {
        // With X ahead O cannot have started, which spares most second opinions.
        if (finding.unreachable()
                && screener.game().first() == Starter.X
                && stones.xs(board) <= stones.os(board)
                && screen(withOStarting, stones, board).reachable()) {
            ledger.tally.passWithOStarting++;
        }
        if (ledger.wantsFault()) {
            ledger.print(line, screener.game(), screener.game().check(stones.board(board)));
        }
    }

    private void prepareFor(Reading like) {
        Size size = like.board().size();
        if (previous == null || !size.equals(screener.game().size())) {
            screener = new Screener(plan.options().choice().gameFor(size));
            withXStarting = new Screener(screener.game().withFirst(Starter.X));
            withOStarting = new Screener(screener.game().withFirst(Starter.O));
        }
        previous = like;
    }

    private static Finding screen(Screener screener, BoardMasks stones, int board) {
        return screener.screen(stones.masks, stones.from(board));
    }

    private List<Outcome> outcomes(Finding finding, BoardMasks stones, int board) {
        Starter first = screener.game().first();
        int lead = stones.xs(board) - stones.os(board);
        if (lead != 0 || first != Starter.EITHER) {
            return List.of(Outcome.of(finding, lead > 0 || (lead == 0 && first == Starter.O) ? Player.O : Player.X));
        }
        return Stream.of(Player.values())
                .filter(starter -> !screen(starter == Player.X ? withXStarting : withOStarting, stones, board)
                        .unreachable())
                .map(starter -> Outcome.of(finding, starter))
                .toList();
    }

    private void move(long first, long last, Board board, List<String> extras) {
        Verdict verdict;
        try {
            Board earlier =
                    plan.options().given().earlier(reader -> reader.read(extras.get(previousField)), board.size());
            verdict = screener.game().checkMove(earlier, board);
        } catch (IllegalArgumentException e) {
            malformed(
                    first,
                    last,
                    e instanceof BoardFormatException fault
                            ? "the earlier board: " + fault.reason()
                            : String.valueOf(e.getMessage()));
            return;
        }
        ledger.tally.add(Finding.of(verdict));
        ledger.print(first, screener.game(), verdict);
        ledger.finish(
                first,
                last,
                verdict instanceof Verdict.Unreachable,
                extras,
                verdict instanceof Verdict.Reachable proof ? List.of(Outcome.of(proof)) : List.of());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A file's games come with the same object.
    public void game(Entry.Text text, Game game, List<Cell> moves) {
        long first = text.first();
        long last = text.last();
        List<String> extras = text.extras();
        if (!plan.judges()) {
            return;
        }
        screener = screener.game() == game ? screener : new Screener(game);
        Optional<Finding> finding = plan.json() ? Optional.empty() : screener.screen(moves);
        if (finding.isPresent()) {
            Outcome outcome = Outcome.of(
                    finding.get(), (moves.size() % 2 == 0) == (game.first() != Starter.O) ? Player.X : Player.O);
            ledger.tally.add(outcome);
            ledger.finish(first, last, false, extras, List.of(outcome));
            return;
        }
        Replay replay = game.replay(moves);
        if (plan.json()) {
            json.add(game, replay);
        }
        if (replay instanceof Replay.Legal legal) {
            Outcome outcome = Outcome.of(legal.result());
            ledger.tally.add(outcome);
            ledger.finish(first, last, false, extras, List.of(outcome));
        } else if (replay instanceof Replay.Illegal illegal) {
            ledger.tally.add(illegal.foul());
            if (ledger.wantsFault()) {
                ledger.fault(
                        first, List.of("move " + illegal.number() + " (" + illegal.move() + "): " + illegal.reason()));
            }
            ledger.finish(first, last, true, extras, List.of());
        }
    }

    @Override
    public void unreadable(Entry.Text text, BoardFormatException fault) {
        // A remedy may ask the referee, so none is made for a fault that is only counted.
        String remedy = plan.json() || ledger.wantsFault()
                ? Remedy.of(fault, text.toString(), plan.options().given(), true)
                : "";
        malformed(text.first(), text.last(), fault.reason() + remedy);
    }

    @Override
    public void malformed(long first, long last, String reason) {
        ledger.tally.addMalformed(plan.options().kind().noun());
        if (plan.json()) {
            json.addMalformed(reason);
        }
        ledger.fault(first, List.of("malformed: " + reason));
        ledger.finish(first, last, true, List.of(), List.of());
    }

    @Override
    public void skipped(long lines) {
        ledger.tally.skippedLines += lines;
    }
}
