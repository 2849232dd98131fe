package kinarow.cli;

import kinarow.cli.io.Terminal;

/** What every command has. */
abstract class Subcommand {
    final Syntax syntax;

    Subcommand(String description, String... footer) {
        syntax = new Syntax(description, footer);
        syntax.spec.usageMessage().abbreviateSynopsis(true).sortOptions(false);
    }

    /** Does the job and returns the exit code. */
    abstract int run(Terminal terminal);
}
