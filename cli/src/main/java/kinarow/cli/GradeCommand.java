package kinarow.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.grade.Grade;
import kinarow.cli.grade.GradeReport;
import kinarow.cli.grade.Validator;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Pipeline;
import kinarow.cli.io.Terminal;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;

final class GradeCommand extends Subcommand {
    private final Option<List<String>> subject = syntax.words(
            "FILE... | -- COMMAND",
            "1..*",
            "LeetCode 794 solutions in Java, Python, C++ or JavaScript, folders of them, or any program.");
    private final GameOptions gameOptions = new GameOptions(syntax);
    private final Option<Double> timeout =
            syntax.number("--timeout", "SECONDS", Double.class, "Time for all the answers (default 60).");
    private final Option<Integer> sample =
            syntax.number("--sample", "N", Integer.class, "Boards to try in a large game (default up to 10000).");
    private final Option<Long> seed = syntax.seed();
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object for each file.");

    GradeCommand() {
        super(
                "Test a validator and name the rule that it forgets. It runs with your rights.",
                "%nA command gets canonical boards, one a line, and answers each with a line of",
                "true/false, yes/no, valid/invalid or 1/0.",
                "%nExamples:",
                "  kinarow grade Solution.java",
                "  kinarow grade class/",
                "  kinarow grade --game connect4 -- node validator.js");
    }

    @Override
    int run(Terminal terminal) {
        double seconds = timeout.or(60.0);
        if (!(seconds > 0)) {
            throw new Failure("--timeout must be more than 0 seconds");
        }
        Game game = gameOptions.game();
        boolean isCommand =
                syntax.spec.commandLine().getParseResult().originalArgs().contains("--");
        boolean sampled = sample.isGiven() || !Arrangements.areFew(game);
        int count = sample.or(Math.min(10_000, 1_000_000 / (game.width() * game.height())));
        List<String> words = subject.or(List.of());
        List<Board> boards = sampled
                ? Sampler.sample(game, count, seed.or(Syntax.DEFAULT_SEED), any -> true, false)
                : new Arrangements(game);
        List<String> files = isCommand
                ? List.of("")
                : words.stream()
                        .flatMap(word -> Validator.filesOf(word).stream())
                        .toList();
        boolean isClass = !isCommand && (files.size() > 1 || !files.equals(words));
        int nameWidth = files.stream().mapToInt(String::length).max().orElse(0);
        List<Grade> grades = new ArrayList<>();
        Consumer<Grade> taker = grade -> {
            grades.add(grade);
            print(terminal, grade, isClass, nameWidth);
        };
        Grade.Exam exam = new Grade.Exam(game, boards, sampled ? seed.or(Syntax.DEFAULT_SEED) : null, seconds);
        try (Pipeline<Grade> pipeline = new Pipeline<>(taker, files.size())) {
            for (String file : files) {
                Supplier<Validator> prepare = () -> isCommand ? Validator.ofCommand(words) : Validator.ofFile(file);
                pipeline.submit(() -> Grade.of(file, prepare, exam), 0);
            }
            pipeline.drain();
        }
        if (isClass && !json.isGiven()) {
            Grade.summary(grades).forEach(terminal::println);
        }
        return ExitCode.of(
                grades.stream().anyMatch(grade -> grade.report() == null),
                grades.stream().anyMatch(Grade::isWrong),
                false);
    }

    private void print(Terminal terminal, Grade grade, boolean isOneOfMany, int nameWidth) {
        GradeReport report = grade.report();
        if (report != null && !grade.message().isEmpty()) {
            terminal.note((isOneOfMany ? grade.file() + ": " : "") + grade.message());
        } else if (report == null && !isOneOfMany) {
            terminal.error(grade.message());
        }
        if (json.isGiven() || isOneOfMany) {
            terminal.println(json.isGiven() ? grade.json() : grade.row(nameWidth));
        } else if (report != null) {
            terminal.print(report.text(terminal.hasColour()));
        }
        terminal.flush();
    }
}
