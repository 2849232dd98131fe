package kinarow.cli.rows;

import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Weka's dense format: a table whose attributes name its columns. */
public record Arff() implements Format {
    @Override
    public String name() {
        return "ARFF table";
    }

    @Override
    public void cut(Text text) throws IOException {
        List<String> names = new ArrayList<>();
        boolean inData = false;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            List<String> fields = fields(line);
            if (inData && line.stripLeading().startsWith("{")) {
                throw text.failure("this is sparse ARFF; convert it with Weka's SparseToNonSparse filter");
            } else if (inData) {
                List<String> own = fields.size() == names.size() ? names : List.of();
                text.add(Row.of(text.line(), own, fields.isEmpty() ? List.of(line) : fields));
            } else if (fields.size() > 1 && fields.get(0).equalsIgnoreCase("@attribute")) {
                names.add(fields.get(1));
            } else {
                inData = !fields.isEmpty() && fields.get(0).equalsIgnoreCase("@data");
            }
            if (names.size() > Text.MOST_COLUMNS) {
                throw text.tooManyColumns();
            }
        }
    }

    /** Weka reads its rows with this tokenizer too. A brace after the values starts the row's weight. */
    private static List<String> fields(String line) throws IOException {
        StreamTokenizer tokens = new StreamTokenizer(new StringReader(line));
        tokens.resetSyntax();
        tokens.wordChars(' ' + 1, 255);
        tokens.whitespaceChars(0, ' ');
        tokens.whitespaceChars(',', ',');
        tokens.commentChar('%');
        tokens.quoteChar('\'');
        tokens.quoteChar('"');
        tokens.ordinaryChar('{');
        List<String> fields = new ArrayList<>();
        while (tokens.nextToken() != StreamTokenizer.TT_EOF && tokens.ttype != '{') {
            fields.add(tokens.sval);
        }
        return fields;
    }
}
