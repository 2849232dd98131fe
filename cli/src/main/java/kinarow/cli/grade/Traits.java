package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Rule;
import kinarow.Starter;
import kinarow.internal.Words;

/** What can be said of a board that a mistaken solution might trip over. */
record Traits(Game game) {
    static final String TWO_WINNERS = "two winners";
    static final String EMPTY_LINE = "an empty line";

    List<String> of(Board board, Finding finding) {
        List<String> traits = new ArrayList<>();
        List<List<Cell>> lines = game.k() == 1 ? List.of() : game.winningLines(board);
        int stones = board.stones(Player.X) + board.stones(Player.O);
        if (finding.brokenRules().contains(Rule.BOTH_WON)) {
            traits.add(TWO_WINNERS);
        } else if (stones == 0) {
            traits.add("the empty board");
        } else if (finding.reachable() && lines.size() > 1) {
            traits.add("one move completes two lines");
        } else if (finding.reachable() && lines.size() == 1 && lines.get(0).size() > game.k()) {
            traits.add("a winning run longer than " + game.k());
        }
        if (finding.reachable()) {
            traits.add(outcome(board, finding));
        }
        if (stones == board.cells().length()) {
            traits.add("a full board");
        }
        lines.forEach(line -> traits.add("the " + kind(line) + " " + Words.cells(line)));
        lines.forEach(line -> traits.add("a winning " + kind(line)));
        if (game.k() > 1 && board.cells().length() <= 12) {
            // On a larger board nearly every position has one, so it would tell nothing.
            Board gaps = new Board(
                    board.width(),
                    board.height(),
                    board.cells()
                            .replace('X', '-')
                            .replace('O', '-')
                            .replace('.', 'X')
                            .replace('-', '.'));
            game.withExact(false)
                    .winningLines(gaps)
                    .forEach(line -> traits.addAll(List.of("an empty " + kind(line), EMPTY_LINE)));
        }
        return traits.stream().distinct().toList();
    }

    String outcome(Board board, Finding finding) {
        int lead = board.stones(Player.X) - board.stones(Player.O);
        String mover = lead == 0
                ? (game.first() == Starter.EITHER ? "either" : game.first().name())
                : lead > 0 ? "O" : "X";
        return switch (finding.status().orElseThrow()) {
            case WON -> finding.winner().orElseThrow() + " has won";
            case DRAW -> "a draw";
            case ONGOING -> "ongoing, " + mover + " to move";
        };
    }

    static boolean isWinningLine(String trait) {
        return trait.matches("(a winning|the) (row|column|diagonal).*");
    }

    private static String kind(List<Cell> line) {
        Cell first = line.get(0);
        Cell second = line.get(1);
        return first.row() == second.row() ? "row" : first.column() == second.column() ? "column" : "diagonal";
    }
}
