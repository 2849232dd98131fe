package kinarow.cli.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kinarow.cli.rows.Remarks;
import kinarow.cli.rows.Row;
import kinarow.wording.Prose;
import org.jspecify.annotations.Nullable;

/** Which rows of a file are titles, comments, captions or closing lines. It is learnt from the first rows. */
final class SkipRule {
    /** The most lines above the records, and the most below them. */
    static final int MOST_TITLES = 20;

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** How the records look, and what stands around them in their rows. */
    private record Likeness(Resemblance resemblance, Set<String> surroundings) {}

    final Set<Row> records = new HashSet<>();
    final List<Row> others = new ArrayList<>();
    final boolean hasCaptions;
    private final Place place;
    private final Kind open;
    private final boolean areNumbers;
    private final long firstLine;
    private final long titlesEnd;
    private final Set<String> captionShapes = new HashSet<>();
    private @Nullable Likeness likeness;

    /** {@code open} is the kind that holds no record to the others' size or empty symbol. */
    SkipRule(Place place, Kind kind, Kind open, List<Row> rows) {
        this.place = place;
        this.open = open;
        rows.forEach(row -> (kind.tryRead(place.fields(row)).isPresent() ? records : others).add(row));
        areNumbers = records.stream()
                .allMatch(row -> DIGITS.matcher(row.text().strip()).matches());
        Table table = place.table();
        List<Row> data = new ArrayList<>(table.width() > 1 ? table.body() : records);
        table.header().ifPresent(data::add);
        firstLine = rows.isEmpty() ? 0 : rows.get(0).line();
        titlesEnd = data.stream().map(Row::line).reduce(firstLine + MOST_TITLES, Math::min);
        // In a table with separators, every line below the header is meant as a row.
        hasCaptions = !hasSeparators() && countCaptions(rows) > Math.max(1, records.size() / 2);
        records.removeIf(this::isCaption);
    }

    /** It is learnt when a row first needs it, which in most files none does. */
    private synchronized Likeness likeness() {
        if (likeness == null) {
            Set<String> surroundings = new HashSet<>();
            records.forEach(record -> surroundings.add(place.surroundings(record)));
            surroundings.removeIf(String::isBlank);
            likeness = new Likeness(
                    new Resemblance(open, records.stream().map(this::recordText).toList()), surroundings);
        }
        return likeness;
    }

    private boolean hasSeparators() {
        return place.table().cut().format().separator().isPresent();
    }

    /** Several lines between two records are one caption. */
    private int countCaptions(List<Row> rows) {
        Set<String> seen = new HashSet<>();
        int captions = 0;
        boolean inCaption = false;
        for (Row row : rows) {
            boolean isRow = records.contains(row) || lacksOnlyRecord(row);
            String shape = isRow ? "" : Remarks.shape(row.text());
            boolean isCaption = !isRow && (!shape.isEmpty() || !isLikeRecords(row));
            captions += isCaption && !inCaption ? 1 : 0;
            inCaption = isCaption;
            if (!shape.isEmpty() && seen.contains(shape)) {
                captionShapes.add(shape);
            }
            seen.add(shape);
        }
        return captions;
    }

    /** Whether the row is one of the file's repeated captions, even if it could be read, as {@code --- 111 ---} can. */
    boolean isCaption(Row row) {
        return hasCaptions && !captionShapes.isEmpty() && captionShapes.contains(Remarks.shape(row.text()));
    }

    /** Whether a row that is no record is passed over where it stands. If not, it is a malformed one. */
    boolean allows(Row row) {
        String text = row.text();
        if (!isLineWithoutRecord(row)) {
            return false;
        }
        if (Remarks.isRule(text) || Remarks.isBareSeparators(text)) {
            return true;
        }
        boolean mayStand = row.line() < titlesEnd || hasCaptions || Remarks.isComment(text) || Remarks.isStroke(text);
        boolean mayBeNumber = (row.line() == firstLine && mayBeCount(text))
                || captionShapes.stream().anyMatch(Remarks::isBareNumber);
        return mayStand && ((mayBeNumber && Remarks.isBareNumber(text)) || isCaption(row) || !isLikeRecords(row));
    }

    /** A first line may count the records. But where they are numbers, it may be one that lost its leading zeros. */
    private boolean mayBeCount(String text) {
        return !areNumbers
                || !likeness().resemblance.hasOnlyKnownCharacters(text.strip())
                || text.strip().equals(String.valueOf(records.size() + others.size() - 1));
    }

    /** Whether a row that is no record is passed over if no record follows it. */
    boolean allowsBelow(Row row) {
        boolean isTableRow = hasSeparators()
                && row.fields().stream().filter(field -> !field.isBlank()).count() > 1;
        return allows(row)
                || (isLineWithoutRecord(row)
                        && Prose.is(row.text(), open::isPart)
                        && !isTableRow
                        && !isLikeRecords(row)
                        && !isCutOff(row));
    }

    /** A line with words is not read again, since {@link Resemblance} finds any board among them. */
    private boolean isLineWithoutRecord(Row row) {
        return row.names().isEmpty()
                && row.lastLine() == row.line()
                && (Prose.is(row.text(), open::isPart)
                        || open.tryRead(place.fields(row))
                                .filter(Content::isEvidence)
                                .isEmpty());
    }

    private boolean isLikeRecords(Row row) {
        Resemblance resemblance = likeness().resemblance;
        List<String> inPlace = place.fields(row);
        return resemblance.test(row.fields())
                || (!inPlace.equals(row.fields()) && resemblance.test(inPlace))
                || lacksOnlyRecord(row);
    }

    private boolean lacksOnlyRecord(Row row) {
        Set<String> surroundings = likeness().surroundings;
        return !surroundings.isEmpty() && surroundings.contains(place.surroundings(row));
    }

    /** Whether a record starts as this row does, but for its numbers. In a table, any one word may be a first field. */
    private boolean isCutOff(Row row) {
        String start = Remarks.withoutNumbers(row.text().strip());
        Predicate<Row> startsWithWord =
                each -> each.fields().size() > 1 && each.fields().get(0).matches("\\s*\\p{L}[\\w ]*");
        return records.stream()
                .anyMatch(
                        record -> Remarks.withoutNumbers(record.text().strip()).startsWith(start)
                                || (hasSeparators() && start.matches("\\p{L}\\w*") && startsWithWord.test(record)));
    }

    private String recordText(Row row) {
        return String.join(" ", place.fields(row));
    }
}
