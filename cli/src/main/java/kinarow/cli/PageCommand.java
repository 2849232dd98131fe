package kinarow.cli;

import java.nio.file.Path;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.WholeFile;
import kinarow.internal.Quote;
import kinarow.web.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "page",
        description = "Write a self-contained web page for drawing boards and watching proofs.",
        footer = {"%nExample:", "  kinarow page boards.html"})
final class PageCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Where to write it (default kinarow.html).")
    String file = "kinarow.html";

    @Option(names = "--force", description = "Replace a file that kinarow did not write.")
    boolean force;

    @Override
    int run(Terminal terminal) {
        Path path = Path.of(file);
        WholeFile.save(path, Page.html(), force, Page::isStartOfPage, terminal);
        if (!WholeFile.isStandardOutput(path)) {
            terminal.println(Quote.escaped(path.toAbsolutePath().toString()));
        }
        return ExitCode.YES;
    }
}
