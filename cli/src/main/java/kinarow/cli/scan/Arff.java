package kinarow.cli.scan;

import java.io.IOException;
import java.io.InputStream;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import kinarow.cli.io.Question;

/** Cuts the rows of Weka's format, which have escapes, weights and comments, into fields. */
final class Arff {
    private Arff() {}

    static void parse(InputStream text, long firstLine, Dialect.Rows rows) {
        LineCutter cutter = new LineCutter(text, 1 << 16, firstLine);
        for (LineBlock next = cutter.next(); next != null; next = cutter.next()) {
            LineBlock lines = next;
            lines.forEach((line, from, to, after) -> {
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
            throw new Question(
                    line,
                    "this is sparse ARFF, which leaves values out; convert it with Weka's SparseToNonSparse filter");
        }
        return fields;
    }
}
