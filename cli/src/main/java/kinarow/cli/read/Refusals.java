package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardFormatException.Kind;

/** What to tell somebody whose file has no one reading: what it looks like, and the option that would read it. */
final class Refusals {
    private static final List<Kind> TELLING =
            List.of(Kind.MOVE_LIST, Kind.OTHER_SYMBOLS, Kind.PLANES, Kind.OTHER_ORDER, Kind.OPEN_SIZE, Kind.OTHER_GAME);

    private Refusals() {}

    static String between(Trial one, Trial other) {
        return "this file reads in two ways; say which: "
                + Stream.of(one, other).map(Refusals::choice).collect(Collectors.joining(", or "));
    }

    private static String choice(Trial trial) {
        Size size = trial.size();
        String option = size.equals(Game.ticTacToe().size())
                ? "--game tictactoe"
                : size.equals(Game.connectFour().size()) ? "--game connect4" : "--size " + size + " with --k";
        if (trial.format instanceof TableFormat table
                && table.columns().numbers().size() < table.table().width()) {
            option += " " + table.columns().option(table.table().names());
        }
        return (trial.format instanceof GridFormat ? "grids" : "a board on each line") + " of " + size + " (" + option
                + ")";
    }

    /**
     * The question to ask if a grid's rows could each be a flat board whose size was not given. A standard size, labels,
     * or several grids of one size, leave no doubt.
     */
    static Optional<String> flatBoards(Trial grids, ReadOptions options) {
        Size grid = grids.size();
        if (!options.choice().sizesVary()
                || Game.standard(grid.width(), grid.height()).isPresent()
                || grids.isLabelledGrid()
                || (grids.read > 1 && grids.habits.sizes().size() == 1)) {
            return Optional.empty();
        }
        int cells = grid.width();
        int thinnest = cells > 2 * grid.height() || grid.height() > 2 * cells ? 2 : 3;
        return IntStream.iterate((int) Math.sqrt(cells), rows -> rows >= thinnest, rows -> rows - 1)
                .filter(rows -> cells % rows == 0
                        && cells / rows >= options.choice().game().k())
                .mapToObj(rows -> new Size(cells / rows, rows))
                .findFirst()
                .map(flat -> "this is either one grid or a flat board on each line; say which with --size " + grid
                        + " or, for example, --size " + flat);
    }

    /** Stops if most records of some layout have one remedy. A single record says so itself. */
    static void requireNoCommonFault(List<Trial> trials, ReadOptions options) {
        for (Kind kind : TELLING) {
            for (Trial trial : trials) {
                List<BoardFormatException> faults = trial.faults.stream()
                        .filter(fault -> fault.kind() == kind)
                        .toList();
                boolean isRowOfGrid =
                        kind == Kind.OPEN_SIZE && trial.format instanceof LineFormat && hasSquatGrids(trials);
                if (Limits.isMost(faults.size(), trial.unread)
                        && !isRowOfGrid
                        && (trial.unread > 1 || !(trial.format instanceof LineFormat))) {
                    Map<List<String>, Long> votes = faults.stream()
                            .collect(Collectors.groupingBy(BoardFormatException::choices, Collectors.counting()));
                    BoardFormatException fault =
                            Collections.max(faults, Comparator.comparing(each -> votes.get(each.choices())));
                    if (trial.format instanceof GridFormat && !trial.hasSeveralLines) {
                        continue;
                    }
                    throw new Failure(
                            trial.faultLines.get(trial.faults.indexOf(fault)),
                            fault.reason() + Remedy.of(fault, options.choice(), true));
                }
            }
        }
    }

    private static boolean hasSquatGrids(List<Trial> trials) {
        return trials.stream()
                .filter(trial -> trial.format instanceof GridFormat)
                .flatMap(trial -> trial.habits.sizes().keySet().stream())
                .anyMatch(size -> size.width() <= 2 * size.height() && size.height() <= 2 * size.width());
    }

    /** Stops if JSON has its records under another key. */
    static void requireNoOtherKey(Format format, Sample sample, ReadOptions options) {
        int titles = format instanceof JsonFormat document
                ? document.titleLines()
                : format instanceof LineFormat lines && lines.isJson() ? lines.titleLines() : -1;
        List<String> keys = new ArrayList<>(titles < 0 ? Set.of() : JsonFormat.keysIn(sample.after(titles)));
        if (keys.stream().anyMatch(options.key()::equalsIgnoreCase)) {
            return;
        }
        boolean hasMoves = !options.readsMoves() && keys.stream().anyMatch("moves"::equalsIgnoreCase);
        keys.removeIf(key -> {
            ReadOptions other = options.with(options.reader(), key);
            return new Trial(new JsonFormat(other, titles), sample, other).read == 0;
        });
        if (!keys.isEmpty()) {
            throw new Failure("found no key " + Quote.of(options.key()) + ", but records under another; give "
                    + Remedy.either("--field", keys));
        } else if (hasMoves) {
            throw new Failure("found no boards, but a key 'moves'" + Remedy.MOVES);
        }
    }

    private static String noColumn(Table table, String name, String option) {
        return (table.named(name).isEmpty() ? "no column is" : "several columns are") + " named " + Quote.of(name)
                + " (" + option + "); "
                + (table.names().isEmpty()
                        ? "the file has no header"
                        : "they are " + Quote.shortened(String.join(", ", table.names()), 500));
    }

    static String noColumn(List<Table> tables, ReadOptions options) {
        Optional<Table> widest = tables.stream()
                .max(Comparator.comparing((Table table) -> !table.names().isEmpty() && table.width() > 1)
                        .thenComparing(Table::width));
        if (widest.isEmpty()) {
            return "found no boards";
        }
        int missing = widest.get().extraColumns(options).indexOf(-1);
        if (missing >= 0) {
            return noColumn(
                    widest.get(),
                    options.extras().names().get(missing),
                    options.extras().option(missing));
        } else if (options.field() != null
                || (options.readsMoves() && options.columns().isEmpty())) {
            return noColumn(widest.get(), options.key(), "--field");
        } else if (!options.columns().isEmpty()) {
            return "--columns goes past the last of the table's " + widest.get().width() + " columns";
        }
        return "found no boards: of the " + widest.get().width()
                + " columns, none holds whole boards and no run of them holds the cells of one; name them with --field NAME or --columns 1-9, or another game with --size and --k";
    }
}
