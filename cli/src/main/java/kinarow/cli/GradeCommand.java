package kinarow.cli;

import java.util.List;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.grade.Answers;
import kinarow.cli.grade.Diagnosis;
import kinarow.cli.grade.GradeReport;
import kinarow.cli.grade.Validator;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;
import kinarow.internal.JsonText;

final class GradeCommand extends Subcommand {
    private final Option<List<String>> subject = syntax.words(
            "FILE | -- COMMAND", "1..*", "A LeetCode 794 solution in Java, Python, C++ or JavaScript, or any program.");
    private final GameOptions gameOptions = new GameOptions(syntax);
    private final Option<Double> timeout =
            syntax.number("--timeout", "SECONDS", Double.class, "Time for all the answers (default 60).");
    private final Option<Integer> sample =
            syntax.number("--sample", "N", Integer.class, "Boards to try in a large game (default up to 10000).");
    private final SeedOption seed = new SeedOption(syntax);
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object.");

    GradeCommand() {
        super(
                "Test a validator and name the rule that it forgets. It runs with your rights.",
                "%nA command gets canonical boards, one a line, and answers each with a line of",
                "true/false, yes/no, valid/invalid or 1/0.",
                "%nExamples:",
                "  kinarow grade Solution.java",
                "  kinarow grade solution.py",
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
        try (Validator validator = isCommand ? Validator.ofCommand(words) : Validator.ofFile(words)) {
            List<Board> boards =
                    sampled ? Sampler.sample(game, count, seed.value(), any -> true, false) : new Arrangements(game);
            Answers answers = validator.ask(boards, seconds);
            if (!answers.note().isEmpty()) {
                terminal.note(answers.note());
            }
            Diagnosis diagnosis = Diagnosis.of(game, boards, answers, again -> validator.ask(again, seconds));
            GradeReport report = new GradeReport(game, diagnosis, sampled ? seed.value() : null);
            terminal.print(json.isGiven() ? JsonText.of(report.fields()) + "\n" : report.text(terminal.hasColour()));
            return diagnosis.isFlawless() ? ExitCode.YES : ExitCode.NO;
        }
    }
}
