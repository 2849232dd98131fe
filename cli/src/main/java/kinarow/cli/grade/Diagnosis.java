package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Rule;
import kinarow.Screener;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.cli.grade.Fault.Cause;
import kinarow.cli.io.Failure;
import kinarow.internal.Words;

/** A validator's mistakes, grouped by cause. */
public final class Diagnosis {
    private static final List<Rule> ONE_PLAYERS = List.of(Rule.TURN_COUNT, Rule.MOVED_AFTER_WIN, Rule.NO_FINAL_MOVE);

    final int boards;
    private final Game game;
    private final Map<List<Cause>, Fault> accepted = new LinkedHashMap<>();
    private final Map<String, Fault> refused = new LinkedHashMap<>();

    private Diagnosis(Game game, int boards) {
        this.game = game;
        this.boards = boards;
    }

    public static Diagnosis of(Game game, List<Board> boards, BitSet answers) {
        Diagnosis diagnosis = new Diagnosis(game, boards.size());
        Screener screener = new Screener(game);
        for (int i = 0; i < boards.size(); i++) {
            Board board = boards.get(i);
            Finding finding = screener.screen(board);
            if (finding.undecided()) {
                throw new Failure(board + " is undecided, so answers cannot be graded; raise --max-steps");
            } else if (finding.reachable() != answers.get(i)) {
                diagnosis.add(game.check(board));
            }
        }
        return diagnosis;
    }

    public boolean isFlawless() {
        return accepted.isEmpty() && refused.isEmpty();
    }

    /** The simplest causes come first. Refused boards make one fault if they share anything, else one for each outcome. */
    List<Fault> faults() {
        List<Fault> faults = new ArrayList<>(accepted.values());
        faults.sort(Comparator.<Fault>comparingInt(fault -> fault.causes.size()).thenComparing(fault -> -fault.count));
        List<Fault> together = refused.values().stream().map(Fault::copy).reduce(Fault::merge).stream()
                .filter(fault -> !fault.shared.isEmpty())
                .toList();
        faults.addAll(together.isEmpty() ? refused.values() : together);
        return faults;
    }

    int wronglyAccepted() {
        return accepted.values().stream().mapToInt(fault -> fault.count).sum();
    }

    int wronglyRejected() {
        return refused.values().stream().mapToInt(fault -> fault.count).sum();
    }

    /** The lines, or kinds of line, that every wrongly accepted board has. */
    List<String> sharedByAllAccepted() {
        return accepted.values().stream().map(Fault::copy).reduce(Fault::merge).stream()
                .filter(fault -> fault.count > 1)
                .flatMap(fault -> fault.shared.stream())
                .toList();
    }

    private void add(Verdict verdict) {
        Board board = verdict.board();
        if (verdict instanceof Verdict.Unreachable unreachable) {
            List<Cause> causes = unreachable.violations().stream()
                    .map(violation -> cause(board, violation))
                    .toList();
            accepted.merge(causes, new Fault(causes, board, lineTraits(board)), Fault::merge);
        } else if (verdict instanceof Verdict.Reachable reachable) {
            List<String> traits = traits(reachable);
            refused.merge(traits.get(0), new Fault(List.of(), board, traits), Fault::merge);
        }
    }

    private static Cause cause(Board board, Violation violation) {
        List<Player> owners = violation.cells().stream()
                .flatMap(cell -> board.at(cell).stream())
                .distinct()
                .toList();
        return new Cause(
                violation.rule(), ONE_PLAYERS.contains(violation.rule()) && owners.size() == 1 ? owners.get(0) : null);
    }

    /** The most telling trait comes first. */
    private List<String> traits(Verdict.Reachable verdict) {
        List<String> traits = new ArrayList<>();
        List<List<Cell>> lines = game.winningLines(verdict.board());
        if (verdict.moves().isEmpty()) {
            traits.add("the empty board");
        } else if (lines.size() > 1) {
            traits.add("one move completes two lines");
        } else if (lines.size() == 1 && lines.get(0).size() > game.k()) {
            traits.add("a winning run longer than " + game.k());
        }
        traits.add(Words.headline(verdict));
        if (verdict.moves().size() == verdict.board().cells().length()) {
            traits.add("a full board");
        }
        traits.addAll(lineTraits(verdict.board()));
        return traits;
    }

    private List<String> lineTraits(Board board) {
        List<String> traits = new ArrayList<>();
        List<List<Cell>> lines = game.k() == 1 ? List.of() : game.winningLines(board);
        lines.forEach(line -> traits.add("the " + kind(line) + " " + Words.cells(line)));
        lines.forEach(line -> traits.add("a winning " + kind(line)));
        return traits;
    }

    private static String kind(List<Cell> line) {
        Cell first = line.get(0);
        Cell second = line.get(1);
        return first.row() == second.row() ? "row" : first.column() == second.column() ? "column" : "diagonal";
    }
}
