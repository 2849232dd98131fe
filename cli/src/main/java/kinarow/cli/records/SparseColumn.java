package kinarow.cli.records;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** A column of a table with separators that has records in some rows, though perhaps too few to show the layout. */
record SparseColumn(Place place, long records) {
    /** The one with most. */
    static Optional<SparseColumn> of(Table table, Kind kind) {
        if (table.width() < 2 || table.cut().format().separator().isEmpty()) {
            return Optional.empty();
        }
        return IntStream.range(0, table.width())
                .mapToObj(at -> new SparseColumn(Place.of(table, at), count(table, at, kind)))
                .filter(column -> column.records > 0)
                .max(Comparator.comparingLong(SparseColumn::records));
    }

    private static long count(Table table, int column, Kind kind) {
        return table.column(column).stream()
                .filter(value -> !kind.isPart(value) && kind.isEvidence(value))
                .count();
    }
}
