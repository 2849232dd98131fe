package kinarow.cli.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.cli.scan.BoardMasks;
import kinarow.options.Advisor;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/**
 * A sample of a whole file's boards, as they are written, for the {@link Advisor}. It is the same in any order of the records: it
 * has the boards whose hashes start with enough zeros to make them few, each with the number of times that it occurs.
 */
final class BoardSample {
    private static final int MOST_BOARDS = 2000;
    private static final int MOST_CELLS = 1 << 20;

    private static final class Drawn {
        final Board board;
        long count;

        Drawn(Board board) {
            this.board = board;
        }
    }

    private final Map<Long, Drawn> drawn = new HashMap<>();
    /** Whether some boards were left out, so that it is no sample of the whole file. */
    boolean isPartial;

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

    void add(BoardSample other) {
        isPartial |= other.isPartial;
        narrowTo(Math.max(zeros, other.zeros));
        other.drawn.forEach((hash, each) -> {
            if (isDrawn(hash)) {
                add(hash, each.board, each.count);
            }
        });
    }

    boolean isEmpty() {
        return drawn.isEmpty();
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

    /** Throws a question if the boards fit other options far better. */
    void requireBestReading(Options given, Symbols symbols, Reading.Form form) {
        Advisor advisor = new Advisor(given);
        // Without gravity, turning a square board over changes no verdict.
        boolean orderMatters = given.choice().game().gravity();
        for (Drawn each : drawn.values()) {
            orderMatters |= each.board.width() != each.board.height();
            advisor.addBoard(each.board, symbols, form, each.count);
        }
        List<Offer> offers = advisor.farBetter(symbols, orderMatters && form != Reading.Form.LABELLED);
        if (!offers.isEmpty()) {
            String better = offers.stream()
                    .map(offer -> "with " + Remedy.options(offer)
                            + (offer.failures() == 0 ? " none do" : " only " + offer.failures() + " do"))
                    .collect(Collectors.joining(", "));
            String keep = offers.stream()
                    .map(offer -> offer.options().containsKey("first")
                                    || offer.options().containsKey("relative")
                            ? "--first x"
                            : "--order rows")
                    .distinct()
                    .collect(Collectors.joining(" "));
            throw new Failure("as read, " + advisor.failures() + " of " + advisor.records()
                    + " boards drawn from the whole file fail, but " + better + "; give "
                    + (offers.size() == 1 ? "that" : "one of those") + ", or " + keep + " to keep this reading");
        }
    }
}
