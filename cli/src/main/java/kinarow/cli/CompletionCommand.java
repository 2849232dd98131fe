package kinarow.cli;

import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = {"%nExample:", "  source <(kinarow completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    int run(Terminal terminal) {
        terminal.print(AutoComplete.bash("kinarow", Main.completeParser()));
        return ExitCode.YES;
    }
}
