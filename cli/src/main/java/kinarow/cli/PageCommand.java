package kinarow.cli;

import java.nio.file.Path;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.WholeFile;
import kinarow.text.Quote;
import kinarow.web.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "page",
        description = "Write a self-contained web page for drawing boards and watching proofs.",
        footer = {"%nExample:", "  kinarow page boards.html"})
final class PageCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Where to write it (default kinarow.html).")
    String file = "kinarow.html";

    @Override
    int run(Terminal terminal) {
        WholeFile.save(Path.of(file), Page.html());
        terminal.println(Quote.escaped(Path.of(file).toAbsolutePath().toString()));
        return ExitCode.YES;
    }
}
