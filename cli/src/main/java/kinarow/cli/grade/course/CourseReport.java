package kinarow.cli.grade.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Game;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.FaultText;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.course.FunctionGrade.State;
import kinarow.cli.grade.winner.WinnerReport;
import kinarow.json.Fields;
import kinarow.wording.Prose;

/**
 * What was found about a course file's functions, and then about its bot.
 *
 * @param grades in the order of the specification
 * @param bot empty if no play was judged
 */
record CourseReport(
        Game game,
        boolean isAssignment,
        List<FunctionGrade> grades,
        Optional<WinnerReport> winner,
        Optional<Report> bot,
        boolean hasBoardOfItsOwn)
        implements Report {
    private List<FunctionGrade> broken() {
        return grades.stream().filter(FunctionGrade::isBroken).toList();
    }

    @Override
    public boolean isWrong() {
        return !broken().isEmpty() || bot.filter(Report::isWrong).isPresent();
    }

    @Override
    public boolean isComplete() {
        return grades.stream().noneMatch(grade -> grade.state() == State.UNTRIED)
                && bot.filter(Report::isComplete).isPresent();
    }

    @Override
    public String text(boolean colour) {
        List<FunctionGrade> broken = broken();
        StringBuilder text = new StringBuilder();
        if (hasBoardOfItsOwn) {
            return "initial_state() is not the course's board: "
                    + example(broken.get(0)).conduct() + ".\n"
                    + "A file with a board of its own cannot read the course's boards, so no other function and no play"
                    + " was judged.\nUse the course's board, or an adapter as in docs/adapters.md.\n";
        } else if (!broken.isEmpty()) {
            FunctionGrade first = broken.get(0);
            text.append(first.claim()
                            + (first.faults().isEmpty()
                                    ? ".\n"
                                    : ", and later faults may follow from it. Mend it first.\n"))
                    .append(
                            first.faults().isEmpty()
                                    ? ""
                                    : FaultText.of(first.faults()) + (broken.size() > 1 ? "\n" : ""));
            broken.stream().skip(1).forEach(grade -> text.append(inOneLine(grade)));
            text.append("\n");
        }
        text.append(bot.map(report -> report.text(colour)).orElse("With no minimax(), no play was judged.\n"));
        List<String> right = grades.stream()
                .filter(grade -> grade.state() == State.RIGHT)
                .map(grade -> grade.function() + "()")
                .toList();
        return text + (right.isEmpty() ? "" : "\nas specified, on every board: " + Prose.all(right) + "\n");
    }

    private static Fault.Example example(FunctionGrade grade) {
        return grade.faults().get(0).example();
    }

    private static String inOneLine(FunctionGrade grade) {
        if (grade.faults().isEmpty()) {
            return grade.claim() + ".\n";
        }
        int boards = grade.faults().stream().mapToInt(Fault::count).sum();
        return grade.claim() + " on " + Prose.count(boards, "board") + ", such as "
                + example(grade).board() + ", where " + example(grade).conduct() + ".\n";
    }

    @Override
    public String summary() {
        List<String> parts = new ArrayList<>();
        for (FunctionGrade grade : broken()) {
            boolean isDiagnosed = grade.function() == Function.WINNER && grade.state() == State.WRONG;
            parts.add(isDiagnosed ? "winner() " + winner.orElseThrow().summary() : grade.claim());
        }
        parts.add(bot.map(Report::summary).orElse("no play was judged"));
        return String.join("; ", parts);
    }

    @Override
    public List<String> faultNames() {
        List<String> names = new ArrayList<>();
        for (FunctionGrade grade : broken()) {
            grade.faults().forEach(fault -> names.add(grade.function() + "() " + fault.name()));
            if (grade.faults().isEmpty()) {
                names.add(grade.claim());
            }
        }
        bot.ifPresent(report -> names.addAll(report.faultNames()));
        return names;
    }

    @Override
    public Map<String, String> functions() {
        Map<String, String> states = new LinkedHashMap<>();
        grades.forEach(grade -> states.put(grade.function().toString(), grade.state().words));
        return states;
    }

    @Override
    public Fields fields() {
        List<FunctionGrade> broken = broken();
        return bot.map(Report::fields)
                .orElseGet(() -> new Fields().with("game", game).with("positions", 0))
                .with("diagnosis", summary())
                .with("winner", winner.map(WinnerReport::fields))
                .withIf(
                        isAssignment || !broken.isEmpty(),
                        "broken",
                        broken.stream()
                                .map(grade -> grade.function().toString())
                                .toList())
                .withIf(
                        !grades.isEmpty(),
                        "functions",
                        grades.stream().map(CourseReport::fields).toList());
    }

    private static Fields fields(FunctionGrade grade) {
        return new Fields()
                .with("name", grade.function().toString())
                .with("grade", grade.state().words)
                .with("faults", FaultText.fields(grade.faults()));
    }
}
