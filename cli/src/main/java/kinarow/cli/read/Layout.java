package kinarow.cli.read;

import java.io.InputStream;
import java.util.function.Consumer;
import kinarow.cli.scan.LineCutter;

/**
 * How a file is to be read.
 *
 * @param titleLines how many lines above the data and its header are passed over, after those of {@code --skip}
 * @param skips which of the other lines are passed over
 */
public record Layout(ReadOptions options, Format format, int titleLines, SkipRule skips, Conventions conventions) {
    /** A layout that passes over nothing but comments, and knows only what the options say. */
    public static Layout of(ReadOptions options, Format format) {
        return new Layout(options, format, 0, SkipRule.COMMENTS, new ConventionCounts().conventions(options));
    }

    public Layout skipping(int titles, SkipRule rule) {
        return new Layout(options, format, titles, rule, conventions);
    }

    public Layout with(Conventions other) {
        return new Layout(options, format, titleLines, skips, other);
    }

    /** Hands over a file, in order, in chunks of about that weight. The text starts after the lines of {@code --skip}. */
    public void cut(InputStream text, int weight, Consumer<Format.Chunk> consumer) {
        Entry titles = new Entry.Skipped(1, skippedLines());
        consumer.accept(new Format.Chunk(0, entries -> entries.add(titles)));
        LineCutter lines = new LineCutter(text, weight, options.skippedLines() + 1);
        format.cut(lines.skip((long) titleLines + format.headerLines()), this, consumer);
    }

    /** Each thread needs a decoder of its own. */
    public Decoder decoder(Sink sink) {
        return options.kind().decoder(this, sink);
    }

    /** The layout in words. */
    public String describe() {
        long skipped = skippedLines();
        return format.describe(options)
                + (skipped == 0 ? "" : skipped == 1 ? ", line 1 skipped" : ", lines 1-" + skipped + " skipped")
                + (format.headerLines() == 1 ? ", header on line " + (skipped + 1) : "");
    }

    long skippedLines() {
        return options.skippedLines() + titleLines;
    }
}
