package kinarow.cli.audit;

import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;

/**
 * What a pass over a file is for.
 *
 * @param judges whether it judges the records, or only sees how they are written
 * @param json whether it prints every record
 * @param keeps whether a copy is being made without the bad records
 * @param draws whether other readings are to be weighed afterwards
 */
record Plan(String file, Layout layout, Meanings meanings, boolean judges, boolean json, boolean keeps, boolean draws) {
    ReadOptions options() {
        return layout.options();
    }
}
