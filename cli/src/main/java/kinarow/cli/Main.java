package kinarow.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.wording.Quote;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command, and turns whatever goes wrong into a message and an exit code. */
public final class Main {
    private static final List<String> COMMANDS =
            List.of("check", "replay", "audit", "count", "cases", "grade", "match", "explain", "page", "completion");

    private Main() {}

    public static void main(String[] args) {
        // Looking for Groovy, and converters for types that no option has, would slow every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(Terminal.system(), args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            try {
                return execute(terminal, withHelpAsOption(args));
            } finally {
                terminal.clearStatus();
                terminal.flush();
            }
        } catch (Terminal.OutputFailure e) {
            if (!e.isClosedPipe()) {
                terminal.error(String.valueOf(e.getMessage()));
            }
        } catch (ParameterException e) {
            terminal.error(Quote.shortened(String.valueOf(e.getMessage()), 300));
            terminal.note("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        } catch (Failure | IllegalArgumentException e) {
            terminal.error(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            terminal.error("out of memory; JAVA_TOOL_OPTIONS=-Xmx2g gives Java more");
        } catch (RuntimeException | Error e) {
            terminal.error("internal error, please report it: " + e);
        }
        return ExitCode.FAILED;
    }

    /** {@code help} is {@code --help}, and {@code help grade} is {@code grade --help}. */
    private static String[] withHelpAsOption(String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        return args.length > 1 && COMMANDS.contains(args[1])
                ? new String[] {args[1], "--help"}
                : new String[] {"--help"};
    }

    private static int execute(Terminal terminal, String[] args) {
        // Building a command takes time, so only the one that is wanted is built.
        Map<String, Subcommand> commands =
                create(args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
        CommandLine parser = parser(commands);
        ParseResult result = parser.parseArgs(args);
        ParseResult chosen = result.hasSubcommand() ? result.subcommand() : result;
        if (result.isVersionHelpRequested()) {
            terminal.println("kinarow " + Main.class.getPackage().getImplementationVersion());
            return ExitCode.YES;
        } else if (result.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            terminal.print(chosen.commandSpec().commandLine().getUsageMessage(Ansi.OFF));
            return ExitCode.YES;
        }
        Subcommand command = commands.get(chosen.commandSpec().name());
        if (command != null) {
            return command.run(terminal);
        }
        terminal.note(parser.getUsageMessage(Ansi.OFF).stripTrailing());
        return ExitCode.FAILED;
    }

    static CommandLine completeParser() {
        return parser(create(COMMANDS));
    }

    private static CommandLine parser(Map<String, Subcommand> commands) {
        Syntax syntax = new Syntax(
                "For tic-tac-toe (LeetCode 794), Connect Four, Gomoku and any k-in-a-row game: can this board occur, "
                        + "which move is best under perfect play, and what is wrong with my solution or bot?",
                "%nExamples:",
                "  kinarow check '[\"XOX\",\"O O\",\"XOX\"]'",
                "  kinarow replay --game connect4 --solve 445332627",
                "  kinarow audit boards.csv --keep clean.csv",
                "  kinarow grade Solution.java",
                "  kinarow grade --bot tictactoe.py",
                "  kinarow match --game connect4 new.py old.py",
                "%nExit codes: 0 reachable, 1 unreachable, 2 bad input or failure, 3 undecided.",
                "For a command's options: kinarow help COMMAND");
        syntax.spec.name("kinarow").usageMessage().synopsisSubcommandLabel("COMMAND");
        syntax.spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        CommandLine parser = new CommandLine(syntax.spec);
        // A board may start with a dash.
        commands.forEach((name, command) -> parser.addSubcommand(
                name,
                new CommandLine(command.syntax.spec.name(name))
                        .setUnmatchedOptionsArePositionalParams(name.equals("check"))));
        return parser.setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
    }

    private static Map<String, Subcommand> create(List<String> names) {
        Map<String, Subcommand> commands = new LinkedHashMap<>();
        names.forEach(name -> commands.put(name, create(name)));
        return commands;
    }

    private static Subcommand create(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "replay" -> new ReplayCommand();
            case "audit" -> new AuditCommand();
            case "count" -> new CountCommand();
            case "cases" -> new CasesCommand();
            case "grade" -> new GradeCommand();
            case "match" -> new MatchCommand();
            case "explain" -> new ExplainCommand();
            case "page" -> new PageCommand();
            default -> new CompletionCommand();
        };
    }
}
