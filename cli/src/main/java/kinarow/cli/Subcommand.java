package kinarow.cli;

import kinarow.cli.io.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Does the job and returns the exit code. */
    abstract int run(Terminal terminal);
}
