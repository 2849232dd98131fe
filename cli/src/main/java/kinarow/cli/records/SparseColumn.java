package kinarow.cli.records;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A column of a table with separators that has records in some rows, though perhaps too few to show the layout. */
record SparseColumn(Place place, long records) {
    /** The one with most. */
    static Optional<SparseColumn> of(Table table, Kind kind) {
        if (!table.hasSeparatedColumns()) {
            return Optional.empty();
        }
        Map<String, Boolean> known = new HashMap<>();
        Predicate<String> isRecord = value -> known.computeIfAbsent(value, kind::isEvidence);
        return IntStream.range(0, table.width())
                .mapToObj(at -> new SparseColumn(
                        Place.of(table, at),
                        table.column(at).stream().filter(isRecord).count()))
                .filter(column -> column.records > 0)
                .max(Comparator.comparingLong(SparseColumn::records));
    }
}
