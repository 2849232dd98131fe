package kinarow.cli;

import kinarow.cli.io.Failure;
import kinarow.text.MoveReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says where a move list's numbers start. */
final class BaseOption {
    @Option(names = "--base", paramLabel = "0|1", description = "The number of the first column or cell.")
    @Nullable
    Integer number;

    MoveReader.Base or(MoveReader.Base otherwise) {
        if (number != null && number != 0 && number != 1) {
            throw new Failure("--base is 0 or 1, not " + number);
        }
        return number == null ? otherwise : number == 0 ? MoveReader.Base.ZERO : MoveReader.Base.ONE;
    }
}
