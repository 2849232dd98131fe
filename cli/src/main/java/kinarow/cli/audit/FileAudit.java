package kinarow.cli.audit;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.Format;
import kinarow.cli.read.Formats;
import kinarow.cli.read.Habits;
import kinarow.cli.read.ReadOptions;
import kinarow.cli.read.Sample;
import kinarow.cli.read.Style;
import kinarow.internal.Quote;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * Audits one file. Its sample suggests how its boards are written, and the whole file must bear that out before anything
 * is reported or saved. Where it does not, the file is read again, if it can be.
 */
final class FileAudit implements Closeable {
    private final String name;
    private final @Nullable Path path;
    private final ReadOptions options;
    private final Meanings meanings;
    private final Report report;
    private final Audit.@Nullable Keep keep;
    private Input input;
    private @Nullable KeptCopy copy;
    private boolean isFresh = true;

    /** The path is null for standard input. */
    FileAudit(
            String name,
            @Nullable Path path,
            Input input,
            ReadOptions options,
            Meanings meanings,
            Report report,
            Audit.@Nullable Keep keep) {
        this.name = name;
        this.path = path;
        this.input = input;
        this.options = options;
        this.meanings = meanings;
        this.report = report;
        this.keep = keep;
    }

    void run() throws IOException {
        Sample sample = new Sample(input.text());
        Formats.Layout layout = Formats.of(sample, options, input.isLive() && report.isJson());
        if (keep != null && !layout.format().canBeFiltered()) {
            throw new Failure("--keep cannot filter a JSON document; it needs JSON Lines, a table or text");
        }
        boolean repeats = !layout.isLive() && (sample.isWholeFile() || (path != null && Files.isRegularFile(path)));
        Style style = layout.style();
        // JSON is printed as it is made, so where a file can be read twice, the first reading only settles how.
        boolean surveys = report.isJson() && repeats;
        boolean draws = !layout.isLive() && options.order() == null;
        Pass pass = pass(sample, layout, style, !surveys, draws);
        if (!layout.isLive()) {
            boolean contradicted = pass.habits.contradict(style, options, layout.format());
            requireOneStyle(pass.habits, repeats || !contradicted);
            if (contradicted) {
                style = pass.habits.style(options);
                pass = pass(sample, layout, style, !surveys, draws);
            }
            Reading.Form form = layout.format().placesCells() ? Reading.Form.LABELLED : pass.habits.form();
            pass.draw.requireBestReading(options.choice(), Alternative.to(options, pass.habits.symbols(), form));
        }
        if (surveys) {
            pass = pass(sample, layout, style, true, false);
        }
        finish(pass, layout.format());
    }

    private Pass pass(Sample sample, Formats.Layout layout, Style style, boolean judges, boolean draws)
            throws IOException {
        InputStream text = sample.file();
        if (!isFresh && !sample.isWholeFile() && path != null) {
            input.close();
            input = Input.of(path);
            text = input.text();
        }
        isFresh = false;
        if (keep != null && path != null && judges) {
            closeCopy();
            copy = new KeptCopy(path, keep);
        }
        return new Pass(
                new Plan(
                        name,
                        options,
                        meanings,
                        layout.format(),
                        style,
                        judges,
                        judges && report.isJson(),
                        copy != null,
                        draws),
                input,
                text,
                layout.isLive(),
                report,
                copy);
    }

    private void requireOneStyle(Habits habits, boolean isSettled) {
        List<Long> counts = List.copyOf(habits.sizes().values());
        boolean mixed = !options.choice().sizesVary() && counts.size() > 1;
        Optional<String> openBase = habits.openBase(options);
        if (openBase.isPresent()) {
            throw new Failure(openBase.get());
        } else if (options.readsMoves() && !isSettled) {
            throw new Failure(
                    "its first games are written unlike most of the rest, and a pipe cannot be read again; audit it as a file");
        } else if (mixed && (!isSettled || counts.get(0).equals(counts.get(1)))) {
            throw new Failure("a file holds one game, but this has " + sizes(habits) + "; say which with --game");
        } else if (!isSettled) {
            throw new Failure("its first boards write an empty cell unlike most of the rest; say how with "
                    + Remedy.option("--symbols", habits.symbols().toString()));
        }
    }

    private void finish(Pass pass, Format format) {
        if (pass.tally.total() > 0) {
            report.add(name, describe(pass, format), format.holdsGames(), pass.tally, pass.faults);
        }
        if (pass.damage != null) {
            throw pass.damage;
        } else if (pass.tally.total() == 0) {
            throw new Failure("found no " + (options.readsMoves() ? "games" : "boards") + " (read as "
                    + format.describe() + skips(pass.tally) + ")");
        } else if (copy != null && keep != null && pass.tally.total() == pass.tally.malformed()) {
            throw new Failure("no " + (options.readsMoves() ? "game" : "board") + " was read, so nothing is saved as "
                    + keep.name());
        } else if (copy != null && keep != null) {
            copy.finish();
            report.say("saved the input without its " + (pass.tally.games() > 0 ? "illegal" : "unreachable")
                    + (meanings.areGiven() ? ", mislabelled" : "") + " and malformed records as "
                    + Quote.escaped(keep.name().toString()));
        }
    }

    private String describe(Pass pass, Format format) {
        Map<Size, Long> sizes = pass.habits.sizes();
        String layout = format.describe() + skips(pass.tally);
        Game played = pass.habits.game;
        if (played != null && format.holdsGames()) {
            return played + "; " + layout + ", which does not give its rules: "
                    + (played.exact()
                            ? "taken as standard, by --exact"
                            : "taken as freestyle, unless --exact is given");
        } else if (played != null) {
            MoveReader.Base base = pass.habits.style(options).base();
            return played + "; " + layout
                    + (base == MoveReader.Base.OPEN ? "" : "; numbers from " + (base == MoveReader.Base.ZERO ? 0 : 1));
        } else if (sizes.isEmpty()) {
            return "read as " + layout;
        }
        Symbols symbols = pass.habits.symbols();
        return options.choice().gameFor(sizes.keySet().iterator().next())
                + (sizes.size() > 1 ? ", among " + sizes(pass.habits) : "")
                + "; " + layout + "; symbols " + Quote.escaped(symbols.toString())
                + (symbols.empty().isEmpty() ? "(blank)" : "") + " for X, O and empty"
                + (format.placesCells()
                        ? ""
                        : "; order "
                                + Objects.requireNonNullElse(options.order(), Order.ROWS)
                                        .code());
    }

    private static String skips(Tally tally) {
        long lines = tally.skippedLines;
        return lines == 0
                ? ""
                : "; " + lines + (lines == 1 ? " line" : " lines") + " skipped in all as empty, a comment or a title";
    }

    private static String sizes(Habits habits) {
        return habits.sizes().entrySet().stream()
                        .limit(10)
                        .map(size -> size.getValue() + " of " + size.getKey())
                        .collect(Collectors.joining(", "))
                + (habits.sizes().size() > 10 ? " and " + (habits.sizes().size() - 10) + " more sizes" : "");
    }

    private void closeCopy() throws IOException {
        if (copy != null) {
            copy.close();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            closeCopy();
        } finally {
            input.close();
        }
    }
}
