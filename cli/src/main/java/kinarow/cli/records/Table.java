package kinarow.cli.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;

/**
 * The first rows of a file in some format, as columns.
 *
 * @param names those of the header, or the rows' own; empty if there are none
 * @param body the rows of the commonest width, below any header
 */
record Table(Start.Cut cut, int width, List<String> names, Optional<Row> header, List<Row> body) {
    static Table of(Start.Cut cut) {
        // Where rows have names, any others are titles.
        boolean areNamed = cut.rows().stream().anyMatch(row -> !row.names().isEmpty());
        List<Row> body = new ArrayList<>(cut.rows());
        body.removeIf(row -> row.isBlank() || row.names().isEmpty() == areNamed);
        // A row counts once for each of its first fields, which keeps short captions from setting the width.
        Stream<List<String>> votes = body.stream()
                .map(Row::fields)
                .flatMap(row -> row.stream().limit(3).map(any -> row));
        int width = commonest(votes.map(List::size).sorted(Comparator.reverseOrder()))
                .orElse(0);
        body.removeIf(row -> row.fields().size() != width);
        List<String> names = cut.format().keys().isEmpty()
                ? commonest(body.stream().map(Row::names)).orElse(List.of())
                : cut.format().keys();
        body.removeIf(row -> !row.names().containsAll(names));
        return new Table(cut, names.isEmpty() ? width : names.size(), names, Optional.empty(), body);
    }

    /** A row's fields in these columns; none if it lacks one, or is not as wide as the table. */
    List<String> fields(Row row, List<Integer> columns) {
        boolean isInOrder = row.names().isEmpty()
                ? row.fields().size() == width && (names.isEmpty() || header.isPresent())
                : row.names().equals(names);
        List<String> fields = new ArrayList<>(columns.size());
        for (int column : columns) {
            int at = isInOrder ? column : row.names().indexOf(name(column));
            if (at < 0) {
                return List.of();
            }
            fields.add(row.fields().get(at));
        }
        return fields;
    }

    /** The one place where an option's column or key is looked up: by its name, or else as a number from 1. */
    Optional<Integer> find(String name) {
        int named = names.stream().map(name::equalsIgnoreCase).toList().indexOf(true);
        int column = named < 0 && name.matches("\\d{1,5}") ? Integer.parseInt(name) - 1 : named;
        return Optional.of(column).filter(at -> at >= 0 && at < width);
    }

    boolean hasSeparatedColumns() {
        return width > 1 && cut.format().separator().isPresent();
    }

    String name(int column) {
        return names.isEmpty() ? "" : names.get(column);
    }

    List<String> column(int column) {
        return body.stream().map(row -> fields(row, List.of(column)).get(0)).toList();
    }

    /** The columns in which at least half of the values pass a test. */
    List<Integer> columnsWhere(Predicate<String> test) {
        long[] counts = countInColumns(test);
        return IntStream.range(0, counts.length)
                .filter(at -> 2 * counts[at] >= body.size())
                .boxed()
                .toList();
    }

    /** How many values of each column pass a test; no counts if there are no rows. Each value is tested once. */
    long[] countInColumns(Predicate<String> test) {
        Map<String, Boolean> known = new HashMap<>();
        Predicate<String> passes = value -> known.computeIfAbsent(value, test::test);
        return IntStream.range(0, body.isEmpty() ? 0 : width)
                .mapToLong(at -> column(at).stream().filter(passes).count())
                .toArray();
    }

    /** Whether there are so many values, and they count up from 0 or 1. */
    static boolean countUp(List<String> values, int fewest) {
        int base = values.indexOf("0") == 0 ? 0 : 1;
        return values.size() >= fewest
                && IntStream.range(0, fewest).allMatch(at -> values.get(at).equals(String.valueOf(base + at)));
    }

    /** Among equals, the first. */
    static <T> Optional<T> commonest(Stream<T> values) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
