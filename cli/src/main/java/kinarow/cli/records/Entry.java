package kinarow.cli.records;

import kinarow.cli.rows.Row;

/** What a row turned out to be. */
public sealed interface Entry {
    Row row();

    record Found(Row row, Content content, Extras extras) implements Entry {}

    record Malformed(Row row, String reason) implements Entry {}

    /** A row after which nothing more of the file can be trusted. */
    record Fatal(Row row, String reason) implements Entry {}

    record Skipped(Row row, boolean isHeader) implements Entry {}
}
