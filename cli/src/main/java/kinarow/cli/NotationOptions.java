package kinarow.cli;

import kinarow.cli.io.Failure;
import kinarow.cli.read.Notation;
import kinarow.internal.Quote;
import kinarow.text.Order;
import kinarow.text.Symbols;

/** The options that say how boards are written. */
final class NotationOptions {
    final Option<String> symbols;
    private final Option<String> order;

    NotationOptions(Syntax syntax) {
        symbols = syntax.text("--symbols", "X,O,EMPTY", "Your own symbols, such as R,Y,e or 2,1,0.");
        order = syntax.text("--order", "ORDER", "rows (default), rows-up, columns or columns-up.");
    }

    Notation notation() {
        return new Notation(
                symbols.value().map(NotationOptions::symbols).orElse(null),
                order.value().map(Order::parse).orElse(null));
    }

    private static Symbols symbols(String text) {
        try {
            return Symbols.parse(text);
        } catch (IllegalArgumentException e) {
            throw new Failure("--symbols " + Quote.of(text) + ": " + e.getMessage());
        }
    }
}
