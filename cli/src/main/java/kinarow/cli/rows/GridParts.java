package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Hands on grids and the lines between them. A word in the place of a cell makes its line look like a caption, so a
 * line is joined to the grids beside it if together they are one damaged grid.
 */
final class GridParts {
    private final Predicate<List<String>> areOneGrid;
    private final Consumer<Row> rows;

    /** A grid, a line, or a grid and the line below it. */
    private final List<Row> held = new ArrayList<>();

    private boolean endsInLine;

    GridParts(Predicate<List<String>> areOneGrid, Consumer<Row> rows) {
        this.areOneGrid = areOneGrid;
        this.rows = rows;
    }

    void addGrid(Row grid) {
        if (endsInLine && areOneGrid.test(texts(Stream.concat(held.stream(), Stream.of(grid))))) {
            held.add(grid);
            handOnAsOne();
        } else {
            flush();
            held.add(grid);
        }
    }

    void addLine(Row line) {
        if (line.isEmptyLine()) {
            flush();
            rows.accept(line);
            return;
        } else if (endsInLine) {
            flush();
        }
        held.add(line);
        endsInLine = true;
    }

    /** Hands on what is held, with no part below it. */
    void flush() {
        if (held.size() > 1 && areOneGrid.test(texts(held.stream()))) {
            handOnAsOne();
        } else {
            held.forEach(rows);
            clear();
        }
    }

    private void handOnAsOne() {
        String text = String.join("\n", texts(held.stream()));
        rows.accept(new Row(held.get(0).line(), held.get(held.size() - 1).lastLine(), List.of(), List.of(text)));
        clear();
    }

    private void clear() {
        held.clear();
        endsInLine = false;
    }

    private static List<String> texts(Stream<Row> parts) {
        return parts.map(Row::text).toList();
    }
}
