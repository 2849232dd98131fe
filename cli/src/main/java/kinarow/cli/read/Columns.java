package kinarow.cli.read;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinarow.cli.io.Remedy;
import kinarow.internal.Quote;

/**
 * Where in a row the board is.
 *
 * @param numbers the columns, counted from 0, in the order that they are read; a single one holds the whole board
 * @param placed whether the header named the cells, in which case the order is row by row from the top
 */
record Columns(List<Integer> numbers, boolean placed) {
    boolean holdWholeBoard() {
        return numbers.size() == 1;
    }

    static Columns run(int from, int count) {
        return new Columns(IntStream.range(from, from + count).boxed().toList(), false);
    }

    /** The option that would choose these columns. */
    String option(List<String> names) {
        return holdWholeBoard() && !name(names).isEmpty()
                ? Remedy.option("--field", name(names))
                : "--columns " + list();
    }

    String describe(List<String> names, String record) {
        if (holdWholeBoard()) {
            return "the " + record + " in column " + list()
                    + (name(names).isEmpty() ? "" : " " + Quote.of(name(names)));
        }
        Columns sorted = new Columns(numbers.stream().sorted().toList(), false);
        return placed ? "cells in columns " + sorted.list() + ", placed by their names" : "cells in columns " + list();
    }

    String name(List<String> names) {
        return numbers.get(0) < names.size() ? names.get(numbers.get(0)) : "";
    }

    private String list() {
        for (int i = 1; i < numbers.size(); i++) {
            if (numbers.get(i) != numbers.get(0) + i) {
                return Quote.shortened(
                        numbers.stream().map(n -> String.valueOf(n + 1)).collect(Collectors.joining(",")), 60);
            }
        }
        return (numbers.get(0) + 1) + (holdWholeBoard() ? "" : "-" + (numbers.get(0) + numbers.size()));
    }
}
