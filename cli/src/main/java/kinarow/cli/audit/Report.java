package kinarow.cli.audit;

import kinarow.Finding;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;

/** What an audit prints. With {@code --json}, whatever is meant for people goes to standard error. */
final class Report {
    private static final int FAULTS_LISTED = 20;

    private final Terminal terminal;
    private final boolean json;
    private final Progress progress;
    private final Tally tally = new Tally();
    private int listed;
    private boolean failed;

    Report(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
        progress = new Progress(terminal);
    }

    boolean isJson() {
        return json;
    }

    long total() {
        return tally.total();
    }

    int faultsWanted() {
        return json ? 0 : FAULTS_LISTED - listed;
    }

    void add(Judge.Result result, double share) {
        tally.add(result.tally);
        if (json) {
            terminal.print(result.json.toString());
        }
        for (int i = 0; i < result.faults.size() && listed < FAULTS_LISTED; i++, listed++) {
            terminal.print(result.faults.get(i));
        }
        progress.show(tally.total(), share);
    }

    void say(String line) {
        if (json) {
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
