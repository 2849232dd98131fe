package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.cli.scan.Limits;
import kinarow.internal.Quote;

/**
 * Where in a row the record is.
 *
 * @param numbers the columns, counted from 0, in the order that they are read; a single one holds the whole record
 * @param areItems whether each holds one cell or one move
 * @param placed whether the header named the cells, in which case the order is row by row from the top
 */
public record Columns(List<Integer> numbers, boolean areItems, boolean placed) {
    public static Columns run(int from, int count) {
        return new Columns(IntStream.range(from, from + count).boxed().toList(), count > 1, false);
    }

    /** The record's fields. A column that the row does not reach is blank. */
    public List<String> in(List<String> row) {
        return numbers.stream()
                .map(column -> column < row.size() ? row.get(column) : "")
                .toList();
    }

    public boolean isBlank(List<String> row) {
        return in(row).stream().allMatch(String::isBlank);
    }

    /** The record as one text: its field, or an array of its fields. */
    public String text(List<String> row) {
        return join(in(row));
    }

    String join(List<String> fields) {
        if (fields.size() == 1) {
            return fields.get(0);
        }
        StringBuilder text = new StringBuilder();
        for (String field : fields) {
            String value = areItems ? field.strip() : field;
            JsonWalker.appendQuoted(text.append(text.isEmpty() ? '[' : ','), value.toCharArray(), 0, value.length());
        }
        return text.append(']').toString();
    }

    /** The option that would choose these columns. */
    public String option(List<String> names) {
        String name = name(names);
        return !name.isEmpty() && Collections.frequency(names, name) == 1
                ? Remedy.option("--field", name)
                : "--columns " + list();
    }

    String describe(List<String> names, RecordKind kind) {
        if (numbers.size() == 1) {
            return "the " + kind.key() + " in column " + list()
                    + (name(names).isEmpty() ? "" : " " + Quote.of(name(names)));
        } else if (placed) {
            Columns sorted = new Columns(numbers.stream().sorted().toList(), true, false);
            return "cells in columns " + Quote.shortened(sorted.list(), 60) + ", placed by their names";
        }
        return "the " + kind.key() + " in columns " + Quote.shortened(list(), 60);
    }

    private String name(List<String> names) {
        return numbers.size() == 1 ? in(names).get(0) : "";
    }

    private String list() {
        if (!numbers.equals(run(numbers.get(0), numbers.size()).numbers)) {
            return numbers.stream().map(number -> String.valueOf(number + 1)).collect(Collectors.joining(","));
        }
        return (numbers.get(0) + 1) + (numbers.size() == 1 ? "" : "-" + (numbers.get(0) + numbers.size()));
    }

    /** Reads {@code 1-9} or {@code 2,4,7-13}. */
    public static List<Integer> parse(String text) {
        List<Integer> columns = new ArrayList<>();
        for (String range : text.replace(" ", "").split(",", -1)) {
            String[] ends = range.split("-", -1);
            if (!range.matches("[1-9]\\d{0,4}(-[1-9]\\d{0,4})?") || columns.size() > Limits.COLUMNS) {
                throw new Failure("--columns takes numbers from 1, such as 1-9 or 2,4,7-13, not " + Quote.of(text));
            }
            int from = Integer.parseInt(ends[0]);
            int to = Integer.parseInt(ends[ends.length - 1]);
            for (int i = 0; i <= Math.abs(to - from); i++) {
                columns.add(from - 1 + (to < from ? -i : i));
            }
        }
        if (new HashSet<>(columns).size() < columns.size()) {
            throw new Failure("--columns names a column twice: " + Quote.of(text));
        }
        return columns;
    }
}
