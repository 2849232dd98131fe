package kinarow.cli.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.cli.io.Failure;
import kinarow.cli.rows.Text;
import kinarow.options.Options;
import kinarow.wording.Quote;

/**
 * What the user has said about how files are read.
 *
 * @param columns the record's columns, counted from 0; empty if they are not given
 * @param extras the name or number of each further field
 */
public record ReadOptions(
        Options given,
        Kind kind,
        List<Integer> columns,
        Optional<String> field,
        Map<Extra, String> extras,
        Optional<Long> skip) {
    ReadOptions with(Options other) {
        return new ReadOptions(
                other, kind.isGame() ? Kind.games(other) : Kind.boards(other), columns, field, extras, skip);
    }

    /** The name under which the record is looked for first. */
    String key() {
        return field.orElse(kind.key());
    }

    /** The columns or keys that a file must have. */
    List<String> names() {
        List<String> names = new ArrayList<>(extras.values());
        field.ifPresent(name -> names.add(0, name));
        return names;
    }

    boolean needsFields() {
        return !columns.isEmpty() || !names().isEmpty();
    }

    /** Reads {@code 1-9} or {@code 2,4,7-13}. */
    public static List<Integer> parseColumns(String text) {
        List<Integer> columns = new ArrayList<>();
        for (String range : text.replace(" ", "").split(",", -1)) {
            String[] ends = range.split("-", -1);
            if (!range.matches("[1-9]\\d{0,4}(-[1-9]\\d{0,4})?") || columns.size() > Text.MOST_COLUMNS) {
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
