package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Hands on grids and the lines between them. A word in the place of a cell makes its line look like a caption, so a
 * line is joined to the grids beside it if together they are one damaged grid.
 */
final class GridParts {
    private final Predicate<String> isDamagedGrid;
    private final Consumer<Row> rows;

    /** A grid, a line, or a grid and the line below it. */
    private final List<Row> held = new ArrayList<>();

    private boolean endsInLine;

    GridParts(Predicate<String> isDamagedGrid, Consumer<Row> rows) {
        this.isDamagedGrid = isDamagedGrid;
        this.rows = rows;
    }

    void addGrid(Row grid) {
        boolean isLastPart = endsInLine && isDamagedGrid.test(heldText() + "\n" + grid.text());
        if (isLastPart) {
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
        if (held.size() > 1 && isDamagedGrid.test(heldText())) {
            handOnAsOne();
        } else {
            held.forEach(rows);
            clear();
        }
    }

    private void handOnAsOne() {
        rows.accept(new Row(held.get(0).line(), held.get(held.size() - 1).lastLine(), List.of(), List.of(heldText())));
        clear();
    }

    private void clear() {
        held.clear();
        endsInLine = false;
    }

    private String heldText() {
        return held.stream().map(Row::text).collect(Collectors.joining("\n"));
    }
}
