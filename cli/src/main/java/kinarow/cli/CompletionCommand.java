package kinarow.cli;

import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Terminal;
import picocli.AutoComplete;

final class CompletionCommand extends Subcommand {
    CompletionCommand() {
        super("Print a completion script for bash and zsh.", "%nExample:", "  source <(kinarow completion)");
    }

    @Override
    int run(Terminal terminal) {
        terminal.print(AutoComplete.bash("kinarow", Main.completeParser()));
        return ExitCode.YES;
    }
}
