package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import kinarow.cli.io.Failure;
import kinarow.cli.read.JsonDocumentSource.Syntax;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/** Tells a file's layout from its content: each layout is tried on the file's start, and the one that reads most wins. */
public final class Layouts {
    private Layouts() {}

    public static Source open(Input input, ReadOptions options) {
        Head head = new Head(input.text());
        int first = 0;
        String line = head.line(0);
        while (line != null && (Preamble.isBlank(line) || Preamble.isComment(line, options))) {
            line = head.line(++first);
        }
        if (head.looksBinary()) {
            throw new Failure(1, "this is binary data, not text; save it as CSV, JSON or plain text in UTF-8");
        }
        Source source = line == null ? tooLongToSee(head, first, options) : evident(head, first, line, input, options);
        source = source != null ? source : likeliest(head, options);
        if (!options.columns().isEmpty() && !(source instanceof TableSource)) {
            throw new Failure("--columns is for tables, but this is " + source.describe());
        }
        return source;
    }

    private static @Nullable Source tooLongToSee(Head head, int first, ReadOptions options) {
        char start = head.firstCharacter(first);
        if (start == '{' || start == '[') {
            return new JsonDocumentSource(head, options, first);
        } else if (head.endsBefore(first)) {
            return null;
        }
        throw Limits.recordTooLong(first + 1L);
    }

    /** A first line that leaves no doubt. Standard input is answered from here on without waiting for more. */
    private static @Nullable Source evident(Head head, int first, String line, Input input, ReadOptions options) {
        boolean isObject = line.stripLeading().startsWith("{");
        boolean isString = line.stripLeading().startsWith("\"");
        Reading board = isObject ? null : Decoder.wholeBoard(options.choice(), options.reader(), line);
        boolean isJson = false;
        if (TextLayouts.isJson(line) || (isString && (board != null || line.contains("/")))) {
            Syntax syntax = syntaxOfLine(head, first);
            isJson = syntax == Syntax.COMPLETE || (syntax == Syntax.BROKEN && isObject && input.isLive());
        }
        boolean isText = board != null
                && board.showsOrder()
                && options.field() == null
                && options.columns().isEmpty()
                && line.matches("[^\\d ,;\t\"]*");
        return isJson || isText ? new LineSource(head, options, first, -1, isJson, input.isLive()) : null;
    }

    private static Source likeliest(Head head, ReadOptions options) {
        TextLayouts text = new TextLayouts(head, options);
        Guess lines = text.lines();
        int opening = text.leading().stream()
                .filter(number -> TextLayouts.isJson(String.valueOf(head.line(number))))
                .findFirst()
                .orElse(-1);
        boolean opensWithJson = opening >= 0 && opening == text.leading().get(0);
        if (opensWithJson && isDocument(head, opening)) {
            return new JsonDocumentSource(head, options, opening);
        }
        Guess table = TableLayouts.best(head, options);
        boolean namesColumn = options.field() != null || !options.columns().isEmpty();
        boolean jsonLines = lines.source() instanceof LineSource source
                && source.isJson()
                && options.columns().isEmpty();
        Guess grids = table.share() > 0.98 && table.source() != null ? Guess.NONE : text.grids();
        Guess best =
                namesColumn && !jsonLines ? table : table.unlessBeatenBy(lines).unlessBeatenBy(grids);
        // A document may also be damaged, or stand below a title.
        boolean belowTitle = opening > 0
                && (best.share() == 0 || (best.source() != null && best.source().skipped() >= opening));
        if (opensWithJson
                ? best.share() < 0.5 && !isMostlyJsonLines(head, text)
                : belowTitle && isDocument(head, opening)) {
            return new JsonDocumentSource(head, options, opening);
        }
        if (best.share() == 0 && (jsonLines || (table.doubt().isEmpty() && !namesColumn))) {
            // Nothing reads, so the likelier layout is left to say what is wrong with each record.
            best = text.looksLikeGrids() ? grids : lines;
        }
        Source source = best.source();
        if (source == null) {
            throw new Failure(best.doubt().isEmpty() ? "found no boards" : best.doubt());
        }
        int rows = source.placesCells() || namesColumn ? 0 : text.rowsInTwoShapes();
        if (rows > 0) {
            throw new Failure(GameChoice.twoShapes(rows));
        }
        return source;
    }

    private static boolean isDocument(Head head, int opening) {
        return syntaxOfLine(head, opening) != Syntax.COMPLETE
                && JsonDocumentSource.syntaxOf(head.sampleFrom(opening)) != Syntax.BROKEN;
    }

    private static boolean isMostlyJsonLines(Head head, TextLayouts text) {
        long complete = text.leading().stream()
                .filter(number -> TextLayouts.isJson(String.valueOf(head.line(number))))
                .filter(number -> syntaxOfLine(head, number) == Syntax.COMPLETE)
                .count();
        return complete * 2 >= text.leading().size();
    }

    private static Syntax syntaxOfLine(Head head, int number) {
        return JsonDocumentSource.syntaxOf(new ByteArrayInputStream((head.line(number) + "\n").getBytes(UTF_8)));
    }
}
