package kinarow.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.Grade;
import kinarow.cli.grade.Gradebook;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.bot.BotExam;
import kinarow.cli.grade.run.ProcessPool;
import kinarow.cli.grade.run.ProgramName;
import kinarow.cli.grade.run.SourceFiles;
import kinarow.cli.grade.run.TimeLimit;
import kinarow.cli.grade.validator.ValidatorExam;
import kinarow.cli.grade.winner.WinnerExam;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Pipeline;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;
import kinarow.options.Options;
import kinarow.options.Setting;
import kinarow.wording.Quote;

final class GradeCommand extends Subcommand {
    private final Option<List<String>> subject =
            syntax.words("FILE... | -- COMMAND", "1..*", "Source files, folders of them, or any program.");
    private final Option<Boolean> bot = syntax.flag(
            "--bot", "It is a bot: CS50's tictactoe.py, a ConnectX agent, a pbrain- program, or a command.");
    private final Option<String> side = syntax.text("--as", "x|o", "The one side that the bot plays.");
    private final Option<Boolean> winner = syntax.flag("--winner", "It is a game's own win check.");
    private final GameOptions gameOptions = new GameOptions(syntax).withMoves();
    private final Option<Double> timeout = syntax.number(
            "--timeout", "SECONDS", Double.class, "Time for all the answers, or for each of a bot's (default 60).");
    private final Option<Integer> sample = syntax.number(
            "--sample", "N", Integer.class, "Boards to try in a large game (default up to 10000; for a bot, 300).");
    private final Option<Long> seed = syntax.seed();
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object for each file.");
    private final Option<Boolean> csv = syntax.flag("--csv", "Print a table with a row for each file.");

    GradeCommand() {
        super(
                "Test a LeetCode 794 solution, a bot or a win check, and say what is wrong with it."
                        + " It runs with your rights.",
                "%nA command gets canonical boards, one a line, and answers each with a line:",
                "  a validator   true/false, yes/no, valid/invalid or 1/0",
                "  a bot         a cell such as b2, a number or a pair",
                "  a win check   X, O, draw for a full board, or none",
                "%nExamples:",
                "  kinarow grade Solution.java",
                "  kinarow grade class/",
                "  kinarow grade --bot tictactoe.py",
                "  kinarow grade --bot --game connect4 --base 0 -- ./mybot",
                "  kinarow grade --winner --game connect4 -- node adapter.js");
    }

    @Override
    int run(Terminal terminal) {
        boolean isCommand =
                syntax.spec.commandLine().getParseResult().originalArgs().contains("--");
        List<String> words = subject.or(List.of());
        List<String> files = isCommand
                ? List.of("")
                : words.stream().flatMap(word -> SourceFiles.of(word).stream()).toList();
        boolean isClass = !isCommand && (files.size() > 1 || !files.equals(words));
        int nameWidth = files.stream().mapToInt(String::length).max().orElse(0);
        TimeLimit limit = TimeLimit.of(timeout.value());
        if (json.isGiven() && csv.isGiven()) {
            throw new Failure("give --json or --csv, not both");
        }
        List<ProgramName> names = files.stream()
                .map(file -> name(file, isCommand ? words : List.of()))
                .toList();
        Exam exam = exam(gameOptions.givenForBots(names), terminal);
        List<Grade> grades = new ArrayList<>();
        try (ProcessPool pool = new ProcessPool(Pipeline.THREADS)) {
            Consumer<Grade> taker = grade -> {
                pool.requireOpen();
                grades.add(grade);
                print(terminal, grade, isClass, nameWidth);
            };
            try (Pipeline<Grade> pipeline = new Pipeline<>(taker, files.size())) {
                for (ProgramName name : names) {
                    String file = isCommand ? "" : name.written();
                    pipeline.submit(() -> Grade.of(file, () -> name.prepare(pool, limit), exam), 0);
                }
                pipeline.drain();
            }
        }
        if (csv.isGiven()) {
            terminal.print(Gradebook.of(grades));
        } else if (isClass && !json.isGiven()) {
            Grade.summary(grades).forEach(terminal::println);
        }
        return ExitCode.of(
                grades.stream().anyMatch(Grade::isOpen), grades.stream().anyMatch(Grade::isWrong), false);
    }

    /** Only a bot can be named in other ways than as a source file, or as the words after the two dashes. */
    private ProgramName name(String file, List<String> command) {
        if (bot.isGiven()) {
            return command.isEmpty() ? ProgramName.of(file) : ProgramName.ofCommand(command);
        }
        return new ProgramName(file, command, false);
    }

    private Exam exam(Options given, Terminal terminal) {
        Game game = given.choice().game();
        long start = seed.or(Syntax.DEFAULT_SEED);
        boolean isSampled = sample.isGiven() || !Arrangements.areFew(game);
        if (bot.isGiven() && winner.isGiven()) {
            throw new Failure("give --bot or --winner, not both");
        } else if (!bot.isGiven() && (side.isGiven() || given.has(Setting.BASE) || given.has(Setting.ORDER))) {
            throw new Failure("--as, --base and --order are for --bot");
        } else if (winner.isGiven() && sample.isGiven()) {
            throw new Failure("--winner tries every winning line, so it takes no --sample");
        }
        if (bot.isGiven()) {
            OptionalInt count = isSampled ? OptionalInt.of(sample.or(BotExam.USUAL_SAMPLE)) : OptionalInt.empty();
            return new BotExam(given, sides(), count, start, new Progress(terminal));
        } else if (winner.isGiven()) {
            return new WinnerExam(game, start);
        } else if (!isSampled) {
            return new ValidatorExam(game, new Arrangements(game), OptionalLong.empty());
        }
        int count = sample.or(Math.min(10_000, 1_000_000 / game.size().cells()));
        return new ValidatorExam(game, Sampler.sample(game, count, start, any -> true, false), OptionalLong.of(start));
    }

    private List<Player> sides() {
        return switch (side.or("").toLowerCase(Locale.ROOT)) {
            case "" -> List.of(Player.X, Player.O);
            case "x" -> List.of(Player.X);
            case "o" -> List.of(Player.O);
            default -> throw new Failure("--as is x or o, not " + Quote.of(side.or("")));
        };
    }

    private void print(Terminal terminal, Grade grade, boolean isOneOfMany, int nameWidth) {
        Report report = grade.report();
        if (report != null && !grade.message().isEmpty()) {
            terminal.note((isOneOfMany ? grade.file() + ": " : "") + grade.message());
        } else if (report == null && !isOneOfMany) {
            terminal.error(grade.message());
        }
        if (csv.isGiven()) {
            return;
        } else if (json.isGiven() || isOneOfMany) {
            terminal.println(json.isGiven() ? grade.json() : grade.row(nameWidth));
        } else if (report != null) {
            terminal.print(report.text(terminal.hasColour()));
        }
        terminal.flush();
    }
}
