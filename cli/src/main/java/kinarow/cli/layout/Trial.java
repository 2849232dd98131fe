package kinarow.cli.layout;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.cli.read.ConventionCounts;
import kinarow.cli.read.Decoder;
import kinarow.cli.read.Entry;
import kinarow.cli.read.Layout;
import kinarow.cli.read.Resemblance;
import kinarow.cli.read.Sink;
import kinarow.cli.scan.BoardMasks;
import kinarow.text.BoardFormatException;
import kinarow.text.Reading;

/** What a layout reads in the sample. It is read just as the file would be. */
final class Trial implements Sink {
    private static final int MOST_EXAMPLES = 50;
    private static final int ENOUGH_READ = 1000;
    private static final int ENOUGH_UNREAD = 100;

    /** A record that the reader refused. */
    record Refused(Entry.Text text, BoardFormatException fault) {}

    final Layout layout;
    final ConventionCounts counts;

    /** The records that were read and have a stone or a move. An empty board fits too many layouts to be evidence. */
    final List<Entry.Text> filled = new ArrayList<>();

    final List<Entry.Text> empty = new ArrayList<>();
    final List<Refused> refused = new ArrayList<>();
    int unread;

    /** Whether the sample ended in something that the layout cannot cut, such as an unclosed quote. */
    boolean isStopped;

    Trial(Layout layout, InputStream text) {
        this.layout = layout;
        Decoder decoder = layout.decoder(this);
        counts = decoder.counts;
        try {
            layout.cut(
                    text,
                    1 << 14,
                    chunk -> chunk.entries().accept(entry -> {
                        if (read() < ENOUGH_READ && unread < ENOUGH_UNREAD + 10 * read()) {
                            decoder.add(entry);
                        }
                    }));
        } catch (Failure e) {
            // Reading in earnest meets it again, and reports it.
            isStopped = true;
        }
    }

    int read() {
        return filled.size() + empty.size();
    }

    /** Whether most records read. */
    boolean fits() {
        return !filled.isEmpty() && read() > unread;
    }

    /** The commonest size, if any board was read. */
    Size size() {
        return counts.sizes().keySet().iterator().next();
    }

    List<Entry.Text> examples() {
        return (filled.isEmpty() ? empty : filled).stream().limit(MOST_EXAMPLES).toList();
    }

    /** The test for being like the records that were read. */
    Resemblance resemblance() {
        return resemblance(examples().stream().map(Entry.Text::toString).toList());
    }

    Resemblance resemblance(List<String> examples) {
        return examples.isEmpty()
                ? Resemblance.NONE
                : new Resemblance(layout.options().kind().items(counts), examples);
    }

    /** The lines of the sample that some records take up. */
    BitSet linesOf(List<Entry.Text> records) {
        BitSet lines = new BitSet();
        long above = layout.options().skippedLines();
        records.forEach(record -> lines.set((int) (record.first() - above - 1), (int) (record.last() - above)));
        return lines;
    }

    /** The layout, with what the sample's records have in common. */
    Layout settled() {
        return layout.with(counts.conventions(layout.options()));
    }

    @Override
    public void boards(Entry.Text text, Reading like, BoardMasks boards) {
        boolean isOneRow = Math.min(boards.size.width(), boards.size.height()) == 1 && text.first() == text.last();
        if (isOneRow && !layout.options().kind().isRecord(text.toString())) {
            unread++;
        } else {
            (boards.xs(0) + boards.os(0) > 0 ? filled : empty).add(text);
        }
    }

    @Override
    public void game(Entry.Text text, Game game, List<Cell> moves) {
        (moves.isEmpty() ? empty : filled).add(text);
    }

    @Override
    public void unreadable(Entry.Text text, BoardFormatException fault) {
        if (fault.kind() == BoardFormatException.Kind.OPEN_BASE) {
            filled.add(text); // It is a list of moves, and the rest of the file may settle its base.
        } else {
            refused.add(new Refused(text, fault));
            unread++;
        }
    }

    @Override
    public void malformed(long first, long last, String reason) {
        unread++;
    }

    @Override
    public void skipped(long lines) {}
}
