package kinarow.cli.records;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import kinarow.cli.io.Remedy;
import kinarow.cli.rows.Format;
import kinarow.cli.rows.JsonKey;
import kinarow.cli.rows.Row;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader.Base;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/**
 * How one file is read. It is found once, from the start of the file, and then says what each row is.
 *
 * @param rows the first rows, from which the size, the empty symbol and the captions were learnt
 * @param contents what reads among them, whatever its size or empty symbol
 */
public record Layout(
        ReadOptions options,
        Place place,
        Kind kind,
        SkipRule skips,
        Numbering numbering,
        List<Row> rows,
        List<Content> contents) {
    private static final int MOST_EXAMPLES = 20;

    static final String BINARY = "this is binary data, or UTF-16 without a byte-order mark";

    /** With no rows to learn from, each record may have its own size and empty symbol. */
    static Layout learn(ReadOptions options, Kind given, Place place, List<Row> rows) {
        Kind open = place.namesCells() ? given.inRows() : given;
        List<Row> filled = new ArrayList<>(rows);
        filled.removeIf(row -> row.isBlank() || HeaderFinder.isHeader(place.table(), row));
        List<Content> contents = new ArrayList<>();
        Kind quick = expecting(open, place, filled);
        filled.forEach(row -> quick.tryRead(place.fields(row)).ifPresent(contents::add));
        Kind kind = rows.isEmpty() ? open : expecting(open.like(contents), place, filled);
        return new Layout(options, place, kind, new SkipRule(place, kind, open, filled), Numbering.ANY, rows, contents);
    }

    private static Kind expecting(Kind open, Place place, List<Row> rows) {
        Kind kind = open;
        for (Row row : rows.subList(0, Math.min(rows.size(), MOST_EXAMPLES))) {
            kind = kind.expecting(place.fields(row));
        }
        return kind;
    }

    /** The layout with the base that the options give, or else that its rows show. Lists of moves show none. */
    Layout withNumbering() {
        boolean isOneNumberEach = !options.extras().isEmpty() && countNumbers().isOneNumberEach();
        Base base = options.given().base();
        if (base == Base.NONE) {
            boolean mayHaveNumbers = kind.isGame() || !options.extras().isEmpty();
            base = mayHaveNumbers
                    ? with(new Numbering(Base.NONE, isOneNumberEach))
                            .countNumbers()
                            .base("record at the start")
                    : Base.OPEN;
        }
        return with(new Numbering(base, isOneNumberEach));
    }

    private Layout with(Numbering other) {
        return new Layout(options, place, kind, skips, other, rows, contents);
    }

    private NumberingCounts countNumbers() {
        NumberingCounts counts = new NumberingCounts();
        start().forEach(counts::add);
        return counts;
    }

    /** The most rows that may be passed over below the last record. */
    public int mostRowsBelow() {
        return SkipRule.MOST_TITLES;
    }

    /** Whether a row is passed over if no record follows it. */
    public boolean mayStandBelow(Row row) {
        Entry entry = entry(row);
        return entry instanceof Entry.Skipped || (entry instanceof Entry.Malformed && skips.allowsBelow(row));
    }

    /**
     * The one decision about a row. What reads is a record, and what does not is malformed unless the {@link SkipRule}
     * allows it.
     */
    public Entry entry(Row row) {
        if (row.isEmptyLine() || HeaderFinder.isHeader(table(), row) || skips.isCaption(row)) {
            return new Entry.Skipped(row, isHeader(row));
        } else if (swallowsRecord(row)) {
            return new Entry.Fatal(row, "a quote is not closed on this line, and would swallow a record");
        }
        String reason;
        try {
            Content content = kind.read(required(place, row), numbering.base());
            return new Entry.Found(row, content, options.extras().isEmpty() ? Extras.NONE : extras(row, content));
        } catch (BoardFormatException e) {
            reason = e.kind() == BoardFormatException.Kind.MOVE_LIST
                    ? place.describeAsNoBoard(row)
                    : e.reason() + Remedy.of(e, options.given(), true);
        } catch (IllegalArgumentException e) {
            reason = String.valueOf(e.getMessage());
        }
        if (row.text().indexOf('\0') >= 0) {
            return new Entry.Fatal(row, BINARY);
        } else if (HeaderFinder.isOtherHeader(table(), row)) {
            long other = table().header().orElseThrow().line();
            return new Entry.Fatal(
                    row,
                    "this header does not have the columns of line " + other
                            + " in their order; audit each part as a file of its own");
        }
        return row.isBlank() || skips.allows(row) ? new Entry.Skipped(row, false) : new Entry.Malformed(row, reason);
    }

    public boolean isHeader(Row row) {
        return table().header().equals(Optional.of(row));
    }

    private Extras extras(Row row, Content content) {
        Map<Extra, String> fields = new EnumMap<>(Extra.class);
        options.extras().forEach((option, name) -> {
            Place column = Place.of(table(), table().find(name).orElseThrow());
            fields.put(option, required(column, row).get(0));
        });
        return Extras.read(fields, content.game(), options.given(), numbering);
    }

    private List<String> required(Place wanted, Row row) {
        List<String> fields = wanted.fields(row);
        if (fields.isEmpty()) {
            throw new IllegalArgumentException(whyMissing(wanted, row));
        }
        return fields;
    }

    private String whyMissing(Place wanted, Row row) {
        if (!format().namesFields()) {
            return "this row has " + Prose.count(row.fields().size(), "field") + ", but the others have "
                    + table().width();
        }
        String key = Quote.of(table().name(wanted.columns().get(0)));
        return JsonKey.hasKeyTwice(row)
                ? "the key " + key + " stands twice here"
                : "this is not JSON with a key " + key;
    }

    private boolean swallowsRecord(Row row) {
        return row.lastLine() > row.line()
                && format().separator().isPresent()
                && row.fields().stream()
                        .flatMap(field -> field.lines().skip(1))
                        .map(line -> List.of(
                                line.split(Pattern.quote(format().separator().orElseThrow()), -1)))
                        .map(inside -> place.fields(new Row(0, 0, List.of(), inside)))
                        .anyMatch(fields -> kind.tryRead(fields).isPresent());
    }

    /** What the first rows are. */
    public List<Entry> start() {
        return rows.stream().map(this::entry).toList();
    }

    Table table() {
        return place.table();
    }

    /** The format, told which records it need not examine. */
    public Format settledFormat() {
        return format().expecting(kind::isExpected);
    }

    public Format format() {
        return table().cut().format();
    }

    /** Whether the header says which cell is where, so that no order matters. */
    public boolean namesCells() {
        return place.namesCells();
    }

    public String describe() {
        Base base = numbering.base();
        Optional<Row> header = table().header();
        boolean hasFields = table().width() > 1 || !place.name().isEmpty();
        return format().name()
                + (hasFields ? ", the " + kind.key() + " " + place.describe() : "")
                + header.map(row -> ", header on line " + row.line()).orElse("")
                + (base == Base.OPEN ? "" : "; numbers from " + (base == Base.ZERO ? 0 : 1));
    }
}
