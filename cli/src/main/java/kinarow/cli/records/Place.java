package kinarow.cli.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kinarow.cli.io.Remedy;
import kinarow.cli.rows.Remarks;
import kinarow.cli.rows.Row;
import kinarow.wording.Quote;

/**
 * Where in a row the record is: in one column, or in one for each cell or move.
 *
 * @param columns counted from 0, in the order that they are read
 */
record Place(Table table, List<Integer> columns, Order order) {
    /** What is known of the order of the columns. */
    enum Order {
        /** They are read as {@code --order} says. */
        LISTED,
        /** The header says which cell each is, so they run row by row from the top whatever that option says. */
        NAMED,
        /** Their names leave the order in doubt, so the user must say. */
        UNKNOWN
    }

    static Place of(Table table, int column) {
        return of(table, List.of(column));
    }

    static Place of(Table table, List<Integer> columns) {
        return new Place(table, columns, Order.LISTED);
    }

    boolean namesCells() {
        return order == Order.NAMED;
    }

    List<String> fields(Row row) {
        return table.fields(row, columns);
    }

    /** The rest of a row, with each number as 0. A row that is not as wide as the table may lack just the record. */
    String surroundings(Row row) {
        List<String> fields = new ArrayList<>(row.fields());
        if (fields.size() == table.width()) {
            columns.forEach(column -> fields.set(column, ""));
        }
        fields.removeIf(String::isBlank);
        return Remarks.withoutNumbers(String.join(" ", fields));
    }

    /** For text of which no more is known. */
    String describeAsNoBoard(Row row) {
        return Quote.of(String.join(" ", fields(row))) + " is no board";
    }

    /** The option that would choose it. */
    String option() {
        boolean hasOwnName = !name().isEmpty() && Collections.frequency(table.names(), name()) == 1;
        return hasOwnName ? Remedy.option("--field", name()) : "--columns " + list();
    }

    String describe() {
        if (columns.size() > 1) {
            return "in columns " + (namesCells() ? "that name its cells" : Quote.shortened(list(), 60));
        }
        boolean isKey = table.header().isEmpty() && !name().isEmpty();
        return (isKey ? "under" : "in column " + list()) + (name().isEmpty() ? "" : " " + Quote.of(name()));
    }

    String name() {
        return columns.size() == 1 ? table.name(columns.get(0)) : "";
    }

    private String list() {
        int first = columns.get(0);
        List<String> numbers = columns.stream().map(at -> "" + (at + 1)).toList();
        boolean isRange = IntStream.range(0, columns.size()).allMatch(at -> columns.get(at) == first + at);
        return isRange && columns.size() > 1 ? (first + 1) + "-" + (first + columns.size()) : String.join(",", numbers);
    }
}
