package kinarow.cli.audit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.cli.read.ReadOptions;
import kinarow.internal.Outcome;
import kinarow.internal.Quote;

/** What an audit prints. Where standard output carries data, whatever is meant for people goes to standard error. */
final class Report {
    private static final int FAULTS_LISTED = 20;

    private final Terminal terminal;
    private final boolean json;
    private final boolean outputIsData;
    private final Progress progress;
    private final Tally tally = new Tally();
    private final Set<String> describedOnce = new HashSet<>();
    private long undescribed;
    private int listed;
    private boolean failed;

    Report(Terminal terminal, boolean json, boolean outputIsData) {
        this.terminal = terminal;
        this.json = json;
        this.outputIsData = outputIsData;
        progress = new Progress(terminal);
    }

    boolean isJson() {
        return json;
    }

    int faultsWanted() {
        return json ? 0 : FAULTS_LISTED - listed;
    }

    /** Prints what must not wait for the end of a file. */
    void show(byte[] objects, Tally more, double share) {
        terminal.write(objects);
        if (progress.isDue()) {
            progress.show(tally.total() + more.total(), share);
        }
    }

    /** Files of one game each come in thousands, so {@code once} leaves out a description that has been given. */
    void add(String file, String description, boolean once, Tally more, List<String> faults) {
        flush();
        if (!once || describedOnce.add(description)) {
            say(Quote.escaped(file) + ": " + description);
        } else {
            undescribed++;
        }
        tally.add(more);
        for (int i = 0; i < faults.size() && listed < FAULTS_LISTED; i++, listed++) {
            say(faults.get(i));
        }
    }

    void say(String line) {
        if (outputIsData) {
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

    /** Prints the tallies and returns the exit code. */
    int finish(ReadOptions options, Checks checks) {
        flush();
        long unlisted = tally.wrong() + tally.malformed() + tally.undecided() - listed;
        if (!json && unlisted > 0) {
            say("... and " + unlisted + " more; --json lists them all");
        }
        if (undescribed > 0) {
            say(undescribed + " more " + (undescribed == 1 ? "file was" : "files were") + " read in the same way");
        }
        if (!json) {
            tally.details().forEach(this::say);
        }
        if (tally.passWithOStarting > 0) {
            say(tally.passWithOStarting
                    + " of the unreachable boards would pass with O starting (--first o or --first either)");
        }
        tally.moves.lines(checks.solves(), options.extras().move() >= 0).forEach(this::say);
        tally.labels
                .lines(
                        checks.solves()
                                ? Truth.VALUE_COLUMNS
                                : Stream.of(Outcome.values())
                                        .map(outcome -> outcome.words)
                                        .toList())
                .forEach(this::say);
        if (checks.meanings().areGiven()) {
            say(tally.mislabelled + " mislabelled");
        }
        if (!json) {
            tally.summaries(options.kind().noun()).forEach(this::say);
        }
        return ExitCode.of(failed || tally.malformed() > 0, tally.wrong() > 0, tally.undecided() > 0);
    }
}
