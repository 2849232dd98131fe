package kinarow.cli.audit;

import java.util.HashSet;
import java.util.Set;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.wording.Quote;

/** What an audit prints. Where standard output carries data, whatever is meant for people goes to standard error. */
final class Report {
    private static final int FAULTS_LISTED = 20;

    final Tally tally = new Tally();
    private final Terminal terminal;
    private final Checks checks;
    private final boolean outputIsData;
    private final Progress progress;
    private final Set<String> describedOnce = new HashSet<>();
    private long undescribed;
    private int listed;
    private boolean failed;

    Report(Terminal terminal, Checks checks, boolean outputIsData) {
        this.terminal = terminal;
        this.checks = checks;
        this.outputIsData = outputIsData;
        progress = new Progress(terminal);
    }

    /** Files of one game each come in thousands, so {@code once} leaves out a description that has been given. */
    void describe(String file, String description, boolean once) {
        boolean isNew = !once || describedOnce.add(description);
        if (isNew) {
            note(file, description);
        } else {
            undescribed++;
        }
    }

    void add(String file, Result result, boolean isGame) {
        tally.add(result, isGame);
        long line = result.entry().row().line();
        if (faultsWanted() > 0 && (result.is(Mark.FAULTY) || result.is(Mark.UNDECIDED))) {
            listed++;
            ResultText.faults(result, checks).forEach(fault -> note(file + ":" + line, fault));
        }
        if (checks.solves() && !checks.json()) {
            ResultText.lastBlunder(result).ifPresent(blunder -> note(file + ":" + line, blunder));
        }
    }

    int faultsWanted() {
        return checks.json() ? 0 : FAULTS_LISTED - listed;
    }

    /**
     * Prints the JSON of some records, and how much of the file is done. With perfect play the next may be long in
     * coming.
     */
    void show(String json, double share) {
        terminal.print(json);
        if (checks.solves()) {
            flush();
        }
        progress.show(tally.records, share);
    }

    void note(String place, String text) {
        say(Quote.escaped(place) + ": " + text);
    }

    void say(String line) {
        if (outputIsData) {
            flush();
            terminal.note(line);
        } else {
            terminal.println(line);
        }
    }

    void fail(String message) {
        failed = true;
        flush();
        terminal.error(message);
    }

    void flush() {
        terminal.flush();
    }

    /** Prints the totals and returns the exit code. */
    int finish() {
        long unlisted = tally.of(Mark.FAULTY) + tally.of(Mark.UNDECIDED) - listed;
        if (!checks.json() && unlisted > 0) {
            say("... and " + unlisted + " more; --json lists them all");
        }
        if (undescribed > 0) {
            say(undescribed + " more " + (undescribed == 1 ? "file was" : "files were") + " read in the same way");
        }
        TallyText totals = new TallyText(tally, checks);
        if (checks.json()) {
            totals.notes().forEach(this::say);
        } else {
            totals.details().forEach(this::say);
            totals.notes().forEach(this::say);
            totals.summaries().forEach(this::say);
        }
        return ExitCode.of(
                failed || tally.read < tally.records, tally.of(Mark.FAULTY) > 0, tally.of(Mark.UNDECIDED) > 0);
    }
}
