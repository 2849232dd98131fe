package kinarow.cli.canonical;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Screener;
import kinarow.Starter;
import kinarow.cli.rows.Row;
import kinarow.options.BoardSample;

/** Counts the canonical boards in chunks of whole lines, on one thread. */
public final class LineScreener {
    /**
     * What a chunk held.
     *
     * @param findings how many boards got each, by its index
     * @param others the lines that were not counted, numbered from 0
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Counts(long[] findings, long passWithOStarting, List<Row> others, int lines) {}

    final BoardSample sample = new BoardSample();
    private final int[] keys = new int[1 << 16];
    private final Finding[] known = new Finding[keys.length];
    private final MaskReader reader;
    private final Screener screener;
    private final Screener withOStarting;

    LineScreener(Game game) {
        reader = new MaskReader(game.size());
        screener = new Screener(game);
        withOStarting = new Screener(game.withFirst(Starter.O));
    }

    /** The first so many faulty boards are left among the other lines, since the report lists them. */
    Counts screen(byte[] bytes, int end, int faultsToLeave) {
        long[] findings = new long[Finding.all().size()];
        long passWithOStarting = 0;
        List<Row> others = new ArrayList<>();
        int lines = 0;
        for (int at = 0, left = 0; at < end; lines++) {
            int to = at + reader.length;
            Finding finding = to < end && endsLine(bytes[to]) && reader.read(bytes, at) ? screen() : null;
            if (finding != null && (finding.reachable() || left >= faultsToLeave)) {
                findings[finding.index()]++;
                sample.add(screener.game().size(), reader.masks);
                boolean mayPass = finding.unreachable() && screener.game().first() == Starter.X;
                passWithOStarting +=
                        mayPass && withOStarting.screen(reader.masks, 0).reachable() ? 1 : 0;
            } else {
                left += finding == null ? 0 : 1;
                for (to = at; !endsLine(bytes[to]); ) {
                    to++;
                }
                others.add(Row.of(lines, new String(bytes, at, to - at, UTF_8)));
            }
            at = to + (bytes[to] == '\r' && bytes[to + 1] == '\n' ? 2 : 1);
        }
        return new Counts(findings, passWithOStarting, others, lines);
    }

    /** A tic-tac-toe board has 11 bits for each player, and a large file has each board many times. */
    private Finding screen() {
        int key = (int) (reader.masks[0] << 11 | reader.masks[1]) + 1;
        int slot = reader.length > 11 ? 0 : (key * 0x9E3779B1) >>> 16;
        if (reader.length > 11 || keys[slot] != key) {
            keys[slot] = key;
            known[slot] = screener.screen(reader.masks, 0);
        }
        return known[slot];
    }

    private static boolean endsLine(byte next) {
        return next == '\n' || next == '\r';
    }
}
