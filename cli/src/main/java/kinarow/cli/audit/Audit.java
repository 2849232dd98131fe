package kinarow.cli.audit;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.read.Input;
import kinarow.cli.read.Layouts;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Source;
import kinarow.text.Quote;
import org.jspecify.annotations.Nullable;

/** Audits files one after another, into one report. A file that fails does not stop the rest. */
public final class Audit {
    private final Terminal terminal;
    private final ReadOptions options;
    private final Report report;

    public Audit(Terminal terminal, ReadOptions options, boolean json) {
        this.terminal = terminal;
        this.options = options;
        report = new Report(terminal, json);
    }

    /** Returns the exit code. */
    public int run(List<String> files, @Nullable Path keep) {
        if (keep != null && (files.size() > 1 || keep.toString().equals("-"))) {
            throw new Failure("--keep filters one input into one named file; run it once for each");
        }
        for (String file : files) {
            try {
                if (keep == null) {
                    audit(file);
                } else {
                    filter(file, keep);
                }
            } catch (Failure e) {
                report.fail(Quote.escaped(file) + (e.line() > 0 ? ":" + e.line() : "") + ": " + e.getMessage());
            } catch (IOException e) {
                report.fail(Quote.escaped(file) + ": " + Input.reason(e));
            } catch (InvalidPathException e) {
                report.fail(Quote.escaped(file) + ": Java cannot open this name in this locale; try LC_ALL=C.UTF-8");
            }
        }
        return report.finish();
    }

    private void audit(String file) throws IOException {
        try (Input input = file.equals("-") ? Input.live(terminal.in()) : Input.of(Path.of(file))) {
            new FileAudit(file, Layouts.open(input, options), options, report, null).run(input);
        }
    }

    /** The input is read twice, so what is not an ordinary file is saved first. */
    private void filter(String file, Path keep) throws IOException {
        boolean standardInput = file.equals("-");
        Path path = Path.of(standardInput ? "/dev/stdin" : file);
        if (Files.exists(keep) && Files.exists(path) && Files.isSameFile(path, keep)) {
            throw new Failure("--keep " + keep + " would replace this input; name another file");
        } else if (!standardInput && (Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path))) {
            filter(file, path, keep);
            return;
        }
        Path saved = Files.createTempFile("kinarow-", ".tmp");
        saved.toFile().deleteOnExit();
        try (InputStream in = standardInput ? terminal.in() : new FileInputStream(file)) {
            try (OutputStream out = Files.newOutputStream(saved)) {
                in.transferTo(out);
            }
            filter(file, saved, keep);
        } finally {
            Files.delete(saved);
        }
    }

    private void filter(String file, Path path, Path keep) throws IOException {
        try (Input input = Input.of(path);
                Input original = Input.of(path)) {
            Source source = Layouts.open(input, options);
            if (!source.canBeFiltered()) {
                throw new Failure("--keep cannot filter a JSON document; it needs JSON Lines, a table or text");
            }
            try (KeptCopy copy = new KeptCopy(original, keep)) {
                new FileAudit(file, source, options, report, copy).run(input);
                copy.finish();
                report.say("saved the input without its unreachable and malformed records as "
                        + Quote.escaped(keep.toString()));
            }
        }
    }
}
