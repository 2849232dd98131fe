package kinarow.cli.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import kinarow.Board;
import kinarow.Game;
import kinarow.Player;
import kinarow.Screener;
import kinarow.cli.io.Progress;
import org.jspecify.annotations.Nullable;

/** Counts reachable boards by putting {@link Candidates} through the checker, on all cores. */
public final class PositionCounter {
    private static final int DRAWS_AT_A_TIME = 1 << 12;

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
        List<int[]> branches = new ArrayList<>();
        Walk trunk = new Walk(branches);
        trunk.visit(0);
        branches.parallelStream().forEach(stones -> trunk.counts.add(new Walk(null).below(stones)));
        return trunk.counts;
    }

    /** Each batch has a generator of its own, so the result is the same on any number of cores. */
    public Counts countSample(long draws, long seed) {
        Counts total = new Counts(0);
        long base = new Random(seed).nextLong();
        LongStream.range(0, (draws + DRAWS_AT_A_TIME - 1) / DRAWS_AT_A_TIME)
                .parallel()
                .forEach(batch -> {
                    Random random = new Random(new SplittableRandom(base + batch).nextLong());
                    Screener screener = new Screener(game);
                    Counts counts = new Counts(0);
                    for (long draw = batch * DRAWS_AT_A_TIME;
                            draw < Math.min(draws, (batch + 1) * DRAWS_AT_A_TIME);
                            draw++) {
                        counts.add(0, screener.screen(candidates.draw(random)));
                    }
                    total.add(counts);
                    advance(counts.checked(), (double) draws);
                });
        return total;
    }

    private void advance(long boards, double of) {
        long done = checked.addAndGet(boards);
        progress.show(done, Math.min(1, (double) done / of));
    }

    /** Adds stones in the order of their slots, up each column in turn, so that each arrangement comes up once. */
    private final class Walk {
        private final Counts counts = new Counts(maxStones);
        private final Screener screener = new Screener(game);
        private final boolean takesBits = screener.takesBits();
        private final char[] cells =
                Board.empty(game.width(), game.height()).cells().toCharArray();
        private final int[] cellOfSlot = new int[cells.length];
        private final long[] bitOfSlot = new long[cells.length];
        private final int[] nextChoice = new int[cells.length];
        private final int[] path = new int[maxStones];
        private final int branchDepth = cells.length > 64 ? 1 : 3;
        private final @Nullable List<int[]> branches;
        private long x;
        private long o;
        private int xs;
        private int os;

        /** With a list, it stops a few stones in and lists the branches from there, for other walks to take. */
        Walk(@Nullable List<int[]> branches) {
            this.branches = branches;
            for (int slot = 0; slot < cells.length; slot++) {
                int row = game.height() - 1 - slot % game.height();
                cellOfSlot[slot] = row * game.width() + slot / game.height();
                bitOfSlot[slot] = 1L << (cellOfSlot[slot] + row);
                nextChoice[slot] = game.gravity() ? slot + row + 1 : slot + 1;
            }
        }

        Counts below(int[] stones) {
            for (int stone : stones) {
                change(stone / 2, stone % 2 == 0 ? Player.X : Player.O, 1);
            }
            visit(stones[stones.length - 1] / 2 + 1);
            advance(counts.checked() % (1 << 16), candidateCount);
            return counts;
        }

        void visit(int firstSlot) {
            int stones = xs + os;
            if (branches != null && stones == branchDepth) {
                branches.add(Arrays.copyOf(path, stones));
                return;
            }
            if (Candidates.turnsAllow(game, xs, os)) {
                counts.add(
                        stones,
                        takesBits
                                ? screener.screen(x, o)
                                : screener.screen(new Board(game.width(), game.height(), new String(cells))));
                if (counts.checked() % (1 << 16) == 0) {
                    advance(1 << 16, candidateCount);
                }
            }
            for (int slot = firstSlot; slot < cells.length && stones < maxStones; slot = nextChoice[slot]) {
                int room = Math.min(maxStones - stones, cells.length - slot);
                // A stone is added only if enough can follow it to bring the counts level again.
                if (xs - os < room) {
                    branch(slot, Player.X);
                }
                if (os - xs < room) {
                    branch(slot, Player.O);
                }
            }
        }

        private void branch(int slot, Player player) {
            path[xs + os] = 2 * slot + (player == Player.X ? 0 : 1);
            change(slot, player, 1);
            visit(slot + 1);
            change(slot, player, -1);
        }

        private void change(int slot, Player player, int by) {
            cells[cellOfSlot[slot]] = by > 0 ? player.symbol() : Board.EMPTY;
            if (player == Player.X) {
                x ^= bitOfSlot[slot];
                xs += by;
            } else {
                o ^= bitOfSlot[slot];
                os += by;
            }
        }
    }
}
