package kinarow.cli.records;

import static java.util.Collections.frequency;
import static java.util.function.Predicate.not;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;
import kinarow.text.Reading;

/**
 * The ways in which a file that fits a layout can still be read otherwise. Each is a question that names the options.
 */
record Questions(Start start, ReadOptions options) {

    /** The one layout among those that fit, if nothing is in doubt. */
    Layout only(List<Layout> fitting) {
        Layout layout = fitting.get(0);
        boolean isBare = !options.needsFields() && layout.table().header().isEmpty();
        if (options.kind() instanceof Boards boards && isBare) {
            requireNoPlanes(layout);
            requireRowsOrBoards(layout, boards);
        } else if (isBare && options.skip().isEmpty() && mayStartWithHeader()) {
            throw new Failure("line 1 may be a header or a game; say which with --skip 1 or --skip 0");
        } else if (isBare
                && !options.given().choice().game().gravity()
                && start.text().matches("(\\d+ +\\d+\\R){2,}+")) {
            throw new Failure(
                    "each line may be one move of a game, for 'kinarow replay'; if each is a game, give --columns 1-2");
        }
        if (layout.place().order() == Place.Order.UNKNOWN) {
            throw new Failure(
                    "the names of the cells do not show where each cell is, since they stand in alphabetical order or"
                            + " their numbers do not rise;"
                            + " give " + layout.place().option()
                            + " if that is their order, or else list those numbers in theirs");
        }
        requireNoColumnsAsRows(layout);
        if (fitting.size() > 1) {
            Stream<String> choices = fitting.stream().map(each -> each.place().option());
            throw new Failure("the " + options.kind().key() + " could be in several places; say which with "
                    + choices.limit(5).collect(Collectors.joining(" or "))
                    + (options.kind().isGame() ? "" : "; if they are parts of one board, give --size and --k"));
        }
        List<Game> games = layout.contents().stream()
                .map(content ->
                        content.game().withFirst(options.given().choice().game().first()))
                .toList();
        Game first = Table.commonest(games.stream()).orElseThrow();
        Game second = Table.commonest(games.stream().filter(not(first::equals))).orElse(null);
        if (frequency(games, first) == frequency(games, second)
                && !options.given().choice().sizesVary()) {
            throw new Failure("a file holds one game, but this has as many boards of " + first + " as of " + second
                    + "; say which with --game");
        }
        return layout;
    }

    private boolean mayStartWithHeader() {
        String first = start.text().lines().findFirst().orElse("").strip();
        return first.matches("0,1,2(,\\d+)*+") || HeaderFinder.areCountedNames(List.of(first.split(" *[,;\\t] *", -1)));
    }

    /** pandas' default has a member for each column. With as many rows as a board has cells, each would pass as one. */
    private void requireNoColumnsAsRows(Layout layout) {
        Table table = layout.table();
        List<Integer> cells = layout.place().columns();
        if (!layout.format().listsMembers()
                || cells.size() == 1
                || layout.namesCells()
                || !options.columns().isEmpty()) {
            return;
        }
        String doubt = "each member may be a board, or one cell of all the boards";
        if (table.name(cells.get(0)).matches("\\d+\\D.*")) {
            throw new Failure(doubt + Remedy.ORIENT);
        }
        int spare = table.body().size() - cells.size();
        boolean areNumbered = table.column(0).stream().allMatch(key -> key.matches("\\d+"));
        if (!areNumbered && spare >= 0 && spare <= PlaceFinder.MOST_SPARE) {
            throw new Failure(doubt + Remedy.ORIENT + "; if each is a board, give "
                    + layout.place().option());
        }
    }

    /** Flat boards, one a line, may also be the rows of one grid. */
    private void requireRowsOrBoards(Layout layout, Boards boards) {
        GameChoice choice = boards.choice();
        Boards anySize = boards.with(choice.withK(5), boards.order());
        Formats formats = new Formats(start, options);
        for (Row block : formats.firstGrids(formats.grids(anySize)).limit(3).toList()) {
            if (!(anySize.tryRead(block.fields()).orElse(null) instanceof Content.Position grid)
                    || grid.reading().form() == Reading.Form.LABELLED
                    || block.text().contains("/")
                    || choice.size().isPresent()) {
                continue;
            }
            Size size = grid.game().size();
            int length = boards.order().lineLength(size);
            int rows = IntStream.rangeClosed(3, (int) Math.sqrt(length))
                    .reduce(0, (most, n) -> length % n == 0 ? n : most);
            Predicate<Row> isInside = row -> row.line() >= block.line() && row.line() <= block.lastLine();
            boolean isSplit = layout.skips().records.stream().filter(isInside).count() > 1;
            // Where sizes vary, a flat board of a size that is not standard reads only as a row.
            boolean mayBeFlat = rows > 0
                    && block.lastLine() > block.line()
                    && choice.sizesVary()
                    && (choice.flatSizes().size() > 1 || rows >= choice.game().k());
            if (size.width() == size.height() ? isSplit : choice.objection(size).isEmpty() && (isSplit || mayBeFlat)) {
                String flat = rows > 0 ? " or --size " + new Size(length / rows, rows) : "";
                throw new Failure("line " + block.line() + " starts either flat boards or one " + size
                        + " grid; say which with --game, or with --k and --size " + size + flat);
            }
        }
    }

    /**
     * Planes hold only 0 and 1. So do the boards after X's first move, but among three or more planes one is not like
     * that.
     */
    private static void requireNoPlanes(Layout layout) {
        List<String> grids = layout.table().column(layout.place().columns().get(0));
        boolean areListed = layout.format().listsElements() && grids.size() > 1;
        boolean areOpenings = grids.size() > 2 && grids.stream().allMatch(text -> text.matches("[^1]*1[^1]*"));
        if (areListed && !areOpenings && grids.stream().allMatch(text -> text.matches("\\[[\\[\\],01.]*"))) {
            throw new Failure("these grids of 0 and 1 look like a board's planes" + Remedy.PLANES);
        }
    }
}
