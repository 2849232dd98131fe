package kinarow.cli.rows;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** Each row runs from a line that starts one down to the next such line. */
public record Blocks(String name, Predicate<String> startsRow) implements Format {
    /** The whole text is one row, as {@code check} would take it. */
    public static final Blocks WHOLE = new Blocks("one board", line -> false);

    public static final Blocks PISKVORK = new Blocks(
            "Piskvork record, freestyle unless it names the standard division or --exact is given",
            line -> line.stripLeading().regionMatches(true, 0, "Piskvorky ", 0, 10));

    @Override
    public void cut(Text text) throws IOException {
        for (String line = text.readLine(); line != null; ) {
            long first = text.line();
            StringBuilder row = new StringBuilder(line);
            for (line = text.readLine(); line != null && !startsRow.test(line); line = text.readLine()) {
                row.append('\n').append(line);
            }
            text.add(new Row(first, text.line() - 1, List.of(), List.of(row.toString())));
        }
    }
}
