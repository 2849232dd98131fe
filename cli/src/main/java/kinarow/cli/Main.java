package kinarow.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.internal.Quote;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command, and turns whatever goes wrong into a message and an exit code. */
@Command(
        name = "kinarow",
        description = "Could legal play have produced this k-in-a-row board? Every verdict comes with its proof.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  kinarow check XOX/O.O/XOX",
            "  kinarow replay --game connect4 4453",
            "  kinarow audit boards.csv --keep clean.csv",
            "  kinarow grade Solution.java",
            "%nExit codes: 0 reachable, 1 unreachable, 2 bad input or failure, 3 undecided.",
            "For a command's options: kinarow COMMAND --help"
        })
public final class Main {
    private static final List<String> COMMANDS =
            List.of("check", "replay", "audit", "count", "cases", "grade", "explain", "page", "completion");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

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
                return execute(terminal, args);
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

    private static int execute(Terminal terminal, String[] args) {
        // Reading a command's options is much of the start-up time, so only the one that is wanted is built.
        CommandLine parser = parser(args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
        ParseResult result = parser.parseArgs(args);
        ParseResult chosen = result.hasSubcommand() ? result.subcommand() : result;
        if (result.isVersionHelpRequested()) {
            terminal.println("kinarow " + Main.class.getPackage().getImplementationVersion());
            return ExitCode.YES;
        } else if (result.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            terminal.print(usage(chosen.commandSpec().commandLine()));
            return ExitCode.YES;
        } else if (chosen.commandSpec().userObject() instanceof Subcommand command) {
            return command.run(terminal);
        }
        terminal.note(usage(parser).stripTrailing());
        return ExitCode.FAILED;
    }

    static CommandLine completeParser() {
        return parser(COMMANDS);
    }

    private static CommandLine parser(List<String> names) {
        CommandLine parser = new CommandLine(new Main());
        for (String name : names) {
            // A board may start with a dash.
            parser.addSubcommand(
                    new CommandLine(create(name)).setUnmatchedOptionsArePositionalParams(name.equals("check")));
        }
        return parser.setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
    }

    private static Subcommand create(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "replay" -> new ReplayCommand();
            case "audit" -> new AuditCommand();
            case "count" -> new CountCommand();
            case "cases" -> new CasesCommand();
            case "grade" -> new GradeCommand();
            case "explain" -> new ExplainCommand();
            case "page" -> new PageCommand();
            default -> new CompletionCommand();
        };
    }

    private static String usage(CommandLine command) {
        StringWriter text = new StringWriter();
        command.usage(new PrintWriter(text), CommandLine.Help.Ansi.OFF);
        return text.toString();
    }
}
