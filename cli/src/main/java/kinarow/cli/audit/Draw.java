package kinarow.cli.audit;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import kinarow.Board;
import kinarow.GameChoice;
import kinarow.Screener;
import kinarow.Size;
import kinarow.Starter;
import kinarow.cli.io.Budgets;
import kinarow.cli.io.Failure;
import kinarow.cli.read.Stones;
import org.jspecify.annotations.Nullable;

/**
 * A sample of a whole file that is the same in any order of its records: the boards whose hashes are least, each with
 * the number of times that it occurs. It stops an audit whose boards fit another reading far better.
 */
final class Draw {
    private static final int MOST_BOARDS = 1000;
    private static final int MOST_CELLS = 1 << 20;
    private static final int FEWEST_BOARDS = 20;
    private static final int FEWEST_SAVED = 5;

    private static final class Drawn {
        final long hash;
        final Board board;
        long count;

        Drawn(long hash, Board board) {
            this.hash = hash;
            this.board = board;
        }
    }

    private final TreeMap<Long, Drawn> drawn = new TreeMap<>();
    /** Spares the boards that come again and again a walk down the tree. */
    private final @Nullable Drawn[] recent = new Drawn[1 << 12];

    private long limit = Long.MAX_VALUE;
    private long cells;

    void add(Stones stones) {
        long hash = stones.hash();
        if (hash < limit) {
            int slot = (int) (hash >>> 24) & (recent.length - 1);
            Drawn known = recent[slot];
            if (known == null || known.hash != hash) {
                known = enter(hash, stones::board);
                recent[slot] = known;
            }
            known.count++;
        }
    }

    void add(Draw other) {
        limit = Math.min(limit, other.limit);
        drawn.tailMap(limit).clear();
        cells = drawn.values().stream()
                .mapToLong(each -> each.board.cells().length())
                .sum();
        other.drawn.forEach((hash, each) -> {
            if (hash < limit) {
                enter(hash, () -> each.board).count += each.count;
            }
        });
    }

    private Drawn enter(long hash, Supplier<Board> board) {
        Drawn entry = drawn.get(hash);
        if (entry == null) {
            entry = new Drawn(hash, board.get());
            drawn.put(hash, entry);
            cells += entry.board.cells().length();
        }
        while (drawn.size() > MOST_BOARDS || cells > MOST_CELLS) {
            limit = drawn.lastKey();
            cells -= drawn.pollLastEntry().getValue().board.cells().length();
        }
        return entry;
    }

    void requireBestReading(GameChoice choice, List<Alternative> others) {
        long boards = drawn.values().stream().mapToLong(each -> each.count).sum();
        long failures =
                others.isEmpty() || boards < FEWEST_BOARDS ? 0 : failures(choice, UnaryOperator.identity(), boards);
        long allowed = Math.min(failures / 10, failures - FEWEST_SAVED);
        String advice = "";
        long toBeat = allowed;
        for (int i = 0; i < others.size() && toBeat >= 0; i++) {
            long left = failures(choice, others.get(i).reread(), toBeat);
            if (left <= toBeat) {
                advice = "with " + others.get(i).options() + (left == 0 ? " none do" : " only " + left + " do");
                toBeat = left - 1;
            }
        }
        if (!advice.isEmpty()) {
            boolean either = failures(
                            choice.withRules(game -> game.withFirst(Starter.EITHER)), UnaryOperator.identity(), allowed)
                    <= allowed;
            throw new Failure("as read, " + failures + " of " + boards + " boards drawn from the whole file fail, but "
                    + advice + "; give that option, " + (either ? "or --first either if X is whoever is to move, " : "")
                    + "or --order rows to keep this reading");
        }
    }

    /** How many boards are unreachable in a reading. It stops counting once they are more than {@code enough}. */
    private long failures(GameChoice choice, UnaryOperator<Board> reread, long enough) {
        Map<Size, Screener> screeners = new HashMap<>();
        long failures = 0;
        for (Iterator<Drawn> each = drawn.values().iterator(); each.hasNext() && failures <= enough; ) {
            Drawn next = each.next();
            Screener screener = screeners.computeIfAbsent(
                    next.board.size(), size -> new Screener(Budgets.small(choice.gameFor(size))));
            failures += screener.screen(reread.apply(next.board)).unreachable() ? next.count : 0;
        }
        return failures;
    }
}
