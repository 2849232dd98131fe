package kinarow.cli.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinarow.cli.io.Failure;

/**
 * Weka's format: the names of the columns, and rows with escapes, weights and comments.
 *
 * @param lines how many lines the header has, {@code @data} included
 */
record Arff(List<String> names, int lines) {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?i)@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*");

    static Optional<Arff> header(List<String> lines) {
        List<String> names = new ArrayList<>();
        for (int index = 0, others = 0; index < lines.size() && others <= Limits.LEADING_LINES; index++) {
            String line = lines.get(index).strip();
            Matcher attribute = ATTRIBUTE.matcher(line);
            if (attribute.matches()) {
                names.add(attribute.replaceFirst("$1$2$3"));
            } else if (line.toLowerCase(Locale.ROOT).startsWith("@data") && !names.isEmpty()) {
                return Optional.of(new Arff(names, index + 1));
            } else if (!line.isEmpty() && !line.startsWith("%")) {
                others++;
            }
        }
        return Optional.empty();
    }

    static void parse(InputStream text, long firstLine, Dialect.Rows rows) {
        LineCutter cutter = new LineCutter(text, 1 << 16);
        for (Lines next = cutter.next(); next != null; next = cutter.next()) {
            Lines lines = next;
            lines.forEach((number, from, to, after) -> {
                long line = firstLine - 1 + number;
                fields(lines.text(from, to), line).forEach(field -> rows.field(field.toCharArray(), 0, field.length()));
                rows.end(line, line);
            });
        }
    }

    /** Weka reads its rows with this tokenizer too. */
    private static List<String> fields(String row, long line) {
        StreamTokenizer tokens = new StreamTokenizer(new StringReader(row));
        tokens.resetSyntax();
        tokens.wordChars(' ' + 1, 255);
        tokens.whitespaceChars(0, ' ');
        tokens.whitespaceChars(',', ',');
        tokens.commentChar('%');
        tokens.quoteChar('\'');
        tokens.quoteChar('"');
        tokens.ordinaryChar('{');
        List<String> fields = new ArrayList<>();
        try {
            // A brace after the values starts the row's weight.
            while (tokens.nextToken() != StreamTokenizer.TT_EOF && tokens.ttype != '{') {
                fields.add(tokens.sval);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (fields.isEmpty() && tokens.ttype == '{') {
            throw new Failure(
                    line,
                    "this is sparse ARFF, which leaves values out; convert it with Weka's SparseToNonSparse filter");
        }
        return fields;
    }
}
