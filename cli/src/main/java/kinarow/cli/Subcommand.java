package kinarow.cli;

import java.util.List;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Terminal;
import kinarow.text.BoardReader;
import kinarow.text.VerdictJson;

/** What every command has. */
abstract class Subcommand {
    final Syntax syntax;

    Subcommand(String description, String... footer) {
        syntax = new Syntax(description, footer);
        syntax.spec.usageMessage().abbreviateSynopsis(true).sortOptions(false);
    }

    /** Does the job and returns the exit code. */
    abstract int run(Terminal terminal);

    /** The words of the command line, or else standard input. */
    static String text(List<String> words, String separator, String what, Terminal terminal) {
        if (!words.isEmpty() && !words.equals(List.of("-"))) {
            return String.join(separator, words);
        } else if (terminal.isInteractive()) {
            terminal.note("Type or paste " + what + ", then press Ctrl-D.");
        }
        return Input.shortText(terminal.in(), BoardReader.MAX_TEXT);
    }

    /** Input that cannot be read is an answer in JSON, and otherwise a failure that starts with the lead. */
    static int refuse(String lead, String message, Option<Boolean> json, Terminal terminal) {
        if (!json.isGiven()) {
            throw new Failure(lead + message);
        }
        terminal.println(VerdictJson.malformed(message));
        return ExitCode.FAILED;
    }
}
