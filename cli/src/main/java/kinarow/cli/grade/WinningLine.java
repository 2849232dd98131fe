package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.AlwaysWrong.Trait;
import kinarow.cli.survey.Arrangements;
import kinarow.wording.Prose;

/** A run that wins, with its cells from the top and the left. */
public record WinningLine(Game game, List<Cell> cells, Player owner) {
    public static List<WinningLine> on(Game game, Board board) {
        return game.winningLines(board).stream()
                .map(cells ->
                        new WinningLine(game, cells, board.at(cells.get(0)).orElseThrow()))
                .toList();
    }

    /** The lines that have no stone. A larger game has none listed, since nearly every position would have one. */
    public static List<WinningLine> emptyOn(Game game, Board board) {
        if (game.k() == 1 || !Arrangements.areFew(game)) {
            return List.of();
        }
        String gaps = board.cells().replace('X', 'O').replace('.', 'X').replace('O', '.');
        return on(game.withExact(false), new Board(board.width(), board.height(), gaps));
    }

    /** Each k cells of it that lie together. */
    public List<WinningLine> stretches() {
        return IntStream.rangeClosed(0, cells.size() - game.k())
                .mapToObj(from -> new WinningLine(game, cells.subList(from, from + game.k()), owner))
                .toList();
    }

    /** {@code row}, {@code column} or {@code diagonal}. */
    public String kind() {
        if (first().row() == last().row()) {
            return "row";
        }
        return first().column() == last().column() ? "column" : "diagonal";
    }

    /** Such as {@code diagonal c3 b2 a1}. */
    public String name() {
        return kind() + " " + Prose.all(cells);
    }

    public String direction() {
        if (!kind().equals("diagonal")) {
            return kind();
        }
        return first().column() < last().column() ? "falling diagonal" : "rising diagonal";
    }

    /** The line itself, its direction and its owner. Where two fit the same mistakes, the first says more. */
    public List<Trait> traits() {
        return List.of(
                new Trait("never sees the " + name()),
                new Trait("never sees a " + direction()),
                new Trait("never sees " + owner + "'s " + name()),
                new Trait("never sees " + owner + "'s " + direction() + "s"),
                new Trait("never sees " + owner + "'s lines"));
    }

    /** What a loop that stops short would miss. */
    public List<Trait> traitsOfPlace() {
        List<Trait> traits = new ArrayList<>();
        addEdge("top row", cell -> cell.row() == game.height() - 1, traits);
        addEdge("bottom row", cell -> cell.row() == 0, traits);
        addEdge("first column", cell -> cell.column() == 0, traits);
        addEdge("last column", cell -> cell.column() == game.width() - 1, traits);
        return traits;
    }

    private void addEdge(String edge, Predicate<Cell> isOnEdge, List<Trait> traits) {
        if (isOnEdge.test(first()) && isOnEdge.test(last())) {
            traits.add(new Trait("misses lines in the " + edge));
        } else if (isOnEdge.test(first()) || isOnEdge.test(last())) {
            traits.add(new Trait("misses a " + direction() + " that reaches the " + edge));
            traits.add(new Trait("misses lines that reach the " + edge, "with one end"));
        } else {
            return;
        }
        traits.add(new Trait("misses lines that reach the " + edge));
    }

    private Cell first() {
        return cells.get(0);
    }

    private Cell last() {
        return cells.get(cells.size() - 1);
    }
}
