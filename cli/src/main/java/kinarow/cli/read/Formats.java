package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.read.JsonFormat.Syntax;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Tells a file's layout: every format is tried on the sample, and those that fit must agree. */
public final class Formats {
    /** A comma and a space is a separator of its own only so that a board's leading spaces can count. */
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", " ", ", ");

    /**
     * How a file is to be read.
     *
     * @param style what the sample's boards have in common
     * @param isLive whether each record is answered as it arrives, with no looking ahead
     */
    public record Layout(Format format, Style style, boolean isLive) {}

    private final Sample sample;
    private final ReadOptions options;
    private final List<String> lines;
    private final Noise noise;
    private final List<Trial> trials = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private String question = "";

    private Formats(Sample sample, ReadOptions options) {
        this.sample = sample;
        this.options = options;
        lines = sample.lines();
        noise = new Noise(options);
    }

    /** {@code mayBeLive} is whether another program may be waiting for each answer before it writes more. */
    public static Layout of(Sample sample, ReadOptions options, boolean mayBeLive) {
        Noise noise = new Noise(options);
        while (mayBeLive && noise.leading(sample.lines()).isEmpty() && sample.readMore()) {
            // Waits for the first line.
        }
        List<Integer> leading = mayBeLive && options.columns().isEmpty() ? noise.leading(sample.lines()) : List.of();
        String first = leading.isEmpty() ? "" : sample.lines().get(leading.get(0));
        if (startsStream(first, options)) {
            requireGame(options);
            return new Layout(new LineFormat(options, 0, opensJson(first)), Style.of(options), true);
        }
        sample.fill();
        if (sample.looksBinary()) {
            throw new Failure(1, "this is binary data, not text; save it as CSV, JSON or plain text in UTF-8");
        }
        if (sample.lines(Limits.LEADING_LINES).stream()
                .filter(line -> !line.isBlank())
                .findFirst()
                .filter(PsqFormat::startsWith)
                .isPresent()) {
            if (options.needsFields() || !options.columns().isEmpty()) {
                throw new Failure("a Piskvork record has no columns or keys to name");
            }
            return new Layout(new PsqFormat(), Style.of(options), false);
        }
        requireGame(options);
        Trial chosen = new Formats(sample, options).choose();
        return new Layout(chosen.format, chosen.habits.style(options), false);
    }

    private static void requireGame(ReadOptions options) {
        if (options.readsMoves() && options.choice().flatSizes().size() > 1) {
            throw new Failure("moves do not show their game; name it with --game, or with --size and --k");
        }
    }

    /** Whether a first line leaves no doubt that each line is a record. */
    private static boolean startsStream(String line, ReadOptions options) {
        String text = line.stripLeading();
        if (opensJson(text) || (text.startsWith("\"") && (text.contains("/") || options.holdsRecord(text)))) {
            Syntax syntax = JsonFormat.syntaxOf(line);
            return syntax == Syntax.COMPLETE || (syntax == Syntax.BROKEN && text.startsWith("{"));
        }
        return !options.needsFields()
                && !options.readsMoves()
                && line.contains("/")
                && line.matches("[^\\d ,;\t\"]*")
                && options.holdsRecord(line);
    }

    private static boolean opensJson(String line) {
        return line.stripLeading().startsWith("{") || line.stripLeading().startsWith("[");
    }

    static String twoShapes(Size grid) {
        return "this is either " + grid.height() + " flat boards or one " + grid
                + " grid; say which with --game or --size, such as --size " + grid + " with --k";
    }

    private Trial choose() {
        Optional<Arff> arff = Arff.header(
                lines.stream().anyMatch(line -> line.stripLeading().startsWith("@"))
                        ? sample.lines(Integer.MAX_VALUE)
                        : lines);
        if (arff.isPresent()) {
            tryTable(Table.ofArff(sample, arff.get()));
            return agreed().orElseGet(() -> lastResort(null));
        }
        int titles = noise.titleLines(lines);
        int start = noise.leading(lines).stream()
                .filter(index -> index >= titles)
                .findFirst()
                .orElse(lines.size());
        // A line that is too long for the sample can only be a JSON document.
        String first = start < lines.size()
                ? lines.get(start)
                : sample.isWholeFile() ? "" : new String(sample.startOfLine(start), UTF_8);
        boolean json = opensJson(first) && options.columns().isEmpty();
        Format document = json && (start == lines.size() || JsonFormat.syntaxOf(first) != Syntax.COMPLETE)
                ? new JsonFormat(options, start)
                : null;
        if (document != null
                && JsonFormat.syntaxOf(sample.after(start)) != Syntax.BROKEN
                && !isJsonLine(start + 1, first)) {
            trials.add(new Trial(document, sample, options));
            return agreed().orElseGet(() -> lastResort(trials.get(0)));
        }
        Trial byLines = null;
        if (options.columns().isEmpty()
                && (json || !options.needsFields())
                && !first.strip().equals("[")) {
            byLines = new Trial(new LineFormat(options, titles, json), sample, options);
            // A line that holds several rows is no row of a grid, and no row of a table either if every line does.
            if (!options.readsMoves()
                    && byLines.fits()
                    && byLines.unread == 0
                    && titles == 0
                    && byLines.habits.form() == Reading.Form.ROWS) {
                return byLines;
            }
        }
        for (String separator : first.stripLeading().startsWith("{") ? List.<String>of() : SEPARATORS) {
            Table.of(sample, lines, separator, options).ifPresent(this::tryTable);
        }
        if (byLines != null) {
            // Any column of small numbers reads as moves, so a table outranks plain lines only by its header.
            if (options.readsMoves()
                    && byLines.fits()
                    && tables.stream().noneMatch(table -> table.headerLines() > 0 && table.width() > 1)) {
                return byLines;
            } else if (!options.readsMoves() || !byLines.fits()) {
                trials.add(byLines);
            }
        }
        if (options.columns().isEmpty()
                && !options.needsFields()
                && !options.readsMoves()
                && !first.stripLeading().startsWith("{\"")) {
            tryGrids(titles);
        }
        Optional<Trial> agreed = agreed();
        if (agreed.isPresent()) {
            return agreed.get();
        }
        boolean isBrokenDocument = document != null && first.strip().matches("[\\[{\\s]+|\\[\\s*\\{.*");
        return lastResort(document != null && isBrokenDocument ? new Trial(document, sample, options) : byLines);
    }

