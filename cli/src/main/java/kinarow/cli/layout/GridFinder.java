package kinarow.cli.layout;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Question;
import kinarow.cli.read.BoardKind;
import kinarow.cli.read.GridFormat;
import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.SkipRule;
import kinarow.cli.scan.LineBlock;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Finds boards of several lines each, and asks where their rows could also be flat boards. */
final class GridFinder {
    private static final int MOST_SEPARATORS = 4;

    private final Sample sample;
    private final ReadOptions options;
    private @Nullable Trial found;

    GridFinder(Sample sample, ReadOptions options) {
        this.sample = sample;
        this.options = options;
    }

    /** Reads some grids by where a grid can end at all, and then all of them by what those look like. */
    Optional<Trial> find() {
        if (options.kind().lengths().isEmpty()) {
            return Optional.empty();
        }
        Map<Trial, GridFormat> tried = new LinkedHashMap<>();
        for (GridFormat format : formats()) {
            Trial plain = trial(options, format, Set.of());
            tried.put(plain, format);
            if (!plain.fits() || !isKnown(plain.size())) {
                separators().forEach(shape -> tried.put(trial(options, format, Set.of(shape)), format));
            }
        }
        Map.Entry<Trial, GridFormat> best = tried.entrySet().stream()
                .filter(each -> isSound(each.getKey(), each.getValue()))
                .max(Map.Entry.comparingByKey(Comparator.comparing((Trial trial) -> !trial.filled.isEmpty())
                        .thenComparing(Trial::read)))
                .orElse(null);
        if (best == null) {
            // No grid reads, but each may be able to say why. A line that reads alone has been tried as a line.
            return Optional.of(trial(options, new GridFormat(List.of(), -1, false), Set.of()))
                    .filter(trial -> trial.read() == 0);
        }
        Trial first = best.getKey();
        Layout bare = Layout.of(options, best.getValue().withRows(rows(first)));
        Layout layout = otherLines(first).addTo(bare, first.layout.skips().captions());
        found = new Trial(layout, sample.linesFrom(0));
        return Optional.of(found);
    }

    /** With lines of spaces as rows, if there are any; with them as gaps; and with a gap after every row. */
    private List<GridFormat> formats() {
        Stream<Integer> blankRows = commonest(sample.lines().stream()
                .filter(line -> !line.isEmpty() && LineBlock.isBlank(line))
                .map(String::length));
        Stream<GridFormat> spaced = Stream.of(new GridFormat(List.of(), -1, true))
                .filter(any -> sample.lines().contains(""));
        return Stream.concat(
                        Stream.concat(blankRows.limit(1), Stream.of(-1))
                                .map(length -> new GridFormat(List.of(), length, false)),
                        spaced)
                .toList();
    }

    /** The shapes of lines that may part grids, though they have no words: the first line, and common ones of an odd length. */
    private List<String> separators() {
        List<String> lines = sample.content().limit(200).mapToObj(sample::line).toList();
        int usual = commonest(lines.stream().map(String::length)).findFirst().orElse(0);
        Stream<String> odd =
                commonest(lines.stream().filter(line -> line.length() != usual).map(SkipRule::shape));
        return Stream.concat(lines.stream().limit(2).map(SkipRule::shape), odd.limit(MOST_SEPARATORS))
                .distinct()
                .toList();
    }

    static <T> Stream<T> commonest(Stream<T> values) {
        return values
                .collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<T, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey);
    }

    /** Whether the grids that were read bear out what was assumed in order to read them. */
    private boolean isSound(Trial trial, GridFormat format) {
        if (trial.examples().stream().noneMatch(text -> text.last() > text.first())
                || (format.blankRow() > 0 && !trial.counts.conventions(options).hasBlankBoards())
                || (format.doubleSpaced() && trial.counts.form() != Reading.Form.LABELLED)) {
            return false;
        }
        OtherLines others = otherLines(trial);
        return trial.layout.skips().captions().stream()
                .map(shape -> others.byShape().get(shape))
                .allMatch(lines -> lines != null && others.areCaptions(lines));
    }

    private OtherLines otherLines(Trial trial) {
        return new OtherLines(sample, trial, trial.resemblance(rows(trial)));
    }

    private static List<String> rows(Trial trial) {
        return trial.examples().stream()
                .flatMap(text -> text.toString().lines())
                .filter(row -> !row.isBlank())
                .distinct()
                .toList();
    }

    private Trial trial(ReadOptions reading, GridFormat format, Set<String> separators) {
        SkipRule skips = new SkipRule(Resemblance.NONE, separators, false);
        return new Trial(Layout.of(reading, format).skipping(sample.start(), skips), sample.linesFrom(0));
    }

    private boolean isKnown(Size size) {
        return !options.choice().sizesVary()
                || Game.standard(size.width(), size.height()).isPresent();
    }

    /** The grids that the sample has if the size is left quite open. */
    Trial atAnySize() {
        return trial(options.with(boards().withAnySize(), null), new GridFormat(List.of(), -1, false), Set.of());
    }

    private BoardKind boards() {
        return BoardKind.of(options.given());
    }

    /** Where the size is open, lines may be flat boards or the rows of a grid. A header or labels leave no doubt. */
    @SuppressWarnings("ReferenceEquality") // Each trial is its own.
    void requireNoOtherShape(Trial chosen) {
        if (chosen.counts.sizes().isEmpty()
                || options.choice().size().isPresent()
                || options.namesFields()
                || !options.columns().isEmpty()) {
            return;
        } else if (chosen == found) {
            requireNoFlatBoards(chosen);
        } else if (chosen.counts.form() == Reading.Form.FLAT
                && chosen.layout.format().headerLines() == 0) {
            Trial grids = atAnySize();
            if (grids.fits()
                    && boards().couldBeMeant(grids.size())
                    && !grids.size().equals(chosen.size())) {
                throw new Question("this file reads in two ways; say which: a board on each line ("
                        + option(chosen.size()) + "), or grids (" + option(grids.size()) + ")");
            }
        }
    }

    private String option(Size size) {
        return size.equals(Game.ticTacToe().size()) && !options.choice().sizesVary()
                ? "--game tictactoe"
                : "--size " + size
                        + (isKnown(size)
                                        && Game.standard(size.width(), size.height())
                                                .isEmpty()
                                ? " with --k"
                                : "");
    }

    /** A standard size, labels, or several grids of one size, leave no doubt. */
    private void requireNoFlatBoards(Trial grids) {
        Size grid = grids.size();
        if (isKnown(grid)
                || grids.counts.form() == Reading.Form.LABELLED
                || (grids.read() > 1 && grids.counts.sizes().size() == 1)) {
            return;
        }
        int cells = grid.width();
        for (int rows = (int) Math.sqrt(cells); rows >= (isSquat(grid) ? 3 : 2); rows--) {
            if (cells % rows == 0 && cells / rows >= options.choice().game().k()) {
                throw new Question("this is either one grid or a flat board on each line; say which with --size " + grid
                        + " or, for example, --size " + new Size(cells / rows, rows));
            }
        }
    }

    static boolean isSquat(Size size) {
        return size.width() <= 2 * size.height() && size.height() <= 2 * size.width();
    }
}
