package kinarow.cli.audit;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kinarow.Board;
import kinarow.GameChoice;
import kinarow.Screener;
import kinarow.Size;
import kinarow.Starter;
import kinarow.cli.io.Budgets;
import kinarow.cli.io.Failure;
import kinarow.cli.read.BoardMasks;

/**
 * A sample of a whole file that is the same in any order of its records: the boards whose hashes start with enough zeros
 * to make them few, each with the number of times that it occurs. It stops an audit whose boards fit another reading far better.
 */
final class Draw {
    private static final int MOST_BOARDS = 2000;
    private static final int MOST_CELLS = 1 << 20;
    private static final int FEWEST_BOARDS = 20;
    private static final int FEWEST_SAVED = 5;

    private static final class Drawn {
        final Board board;
        long count;

        Drawn(Board board) {
            this.board = board;
        }
    }

    private final Map<Long, Drawn> drawn = new HashMap<>();
    private int zeros;
    private long cells;

    void add(BoardMasks stones) {
        for (int board = 0; board < stones.count(); board++) {
            long hash = stones.hash(board);
            if (isDrawn(hash)) {
                Drawn known = drawn.get(hash);
                if (known != null) {
                    known.count++;
                } else {
                    add(hash, stones.board(board), 1);
                }
            }
        }
    }

    void add(Draw other) {
        narrowTo(Math.max(zeros, other.zeros));
        other.drawn.forEach((hash, each) -> {
            if (isDrawn(hash)) {
                add(hash, each.board, each.count);
            }
        });
    }

    private boolean isDrawn(long hash) {
        return Long.numberOfLeadingZeros(hash) >= zeros;
    }

    private void add(long hash, Board board, long count) {
        cells += drawn.containsKey(hash) ? 0 : board.cells().length();
        drawn.computeIfAbsent(hash, key -> new Drawn(board)).count += count;
        while (drawn.size() > MOST_BOARDS || cells > MOST_CELLS) {
            narrowTo(zeros + 1);
        }
    }

    private void narrowTo(int moreZeros) {
        zeros = moreZeros;
        drawn.keySet().removeIf(hash -> !isDrawn(hash));
        cells = 0;
        for (Drawn each : drawn.values()) {
            cells += each.board.cells().length();
        }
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
