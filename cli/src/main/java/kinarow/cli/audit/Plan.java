package kinarow.cli.audit;

import kinarow.cli.read.Layout;
import kinarow.cli.read.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * What one run through a file is for.
 *
 * @param canRepeat whether the file can be read again
 * @param copy where the good records are saved, if anywhere
 */
record Plan(
        String file,
        Layout layout,
        Checks checks,
        Output output,
        boolean canRepeat,
        @Nullable KeptCopy copy) {
    enum Output {
        /** The run only finds out how the records are written, and judges none. */
        NOTHING,
        /** It lists the first faulty records. */
        FAULTS,
        /** It prints every record. */
        JSON
    }

    ReadOptions options() {
        return layout.options();
    }

    boolean json() {
        return output == Output.JSON;
    }
}
