package kinarow.cli.read;

import kinarow.cli.scan.LineBlock;

/** Takes a file's entries, in order. */
public interface Entries {
    void add(Entry entry);

    /**
     * Takes the lines from an offset on for as long as they are written just like the record before, which spares looking
     * for their ends and making entries of them.
     */
    default LineBlock addAlike(LineBlock lines) {
        return lines;
    }
}
