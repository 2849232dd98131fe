package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kinarow.Cell;
import kinarow.Level;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Status;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Fault.Example;
import kinarow.cli.grade.Fault.Kind;
import kinarow.cli.grade.WinningLine;
import kinarow.wording.Prose;

/** A bot's faults by kind. Each position is in at most one. */
final class BotFaults {
    /** With fewer, being all on one side says little. */
    private static final int MANY = 10;

    final List<Fault> all;

    /** The side on which it has no fault, if it has many on the other. */
    final Optional<Player> onlySide;

    private final Syllabus syllabus;

    BotFaults(Syllabus syllabus, List<Answer> answers) {
        this.syllabus = syllabus;
        List<Answer> faulty = answers.stream().filter(Answer::isFault).toList();
        Map<Kind, Fault> byKind = new TreeMap<>();
        faulty.stream().map(this::fault).forEach(fault -> byKind.merge(fault.kind(), fault, Fault::and));
        soonestPunished(faulty)
                .ifPresent(example -> byKind.computeIfPresent(Kind.BLUNDER, (kind, fault) -> fault.shownBy(example)));
        all = List.copyOf(byKind.values());
        onlySide = syllabus.sides().stream()
                .filter(side -> faulty.size() >= MANY
                        && faulty.stream()
                                .noneMatch(answer -> answer.question().play().turn() == side))
                .findFirst();
    }

    private Fault fault(Answer answer) {
        Kind kind = answer.fault().orElseThrow();
        String name = switch (kind) {
            case ILLEGAL_MOVE -> "makes illegal moves";
            case MISSED_WIN -> "misses wins at once";
            case MISSED_BLOCK -> "misses blocks";
            case BLUNDER ->
                syllabus.isSolved() ? "makes other blunders" : "misses other wins and losses within 8 moves";
            default -> "fails with an error";
        };
        Example example = new Example(
                answer.question().board(),
                conduct(answer),
                answer.move().stream().toList());
        return Fault.of(kind, name, example, traits(answer, kind));
    }

    private static String conduct(Answer answer) {
        return answer.question().play().turn() + " is to move and " + answer.inWords();
    }

    /** The line, the cell and the side. */
    private List<String> traits(Answer answer, Kind kind) {
        Play play = answer.question().play();
        List<String> traits = new ArrayList<>();
        if (kind == Kind.MISSED_WIN || kind == Kind.MISSED_BLOCK) {
            Player owner = kind == Kind.MISSED_WIN ? play.turn() : play.turn().opponent();
            for (Cell cell : play.winningMoves(owner)) {
                for (WinningLine line : WinningLine.on(play.game(), play.board().with(cell, owner))) {
                    traits.add("the line is the " + line.name());
                    traits.add("the line is a " + line.direction());
                }
                traits.add("the cell to take is " + cell);
            }
        }
        answer.move().ifPresent(move -> traits.add("it played " + move));
        if (syllabus.sides().size() > 1) {
            traits.add(play.turn() + " is to move");
        }
        return traits.stream().distinct().toList();
    }

    /** The smallest board, often one stone, teaches nothing. Nothing if no blunder loses. */
    private static Optional<Example> soonestPunished(List<Answer> faulty) {
        return faulty.stream()
                .filter(answer -> answer.fault().orElseThrow() == Kind.BLUNDER && losesIn(answer) > 0)
                .min(Comparator.comparingInt(BotFaults::losesIn)
                        .thenComparing(answer -> answer.question().board().stones()))
                .map(answer -> new Example(
                        "The one that is punished soonest",
                        answer.question().board(),
                        conduct(answer) + "; it loses to " + Prose.all(punishment(answer)),
                        answer.move().stream().toList()));
    }

    private static int losesIn(Answer answer) {
        return answer.question().losesIn().getOrDefault(answer.move().orElseThrow(), 0);
    }

    private static List<Cell> punishment(Answer answer) {
        Play play = answer.question().play().move(answer.move().orElseThrow());
        Solver solver = new Solver(play.game());
        List<Cell> line = new ArrayList<>();
        while (play.status() == Status.ONGOING) {
            Cell best = solver.reply(play, losesIn(answer) <= Solver.QUICK ? Level.HARD : Level.PERFECT, () -> 0);
            line.add(best);
            play = play.move(best);
        }
        return line;
    }
}
