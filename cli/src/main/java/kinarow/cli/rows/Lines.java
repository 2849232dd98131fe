package kinarow.cli.rows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each line is a row. */
public record Lines(String name, Function<String, List<String>> fields) implements Format {
    public static final Lines WHOLE = new Lines("a record on each line", List::of);

    /** What programs print. Its fields are words, quoted texts and lists in square brackets. */
    public static final Lines WORDS = new Lines("table with spaces", Lines::words);

    private static final Pattern FIELD =
            Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|\\[(?:[^\\[\\]]++|\\[[^\\[\\]]*+])*+]|[^\\s,:=(){}\\[]++");

    @Override
    public void cut(Text text) throws IOException {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            text.add(Row.of(text.line(), List.of(), fields.apply(line)));
        }
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = FIELD.matcher(line); words.size() <= Text.MOST_COLUMNS && word.find(); ) {
            words.add(word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 0));
        }
        return words;
    }
}
