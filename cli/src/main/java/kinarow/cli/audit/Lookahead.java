package kinarow.cli.audit;

import java.util.List;
import kinarow.Game;
import kinarow.Screener;
import kinarow.cli.io.Failure;
import kinarow.cli.read.Alternative;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.GameChoice;
import kinarow.cli.read.Probe;
import kinarow.cli.read.Sink;
import kinarow.cli.read.Source.Chunk;
import kinarow.text.BoardReader;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** Stops an audit whose first boards fit another meaning of their digits, or another order, far better. */
final class Lookahead implements Sink {
    static final int BOARDS = 1000;
    private static final int FEWEST_BOARDS = 20;
    private static final int FEWEST_SAVED = 5;

    private final GameChoice choice;
    private final int failuresAllowed;
    private Screener screener = new Screener(Game.ticTacToe());
    private int records;
    private int failures;

    private Lookahead(GameChoice choice, int failuresAllowed) {
        this.choice = choice;
        this.failuresAllowed = failuresAllowed;
    }

    static void requireBestReading(
            List<Chunk> chunks, Probe probe, GameChoice choice, BoardReader reader, boolean placed) {
        long ordered = probe.readings().stream().filter(Reading::showsOrder).count();
        boolean orderIsOpen = !placed && 2 * ordered <= probe.readings().size();
        List<Alternative> others =
                Alternative.to(reader, probe.usualSymbols().orElse(Symbols.parse("X,O,.")), orderIsOpen);
        if (others.isEmpty()) {
            return;
        }
        Lookahead given = new Lookahead(choice, BOARDS).over(chunks, reader);
        int allowed = Math.min(given.failures / 10, given.failures - FEWEST_SAVED);
        String advice = "";
        for (int i = 0; i < others.size() && allowed >= 0 && given.records >= FEWEST_BOARDS; i++) {
            Lookahead other =
                    new Lookahead(choice, allowed).over(chunks, others.get(i).reader());
            if (other.failures <= allowed && other.records >= given.records) {
                advice = "with " + others.get(i).options()
                        + (other.failures == 0 ? " none do" : " only " + other.failures + " do");
                allowed = other.failures - 1;
            }
        }
        if (!advice.isEmpty()) {
            throw new Failure("as read, " + given.failures + " of the first " + given.records + " boards fail, but "
                    + advice + "; give that option, or --order rows to keep this reading");
        }
    }

    private Lookahead over(List<Chunk> chunks, BoardReader reader) {
        Decoder decoder = new Decoder(choice, reader, null, this);
        chunks.forEach(chunk -> chunk.read(decoder));
        return this;
    }

    @Override
    public void board(long first, long last, Reading reading) {
        if (!hasEnough()) {
            Game game = Alternative.quickly(choice.gameFor(reading.board()));
            screener = game.equals(screener.game()) ? screener : new Screener(game);
            records++;
            failures += screener.screen(reading.board()).unreachable() ? 1 : 0;
        }
    }

    @Override
    public void malformed(long first, long last, String reason) {
        if (!hasEnough()) {
            records++;
            failures++;
        }
    }

    @Override
    public boolean hasEnough() {
        return records == BOARDS || failures > failuresAllowed;
    }
}
