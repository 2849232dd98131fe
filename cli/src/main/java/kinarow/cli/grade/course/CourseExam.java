package kinarow.cli.grade.course;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import kinarow.Board;
import kinarow.Game;
import kinarow.Play;
import kinarow.Status;
import kinarow.cli.grade.CourseFile;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.course.FunctionGrade.State;
import kinarow.cli.grade.run.Interview;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.grade.winner.WinnerExam;
import kinarow.cli.grade.winner.WinnerReport;
import org.jspecify.annotations.Nullable;

/** Tries a course file's functions on every board that they are specified for, and then lets its bot be graded. */
public final class CourseExam {
    private static final String STILL_RAISES = "still raises NotImplementedError";

    /**
     * The grade of {@code minimax} as a bot.
     *
     * @param mistakes the answers in it that the course does not take for a move
     */
    public record Played(Report report, List<Fault> mistakes) {}

    private final Game game;
    private final List<Play> all;
    private final Play quickToSearch;

    /** The positions are all those of a small game. */
    public CourseExam(Game game, List<Play> all) {
        this.game = game;
        this.all = all;
        quickToSearch = all.stream()
                .filter(play -> play.status() == Status.ONGOING)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** A move of {@code minimax} or any other answer that breaks the specification. */
    public static Fault mistake(Board board, String conduct) {
        Fault.Example example = new Fault.Example(board, conduct, List.of());
        return Fault.of(Fault.Kind.BREAKS_SPECIFICATION, "breaks the specification", example, List.of());
    }

    public Report give(CourseFile file, Interview interview, Supplier<Played> bot) {
        boolean isStandard = game.withMaxSteps(1).equals(Game.ticTacToe().withMaxSteps(1));
        boolean isAssignment = isStandard && file.isAssignment();
        List<Function> wanted = new ArrayList<>(List.of(Function.values()));
        if (!isAssignment) {
            wanted.retainAll(isStandard ? List.of(Function.INITIAL_STATE, Function.WINNER) : List.of(Function.WINNER));
            wanted.retainAll(file.defined());
        }
        Map<Function, List<Optional<Reply>>> replies =
                ask(interview, wanted.stream().filter(file.defined()::contains).toList());
        Map<Function, FunctionGrade> grades = new EnumMap<>(Function.class);
        wanted.forEach(function -> grades.put(function, grade(function, replies.get(function))));

        if (hasBoardOfItsOwn(replies)) {
            grades.replaceAll((function, grade) ->
                    function == Function.INITIAL_STATE ? grade : new FunctionGrade(function, State.UNTRIED));
            return new CourseReport(
                    game, isAssignment, List.copyOf(grades.values()), Optional.empty(), Optional.empty(), true);
        }
        Optional<WinnerReport> winner =
                Optional.ofNullable(replies.get(Function.WINNER)).map(this::judgeWinner);
        winner.filter(WinnerReport::isWrong)
                .ifPresent(report -> grades.computeIfPresent(
                        Function.WINNER,
                        (function, grade) -> grade.state() == State.NOT_WRITTEN
                                ? grade
                                : new FunctionGrade(function, State.WRONG, report.faults())));
        FunctionGrade minimax = grades.get(Function.MINIMAX);
        boolean canPlay = minimax == null || (minimax.state() != State.MISSING && minimax.state() != State.NOT_WRITTEN);
        Optional<Played> played = canPlay ? Optional.of(bot.get()) : Optional.empty();
        played.ifPresent(
                moves -> grades.computeIfPresent(Function.MINIMAX, (function, grade) -> grade.with(moves.mistakes)));
        return new CourseReport(
                game, isAssignment, List.copyOf(grades.values()), winner, played.map(Played::report), false);
    }

    /**
     * After its own, {@code minimax} has the reply to one unfinished game, which shows whether it is written at all.
     */
    private Map<Function, List<Optional<Reply>>> ask(Interview interview, List<Function> functions) {
        List<String> questions = new ArrayList<>();
        List<Integer> ends = new ArrayList<>(List.of(0));
        for (Function function : functions) {
            Specification.positions(function, all)
                    .forEach(play -> questions.add(Specification.question(function, play)));
            if (function == Function.MINIMAX) {
                questions.add(function.question(quickToSearch.board()));
            }
            ends.add(questions.size());
        }
        List<Optional<Reply>> replies = interview.ask(questions);
        Map<Function, List<Optional<Reply>>> byFunction = new EnumMap<>(Function.class);
        for (int at = 0; at < functions.size(); at++) {
            byFunction.put(functions.get(at), replies.subList(ends.get(at), ends.get(at + 1)));
        }
        return byFunction;
    }

    private FunctionGrade grade(Function function, @Nullable List<Optional<Reply>> replies) {
        if (replies == null) {
            return new FunctionGrade(function, State.MISSING);
        } else if (replies.stream()
                .allMatch(reply -> reply.filter(CourseExam::isUnwritten).isPresent())) {
            return new FunctionGrade(function, State.NOT_WRITTEN);
        }
        List<Play> positions = Specification.positions(function, all);
        List<Fault> mistakes = new ArrayList<>();
        for (int at = 0; at < replies.size(); at++) {
            Reply reply = replies.get(at).orElse(null);
            boolean isOwn = at < positions.size();
            if (reply != null && (isOwn ? reply.kind() != Reply.Kind.ANSWER : reply.isLast())) {
                mistakes.add(mistake((isOwn ? positions.get(at) : quickToSearch).board(), "it " + reply.inWords()));
            }
        }
        State otherwise = replies.stream().allMatch(Optional::isPresent) ? State.RIGHT : State.UNTRIED;
        return new FunctionGrade(function, otherwise).with(mistakes);
    }

    private static boolean isUnwritten(Reply reply) {
        return reply.text().equals(STILL_RAISES);
    }

    /** On the course's boards such a file's answers would show nothing. */
    private static boolean hasBoardOfItsOwn(Map<Function, List<Optional<Reply>>> replies) {
        return replies.getOrDefault(Function.INITIAL_STATE, List.of()).stream()
                .flatMap(Optional::stream)
                .anyMatch(reply -> reply.kind() == Reply.Kind.INVALID);
    }

    private WinnerReport judgeWinner(List<Optional<Reply>> replies) {
        List<Board> boards = new ArrayList<>();
        List<Reply> given = new ArrayList<>();
        for (int at = 0; at < replies.size(); at++) {
            if (replies.get(at).isPresent()) {
                boards.add(all.get(at).board());
                given.add(replies.get(at).get());
            }
        }
        String scope =
                (boards.size() < all.size() ? boards.size() + " of " : "") + "all " + all.size() + " reachable boards";
        return WinnerExam.judge(game, scope, boards, given);
    }
}
