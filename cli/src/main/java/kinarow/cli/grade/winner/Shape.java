package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Player;

/**
 * Cells for one player's stones that test a win check.
 *
 * @param cells in any order, except that the last is played last
 * @param gap a cell between them, which stays empty or gets the other player's stone
 * @param details tell apart shapes of one kind that different mistakes would trip over
 */
record Shape(Kind kind, List<Cell> cells, Optional<Cell> gap, List<String> details) {
    enum Kind {
        LINE,
        /** One stone more than wins. */
        LONG_RUN,
        /** One stone less. */
        SHORT_RUN,
        /** As many as win, with an empty cell among them. */
        OPEN_GAP,
        /** The same with the other player's stone. */
        BLOCKED_GAP,
        /** A line only for somebody who goes off one edge and comes back at another. */
        WRAPPED
    }

    private Shape(Kind kind, List<Cell> cells, String... details) {
        this(kind, cells, Optional.empty(), List.of(details));
    }

    /** Where a step from a cell of the board leads. Each wraps as a usual way of storing a board does. */
    private enum Edge {
        NEXT_ROW,
        NEXT_COLUMN,
        SAME_LINE;

        Cell follow(Cell cell, Game game) {
            int width = game.width();
            int height = game.height();
            int column = cell.column();
            int row = cell.row();
            return switch (this) {
                case NEXT_ROW -> new Cell(Math.floorMod(column, width), row - Math.floorDiv(column, width));
                case NEXT_COLUMN -> new Cell(column + Math.floorDiv(row, height), Math.floorMod(row, height));
                case SAME_LINE -> new Cell(Math.floorMod(column, width), Math.floorMod(row, height));
            };
        }
    }

    /** Every line of the game, and every near miss. */
    static List<Shape> all(Game game) {
        Board board = Board.empty(game.width(), game.height());
        int k = game.k();
        List<Shape> shapes = new ArrayList<>();
        for (int index = 0; index < game.size().cells() && k <= Math.max(game.width(), game.height()); index++) {
            for (Direction direction : Direction.values()) {
                Cell start = board.cellAt(index);
                List<Cell> line = run(start, direction, k);
                if (k > 1 && isOn(board, line.subList(0, k - 1))) {
                    String room = isOn(board, line) ? " with room for one more" : " at an edge";
                    shapes.add(new Shape(Kind.SHORT_RUN, line.subList(0, k - 1), direction.name(), direction + room));
                }
                if (isOn(board, line)) {
                    addStraight(line, direction, board, game.gravity(), shapes);
                } else {
                    addWrapped(line, direction, board, game, shapes);
                }
            }
        }
        return shapes;
    }

    private static void addStraight(
            List<Cell> line, Direction direction, Board board, boolean gravity, List<Shape> shapes) {
        int k = line.size();
        shapes.add(new Shape(Kind.LINE, line));
        if (k < 2) {
            return;
        }
        List<Cell> longer = new ArrayList<>(run(line.get(0), direction, k + 1));
        if (isOn(board, longer)) {
            Cell gap = longer.remove(k / 2);
            if (!(gravity && direction == Direction.UP)) {
                shapes.add(new Shape(Kind.OPEN_GAP, List.copyOf(longer), Optional.of(gap), List.of()));
            }
            shapes.add(new Shape(Kind.BLOCKED_GAP, List.copyOf(longer), Optional.of(gap), List.of()));
            longer.add(gap);
            shapes.add(new Shape(Kind.LONG_RUN, longer, direction.name()));
        }
    }

    /** A check may wrap at a side but not at the top, and only from so far inside. */
    private static void addWrapped(List<Cell> line, Direction direction, Board board, Game game, List<Shape> shapes) {
        Cell end = line.get(line.size() - 1);
        String sides = (end.column() >= game.width() ? " side" : "")
                + (end.row() < 0 || end.row() >= game.height() ? " top" : "");
        long inside = line.stream().filter(board::contains).count();
        for (Edge edge : Edge.values()) {
            List<Cell> wrapped =
                    line.stream().map(cell -> edge.follow(cell, game)).toList();
            if (isOn(board, wrapped)) {
                String way = edge + " " + direction + sides;
                shapes.add(new Shape(Kind.WRAPPED, wrapped, way, way + " " + inside));
            }
        }
    }

    private static List<Cell> run(Cell start, Direction direction, int length) {
        return IntStream.range(0, length)
                .mapToObj(at -> direction.from(start, at))
                .toList();
    }

    private static boolean isOn(Board board, List<Cell> cells) {
        return cells.stream().allMatch(board::contains) && new HashSet<>(cells).size() == cells.size();
    }

    boolean mayWin() {
        return kind == Kind.LINE || kind == Kind.LONG_RUN;
    }

    boolean isFilled(Board board, Player player) {
        for (Cell cell : cells) {
            if (board.cells().charAt(board.indexOf(cell)) != player.symbol()) {
                return false;
            }
        }
        return true;
    }
}
