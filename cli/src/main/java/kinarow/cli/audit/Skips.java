package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.cli.rows.Row;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/** The lines of a file that were passed over. The first few are quoted, so that nothing is set aside unseen. */
final class Skips {
    private static final int MOST_QUOTED = 3;

    long lines;
    private long filled;
    private final List<String> quoted = new ArrayList<>();

    void add(Row row) {
        lines += row.lastLine() - row.line() + 1;
        if (row.isBlank()) {
            return;
        }
        filled++;
        if (filled <= MOST_QUOTED) {
            quoted.add("line " + row.line() + " " + Quote.of(row.text().strip()));
        }
    }

    Optional<String> note() {
        String more = filled > MOST_QUOTED ? " and " + (filled - MOST_QUOTED) + " more with text" : "";
        return Optional.of("skipped " + Prose.count(lines, "line")
                        + (quoted.isEmpty() ? "" : ": " + String.join(", ", quoted) + more))
                .filter(note -> lines > 0);
    }
}
