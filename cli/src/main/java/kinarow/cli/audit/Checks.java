package kinarow.cli.audit;

import kinarow.cli.records.Extras;
import kinarow.cli.records.ReadOptions;

/**
 * What an audit asks of each record.
 *
 * @param solves whether it finds the value with perfect play
 * @param json whether every record is printed, with its proof
 */
public record Checks(ReadOptions read, Meanings meanings, boolean solves, boolean json) {
    boolean hasLastMove() {
        return read.extras().containsKey(Extras.LAST_MOVE);
    }

    boolean hasMove() {
        return hasLastMove() || read.extras().containsKey(Extras.ACTION);
    }

    /** Whether a reachable board is asked more than how it stands. */
    boolean needsTurns() {
        return solves || hasMove() || read.extras().containsKey(Extras.LABEL);
    }
}
