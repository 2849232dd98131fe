package kinarow.cli;

import java.util.ArrayList;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = "Test a validator and name the rule that it forgets. It runs with your rights.",
        footer = {
            "%nA command gets canonical boards, one a line, and answers each with a line of",
            "true/false, yes/no, valid/invalid or 1/0.",
            "%nExamples:",
            "  kinarow grade Solution.java",
            "  kinarow grade solution.py",
            "  kinarow grade --game connect4 -- node validator.js"
        })
final class GradeCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE | -- COMMAND",
            arity = "1..*",
            description = "A LeetCode 794 solution in Java, Python, C++ or JavaScript, or any program.")
    List<String> words = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Time for all the answers (default 60).")
    double timeout = 60;

    @Option(names = "--sample", paramLabel = "N", description = "Boards to try in a large game (default up to 10000).")
    @Nullable
    Integer sample;

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the sample (default 1).")
    long seed = 1;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    int run(Terminal terminal) {
        if (!(timeout > 0)) {
            throw new Failure("--timeout must be more than 0 seconds");
        }
        Game game = gameOptions.game();
        boolean isCommand = spec != null
                && spec.commandLine().getParseResult().originalArgs().contains("--");
        boolean sampled = sample != null || !Arrangements.areFew(game);
        int count = sample != null ? sample : Math.min(10_000, 1_000_000 / (game.width() * game.height()));
        try (Validator validator = isCommand ? Validator.ofCommand(words) : Validator.ofFile(words)) {
            List<Board> boards =
                    sampled ? Sampler.sample(game, count, seed, any -> true, false) : new Arrangements(game);
            Answers answers = validator.ask(boards, timeout);
            if (!answers.note().isEmpty()) {
                terminal.note(answers.note());
            }
            Diagnosis diagnosis = Diagnosis.of(game, boards, answers, again -> validator.ask(again, timeout));
            GradeReport report = new GradeReport(game, diagnosis, sampled ? seed : null);
            terminal.print(json ? report.json() : report.text(terminal.hasColour()));
            return diagnosis.isFlawless() ? ExitCode.YES : ExitCode.NO;
        }
    }
}
