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
import kinarow.cli.io.Input;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.WholeFile;
import kinarow.cli.read.ReadOptions;
import kinarow.internal.Quote;
import org.jspecify.annotations.Nullable;

/** Audits files one after another, into one report. A file that fails does not stop the rest. */
public final class Audit {
    /** Where {@code --keep} saves, and whether it may replace a file. */
    public record Keep(Path name, boolean force, Terminal terminal) {}

    private final Terminal terminal;
    private final ReadOptions options;
    private final @Nullable Keep keep;
    private final Checks checks;
    private final Report report;

    public Audit(Terminal terminal, ReadOptions options, Checks checks, boolean json, @Nullable Keep keep) {
        this.terminal = terminal;
        this.options = options;
        this.checks = checks;
        this.keep = keep;
        boolean keepsToOutput = keep != null && WholeFile.isStandardOutput(keep.name);
        if (json && keepsToOutput) {
            throw new Failure("--json and --keep cannot both write to standard output");
        }
        report = new Report(terminal, json, json || keepsToOutput);
    }

    /** Returns the exit code. */
    public int run(List<String> files) {
        if (keep != null && (files.size() > 1 || keep.name.toString().equals("-"))) {
            throw new Failure("--keep filters one input into one named file; run it once for each");
        }
        for (String file : files) {
            try {
                if (keep == null) {
                    audit(file, file.equals("-") ? null : Path.of(file));
                } else {
                    filter(file, keep.name);
                }
            } catch (Failure e) {
                report.fail(Quote.escaped(file) + (e.line() > 0 ? ":" + e.line() : "") + ": " + e.getMessage());
            } catch (IOException e) {
                report.fail(Quote.escaped(file) + ": " + Failure.reason(e));
            } catch (InvalidPathException e) {
                report.fail(Quote.escaped(file) + ": Java cannot open this name in this locale; try LC_ALL=C.UTF-8");
            }
        }
        return report.finish(options, checks);
    }

    private void audit(String name, @Nullable Path path) throws IOException {
        try (FileAudit audit = new FileAudit(
                name, path, path == null ? Input.live(terminal.in()) : Input.of(path), options, checks, report, keep)) {
            audit.run();
        }
    }

    /** The input is read twice, so what is not an ordinary file is saved first. */
    private void filter(String file, Path kept) throws IOException {
        boolean standardInput = file.equals("-");
        Path path = Path.of(standardInput ? "/dev/stdin" : file);
        if (Files.isRegularFile(kept) && Files.exists(path) && Files.isSameFile(path, kept)) {
            throw new Failure("--keep " + kept + " would replace this input; name another file");
        } else if (!standardInput && (Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path))) {
            audit(file, path);
            return;
        }
        Path saved = Files.createTempFile("kinarow-", ".tmp");
        saved.toFile().deleteOnExit();
        try (InputStream in = standardInput ? terminal.in() : new FileInputStream(file)) {
            try (OutputStream out = Files.newOutputStream(saved)) {
                in.transferTo(out);
            }
            audit(file, saved);
        } finally {
            Files.delete(saved);
        }
    }
}
