package kinarow.cli.records;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** A column of a table with separators that has records in some rows, though perhaps too few to show the layout. */
record SparseColumn(Place place, long records) {
    /** The one with most. */
    static Optional<SparseColumn> of(Table table, Kind kind) {
        if (!table.hasSeparatedColumns()) {
            return Optional.empty();
        }
        long[] counts = table.countInColumns(kind::isEvidence);
        return IntStream.range(0, counts.length)
                .mapToObj(at -> new SparseColumn(Place.of(table, at), counts[at]))
                .filter(column -> column.records > 0)
                .max(Comparator.comparingLong(SparseColumn::records));
    }
}
