package kinarow.cli.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import kinarow.cli.io.Failure;
import kinarow.cli.scan.Limits;
import kinarow.cli.scan.LineCutter;
import kinarow.internal.Quote;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** JSON that is not one value a line. It is streamed, so it may be of any length. */
public record JsonFormat() implements Format {
    public static JsonParser parser(InputStream text) {
        return JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    public static boolean isCutOff(JacksonException e) {
        return e instanceof UnexpectedEndOfInputException
                || String.valueOf(e.getOriginalMessage()).startsWith("Unexpected end-of-input");
    }

    static String reason(JacksonException e) {
        String cause = String.valueOf(e.getOriginalMessage());
        if (e.getCause() instanceof IOException io) {
            return Failure.reason(io);
        } else if (e instanceof StreamConstraintsException) {
            return cause.contains("nesting")
                    ? "the JSON is nested past the limit of " + Limits.NESTING + " levels"
                    : "a JSON key, number or string is past the limit of 4 MiB";
        } else if (isCutOff(e)) {
            return "the JSON is cut off";
        }
        String place =
                e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
        return "not JSON" + place + ": "
                + Quote.shortened(cause.replaceFirst("(?s)( \\(for |: was ex|: ex).*", ""), 100);
    }

    @Override
    public String describe(ReadOptions options) {
        return "JSON document" + JsonWalker.describeKey(options);
    }

    @Override
    public boolean canBeFiltered() {
        return false;
    }

    @Override
    public void cut(LineCutter cutter, Layout layout, Consumer<Chunk> consumer) {
        long above = layout.skippedLines();
        JsonParser parser = parser(cutter.rest());
        try (Batcher batcher = new Batcher(cutter.size, consumer)) {
            new JsonWalker(
                            parser,
                            layout,
                            () -> above + parser.currentTokenLocation().getLineNr(),
                            batcher)
                    .all();
        } catch (JacksonException e) {
            throw new Failure(above + parser.currentLocation().getLineNr(), reason(e));
        }
    }
}
