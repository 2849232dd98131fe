package kinarow.cli.audit;

import java.util.List;
import kinarow.Finding;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;

/** What an audit prints. Where standard output carries data, whatever is meant for people goes to standard error. */
final class Report {
    private static final int FAULTS_LISTED = 20;

    private final Terminal terminal;
    private final boolean json;
    private final boolean outputIsData;
    private final Progress progress;
    private final Tally tally = new Tally();
    private int listed;
    private boolean failed;

    Report(Terminal terminal, boolean json, boolean outputIsData) {
        this.outputIsData = outputIsData;
        this.terminal = terminal;
        this.json = json;
        progress = new Progress(terminal);
    }

    boolean isJson() {
        return json;
    }

    int faultsWanted() {
        return json ? 0 : FAULTS_LISTED - listed;
    }

    /** Prints what must not wait for the end of a file. */
    void show(StringBuilder objects, long records, double share) {
        if (!objects.isEmpty()) {
            terminal.print(objects.toString());
        }
        progress.show(tally.total() + records, share);
    }

    void add(String description, Tally more, List<String> faults) {
        flush();
        say(description);
        tally.add(more);
        for (int i = 0; i < faults.size() && listed < FAULTS_LISTED; i++, listed++) {
            say(faults.get(i).stripTrailing());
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
    int finish() {
        long unlisted = tally.total() - tally.count(Finding::reachable) - listed;
        if (!json && unlisted > 0) {
            say("... and " + unlisted + " more; --json lists them all");
        }
        if (!json && !tally.byRule().isEmpty()) {
            say("boards that break each rule:");
            tally.byRule().forEach(this::say);
        }
        if (tally.passWithOStarting > 0) {
            flush();
            say(tally.passWithOStarting
                    + " of the unreachable boards would pass with O starting (--first o or --first either)");
        }
        if (!json) {
            say(tally.summary());
        }
        return ExitCode.of(
                failed || tally.malformed > 0,
                tally.count(Finding::unreachable) > 0,
                tally.count(Finding::undecided) > 0);
    }
}
