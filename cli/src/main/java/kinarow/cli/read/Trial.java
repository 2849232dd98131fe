package kinarow.cli.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;

/** How a format fares on the sample. */
final class Trial implements Sink {
    private static final int MOST_RECORDS = 1000;

    final Format format;
    final List<BoardFormatException> faults = new ArrayList<>();
    final List<Long> faultLines = new ArrayList<>();
    final Habits habits;
    int read;
    int unread;
    boolean spansLines;
    boolean hasStones;
    boolean hasSeveralLines;

    private final ReadOptions options;
    private final Map<Long, Long> boardOnLine = new HashMap<>();

    Trial(Format format, Sample sample, ReadOptions options) {
        this.format = format;
        this.options = options;
        boolean grids = format instanceof GridFormat;
        Decoder decoder = Decoder.of(
                grids ? options.with(options.gridReader(), options.field()) : options, format, Style.of(options), this);
        habits = decoder.habits;
        try {
            format.cut(sample.after(0), 1 << 12, chunk -> {
                chunk.entries().accept(decoder);
                if (read + unread >= (read == 0 ? MOST_RECORDS / 4 : MOST_RECORDS)) {
                    throw new Failure("the sample is large enough");
                }
            });
        } catch (Failure e) {
            // The records so far will do. Reading in earnest reports any damage.
        }
    }

    boolean fits() {
        return Limits.isMost(read, (long) read + unread) && (spansLines || !(format instanceof GridFormat));
    }

    /** The commonest size, if any board was read. */
    Size size() {
        return habits.sizes().keySet().iterator().next();
    }

    boolean isLabelledGrid() {
        return format instanceof GridFormat && habits.form() == Reading.Form.LABELLED;
    }

    /** Whether the two make different boards of one line. */
    boolean contradicts(Trial other) {
        return boardOnLine.entrySet().stream()
                .anyMatch(line ->
                        !line.getValue().equals(other.boardOnLine.getOrDefault(line.getKey(), line.getValue())));
    }

    @Override
    public void boards(long first, long last, Reading like, Stones stones, List<String> extras) {
        for (int board = 0; board < stones.count; board++) {
            board(first + board, last + board, stones, board);
        }
    }

    private void board(long first, long last, Stones stones, int board) {
        if (!options.allowsGrid(stones.size)) {
            try {
                options.reader().read(stones.board(board).toString());
            } catch (BoardFormatException fault) {
                saw(fault);
            }
            malformed(first, last, "");
        } else if (!options.isWhole(stones.size)) {
            unread++;
        } else {
            read++;
            spansLines |= last > first;
            hasStones |= stones.xs(board) + stones.os(board) > 0;
            for (long line = first; line <= last; line++) {
                boardOnLine.put(line, stones.hash(board));
            }
        }
    }

    @Override
    public void game(long first, long last, Game game, List<Cell> moves, List<String> extras) {
        read++;
        hasStones = true;
    }

    /** Blanks fit any format, so they speak for none. */
    @Override
    public void blankBoard(Entry.Text text, Reading reading) {}

    @Override
    public void saw(BoardFormatException fault) {
        if (fault.kind() == BoardFormatException.Kind.OPEN_BASE) {
            // It is a list of moves, and the rest of the file may settle its base.
            read++;
            unread--;
            hasStones = true;
        } else {
            faults.add(fault);
        }
    }

    @Override
    public void malformed(long first, long last, String reason) {
        unread++;
        hasSeveralLines |= last > first;
        if (faultLines.size() < faults.size()) {
            faultLines.add(first);
        }
    }

    @Override
    public void skipped(long lines) {}
}
