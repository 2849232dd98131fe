package kinarow.cli;

import kinarow.cli.io.Failure;
import kinarow.text.MoveReader;

/** The option that says where a move list's numbers start. */
final class BaseOption {
    final Option<Integer> option;

    BaseOption(Syntax syntax) {
        option = syntax.number("--base", "0|1", Integer.class, "The number of the first column or cell.");
    }

    MoveReader.Base or(MoveReader.Base otherwise) {
        Integer number = option.orNull();
        if (number != null && number != 0 && number != 1) {
            throw new Failure("--base is 0 or 1, not " + number);
        }
        return number == null ? otherwise : number == 0 ? MoveReader.Base.ZERO : MoveReader.Base.ONE;
    }
}
