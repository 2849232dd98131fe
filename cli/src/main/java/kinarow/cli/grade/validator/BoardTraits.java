package kinarow.cli.grade.validator;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Rule;
import kinarow.Starter;
import kinarow.Status;
import kinarow.cli.grade.WinningLine;
import kinarow.report.Outcome;

/** What can be said of a board that a mistaken solution might trip over, the most specific first. */
record BoardTraits(Game game) {
    static final String TWO_WINNERS = "two winners";
    static final String EMPTY_LINE = "an empty line";

    /** Only these can be why an unreachable board is accepted. */
    List<String> aboutWins(Board board, Finding finding) {
        List<String> traits = new ArrayList<>();
        if (finding.brokenRules().contains(Rule.BOTH_WON)) {
            traits.add(TWO_WINNERS);
        }
        addNames(lines(board), traits);
        return traits.stream().distinct().toList();
    }

    List<String> all(Board board, Finding finding) {
        List<String> traits = new ArrayList<>();
        List<WinningLine> lines = lines(board);
        if (finding.brokenRules().contains(Rule.BOTH_WON)) {
            traits.add(TWO_WINNERS);
        } else if (board.stones() == 0) {
            traits.add("the empty board");
        } else if (finding.reachable() && lines.size() > 1) {
            traits.add("one move completes two lines");
        } else if (finding.reachable()
                && lines.size() == 1
                && lines.get(0).cells().size() > game.k()) {
            traits.add("a winning run longer than " + game.k());
        }
        if (finding.reachable()) {
            traits.add(outcome(board, finding));
        }
        if (board.stones() == board.cells().length()) {
            traits.add("a full board");
        }
        addNames(lines, traits);
        WinningLine.emptyOn(game, board).forEach(line -> traits.addAll(List.of("an empty " + line.kind(), EMPTY_LINE)));
        return traits.stream().distinct().toList();
    }

    private List<WinningLine> lines(Board board) {
        return game.k() == 1 ? List.of() : WinningLine.on(game, board);
    }

    private static void addNames(List<WinningLine> lines, List<String> traits) {
        lines.forEach(line -> traits.add("the " + line.name()));
        lines.forEach(line -> traits.add("a winning " + line.kind()));
    }

    private String outcome(Board board, Finding finding) {
        boolean isOpen = game.first() == Starter.EITHER
                && board.stones() % 2 == 0
                && finding.status().orElseThrow() == Status.ONGOING;
        return isOpen ? "ongoing, either to move" : Outcome.of(game.resume(board)).headline;
    }
}