    /** A first line that was cut off may go on as JSON for one more line. */
    private boolean isJsonLine(int index, String first) {
        return first.startsWith("{\"")
                && index == lines.size() - 1
                && lines.get(index).startsWith("{")
                && JsonFormat.syntaxOf(lines.get(index)) == Syntax.COMPLETE;
    }

    private void tryTable(Table found) {
        Table table = found;
        if (table.extraColumns(options).contains(-1)) {
            tables.add(table);
            return;
        }
        List<Columns> places = new ColumnFinder(options, table).places();
        if (places.size() == 1 && table.headerLines() == 1 && !namesColumns(table, places.get(0))) {
            table = table.withoutHeader(lines, options);
            places = new ColumnFinder(options, table).places();
        }
        tables.add(table);
        List<Trial> tried = new ArrayList<>();
        for (Columns columns : places) {
            tried.add(new Trial(new TableFormat(options, table, columns), sample, options));
        }
        if (tried.size() == 1
                || (tried.size() < ColumnFinder.MOST_LISTED
                        && tried.stream().filter(Trial::fits).count() == 1)) {
            trials.addAll(tried);
        } else if (places.size() > 1 && question.isEmpty()) {
            List<String> names = table.names();
            question = (options.readsMoves() ? "the moves" : "the board")
                    + " could be in several places; say which with "
                    + places.stream()
                            .limit(8)
                            .map(columns -> columns.option(names))
                            .collect(Collectors.joining(" or "))
                    + (places.size() > 8 ? " or ..." : "")
                    + (options.choice().size().isEmpty() && !places.get(0).holdWholeBoard()
                            ? "; for a board of another size, give --size and --k"
                            : "");
        }
    }

    /** A header has a name over the board. A row with a blank or a damaged board there is a record. */
    private boolean namesColumns(Table table, Columns columns) {
        String name = columns.name(table.names());
        return !columns.holdWholeBoard()
                || table.names().stream().anyMatch(options::isNamed)
                || (!name.isEmpty() && (name.matches("\\w{1,4}") || noise.isTitle(name)));
    }

    /** A line of spaces is a row where spaces are cells. Empty lines between rows come only with labels. */
    private void tryGrids(int titles) {
        int usual = lines.stream()
                .skip(titles)
                .limit(1000)
                .filter(line -> !Noise.isBlank(line))
                .collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(-1);
        Trial grids = new Trial(new GridFormat(options, titles, usual, true, false), sample, options);
        if (grids.read == 0 || !grids.habits.style(options).hasBlankBoards()) {
            grids = new Trial(new GridFormat(options, titles, usual, false, false), sample, options);
        }
        if (!grids.fits() && lines.stream().limit(100).anyMatch(String::isBlank)) {
            Trial spaced = new Trial(new GridFormat(options, titles, usual, false, true), sample, options);
            grids = spaced.fits() && spaced.isLabelledGrid() ? spaced : grids;
        }
        trials.add(grids);
    }

    /** The reading, if some format fits. Among those that give the same boards, it leaves fewest records unread. */
    private Optional<Trial> agreed() {
        List<Trial> fitting =
                new ArrayList<>(trials.stream().filter(Trial::fits).toList());
        if (fitting.stream().anyMatch(trial -> trial.format instanceof LineFormat)) {
            // A table of one column is plain text, unless only its quotes make sense of it.
            fitting.removeIf(trial ->
                    trial.format instanceof TableFormat table && table.table().width() == 1 && !trial.spansLines);
        }
        // Labels all round a square, and otherwise a header, say what the file is.
        if (fitting.stream()
                .anyMatch(trial -> trial.isLabelledGrid()
                        && trial.size().width() == trial.size().height())) {
            fitting.removeIf(trial -> !trial.isLabelledGrid());
        } else if (fitting.stream()
                .anyMatch(trial -> trial.format instanceof TableFormat table
                        && table.table().headerLines() > 0)) {
            fitting.removeIf(trial -> trial.format instanceof GridFormat && !trial.isLabelledGrid());
        }
        Optional<Trial> best = fitting.stream().min(Comparator.comparing(trial -> trial.unread));
        for (Trial other : fitting) {
            if (other.contradicts(best.orElseThrow())) {
                throw new Failure(Refusals.between(best.get(), other));
            } else if (other.format instanceof GridFormat && fitting.size() == 1) {
                Refusals.flatBoards(other, options).ifPresent(doubt -> {
                    throw new Failure(doubt);
                });
            }
        }
        return best;
    }

    private Trial lastResort(@Nullable Trial usual) {
        if (!question.isEmpty()) {
            throw new Failure(question);
        }
        return new LastResort(sample, options, trials, tables).choose(usual);
    }
}
