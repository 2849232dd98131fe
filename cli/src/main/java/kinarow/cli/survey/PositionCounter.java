package kinarow.cli.survey;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import kinarow.Game;
import kinarow.Screener;
import kinarow.bits.Masks;
import kinarow.cli.io.Progress;

/** Counts reachable boards by putting {@link Candidates} through the checker, on all cores. */
public final class PositionCounter {
    private static final int BOARDS_AT_A_TIME = 1 << 12;

    /** More than the cores, since parts differ in length. */
    private static final int PARTS = 8 * Runtime.getRuntime().availableProcessors() + 1;

    private final Game game;
    private final int maxStones;
    private final Progress progress;
    private final Candidates candidates;
    private final double candidateCount;
    private final AtomicLong checked = new AtomicLong();

    public PositionCounter(Game game, int maxStones, Progress progress) {
        this.game = game;
        this.maxStones = maxStones;
        this.progress = progress;
        candidates = new Candidates(game, maxStones);
        candidateCount = candidates.size().doubleValue();
    }

    public Candidates candidates() {
        return candidates;
    }

    /** A rough figure for one core. It depends on the game alone, so that a refusal repeats on every machine. */
    public double secondsForEach() {
        return new Screener(game).takesBits() && !game.exact() ? 2e-7 : 4e-8 * game.width() * game.height();
    }

    public Counts countAll() {
        return IntStream.range(0, PARTS)
                .parallel()
                .mapToObj(part -> new Walk(part).visit(0, 0, 0))
                .reduce(Counts::plus)
                .orElseThrow();
    }

    /** Each batch has a generator of its own, so the result is the same on any number of cores. */
    public Counts countSample(long draws, long seed) {
        long base = new Random(seed).nextLong();
        return LongStream.range(0, (draws + BOARDS_AT_A_TIME - 1) / BOARDS_AT_A_TIME)
                .parallel()
                .mapToObj(batch ->
                        draw(base + batch, Math.min(BOARDS_AT_A_TIME, draws - batch * BOARDS_AT_A_TIME), draws))
                .reduce(Counts::plus)
                .orElseThrow();
    }

    private Counts draw(long seed, long draws, long allDraws) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Screener screener = new Screener(game);
        Counts counts = new Counts(0);
        for (long draw = 0; draw < draws; draw++) {
            counts.add(0, screener.screen(candidates.draw(random)));
        }
        advance(draws, (double) allDraws);
        return counts;
    }

    private void advance(long boards, double of) {
        long done = checked.addAndGet(boards);
        progress.show(done, Math.min(1, (double) done / of));
    }

    /**
     * Adds stones in the order of their slots, up each column in turn, so that each arrangement comes up once. A few
     * stones in, the branches are dealt out among the parts, and the first part has what lies above them.
     */
    private final class Walk {
        private final int part;
        private final Counts counts = new Counts(maxStones);
        private final Screener screener = new Screener(game);
        private final long[] masks = new long[2 * Masks.words(game.width(), game.height())];
        private final int slots = game.size().cells();
        private final int branchDepth = slots > 64 ? 1 : 3;
        private int branches;
        private long boards;

        Walk(int part) {
            this.part = part;
        }

        Counts visit(int firstSlot, int xs, int os) {
            int stones = xs + os;
            if (stones == branchDepth) {
                branches++;
                if ((branches - 1) % PARTS != part) {
                    return counts;
                }
            }
            if (Candidates.turnsAllow(game, xs, os) && (stones >= branchDepth || part == 0)) {
                counts.add(stones, screener.screen(masks, 0));
                boards++;
                if (boards % BOARDS_AT_A_TIME == 0) {
                    advance(BOARDS_AT_A_TIME, candidateCount);
                }
            }
            for (int slot = firstSlot; slot < slots && stones < maxStones; ) {
                int row = game.height() - 1 - slot % game.height();
                int bit = row * (game.width() + 1) + slot / game.height();
                int room = Math.min(maxStones - stones, slots - slot);
                for (int player = 0; player < 2; player++) {
                    // A stone is added only if enough can follow it to bring the counts level again.
                    if ((player == 0 ? xs - os : os - xs) < room) {
                        masks[player * masks.length / 2 + bit / 64] ^= 1L << bit;
                        visit(slot + 1, xs + 1 - player, os + player);
                        masks[player * masks.length / 2 + bit / 64] ^= 1L << bit;
                    }
                }
                slot += game.gravity() ? row + 1 : 1;
            }
            return counts;
        }
    }
}
