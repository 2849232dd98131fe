package kinarow.cli.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.Entry;
import kinarow.cli.read.Format;
import kinarow.cli.read.Sink;
import kinarow.cli.scan.BoardMasks;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;
import kinarow.text.VerdictJson;

/** Takes the records of one file's chunks on one thread, and passes each to the judge of its kind. */
final class Judge implements Sink {
    final Decoder decoder;
    final BoardSample sample = new BoardSample();
    private final Plan plan;
    private final boolean samples;
    private final boolean hasGravity;
    private final VerdictJson json = new VerdictJson();
    private final BoardJudge boards;
    private final GameJudge games;
    private ChunkResult result;

    Judge(Plan plan) {
        this.plan = plan;
        samples =
                !plan.options().given().has("order") || !plan.options().given().has("first");
        hasGravity = plan.options().choice().game().gravity();
        boards = new BoardJudge(plan);
        games = new GameJudge(plan);
        result = new ChunkResult(plan, json, 0);
        decoder = plan.layout().decoder(this);
    }

    ChunkResult judge(Format.Chunk chunk, int faultsWanted) {
        result = new ChunkResult(plan, json, faultsWanted);
        chunk.entries().accept(decoder);
        result.output = json.take().getBytes(ISO_8859_1);
        return result;
    }

    @Override
    public void boards(Entry.Text text, Reading like, BoardMasks stones) {
        if (samples
                && plan.canRepeat()
                && plan.output() == Plan.Output.FAULTS
                && onlyTheStarterIsOpen(like, stones.size)) {
            sample.isPartial = true;
        } else if (samples) {
            sample.add(stones);
        }
        stones.takeTrueColours(plan.options().given());
        boards.judge(text, stones, result);
    }

    /** Such boards need a sample only if over a tenth fail, which is rare enough to be worth a second run. */
    private boolean onlyTheStarterIsOpen(Reading like, Size size) {
        return !hasGravity
                && size.width() == size.height()
                && !like.symbols().x().equals("1");
    }

    @Override
    public void game(Entry.Text text, Game game, List<Cell> moves) {
        if (plan.output() != Plan.Output.NOTHING) {
            games.judge(text, game, moves, result);
        }
    }

    @Override
    public void unreadable(Entry.Text text, BoardFormatException fault) {
        // A remedy may ask the referee, so none is made for a fault that is only counted.
        String remedy = plan.json() || result.wantsFault()
                ? Remedy.of(fault, text.toString(), plan.options().given(), true)
                : "";
        malformed(text.first(), text.last(), fault.reason() + remedy);
    }

    @Override
    public void malformed(long first, long last, String reason) {
        result.malformed(first, last, reason);
    }

    @Override
    public void skipped(long lines) {
        result.tally.skippedLines += lines;
    }
}
