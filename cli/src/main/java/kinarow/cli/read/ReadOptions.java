package kinarow.cli.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import kinarow.cli.io.Failure;
import kinarow.text.BoardReader;
import kinarow.text.Quote;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the files.
 *
 * @param notationGiven whether they named the symbols or the order
 * @param columns the columns of {@code --columns}, counted from 0; empty if it was not given
 */
public record ReadOptions(
        GameChoice choice,
        BoardReader reader,
        boolean notationGiven,
        List<Integer> columns,
        @Nullable String field) {
    /** Reads {@code 1-9} or {@code 2,4,7-13}. */
    public static List<Integer> parseColumns(String text) {
        List<Integer> columns = new ArrayList<>();
        for (String range : text.replace(" ", "").split(",", -1)) {
            String[] ends = range.split("-", -1);
            if (!range.matches("[1-9]\\d{0,4}(-[1-9]\\d{0,4})?") || columns.size() > Limits.COLUMNS) {
                throw new Failure("--columns takes numbers from 1, such as 1-9 or 2,4,7-13, not " + Quote.of(text));
            }
            int from = Integer.parseInt(ends[0]);
            int to = Integer.parseInt(ends[ends.length - 1]);
            for (int i = 0; i <= Math.abs(to - from); i++) {
                columns.add(from - 1 + (to < from ? -i : i));
            }
        }
        if (new HashSet<>(columns).size() < columns.size()) {
            throw new Failure("--columns names a column twice: " + Quote.of(text));
        }
        return columns;
    }
}
