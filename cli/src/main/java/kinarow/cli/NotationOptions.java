package kinarow.cli;

import kinarow.cli.io.Failure;
import kinarow.cli.read.GameChoice;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Quote;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how boards are written. */
final class NotationOptions {
    @Option(names = "--symbols", paramLabel = "X,O,EMPTY", description = "Your own symbols, such as R,Y,e or 2,1,0.")
    @Nullable
    String symbols;

    @Option(names = "--order", paramLabel = "ORDER", description = "rows (default), rows-up, columns or columns-up.")
    @Nullable
    String order;

    /** Whether the user has said how to read, so that other readings need not be tried. */
    boolean isGiven() {
        return symbols != null || order != null;
    }

    BoardReader reader(GameChoice choice) {
        BoardReader reader = choice.reader();
        if (symbols != null) {
            try {
                reader = reader.withSymbols(Symbols.parse(symbols));
            } catch (IllegalArgumentException e) {
                throw new Failure("--symbols " + Quote.of(symbols) + ": " + e.getMessage());
            }
        }
        return order == null ? reader : reader.withOrder(order(order));
    }

    private static Order order(String code) {
        for (Order order : Order.values()) {
            if (order.code().equalsIgnoreCase(code)) {
                return order;
            }
        }
        throw new Failure("--order is rows, rows-up, columns or columns-up, not " + Quote.of(code));
    }
}
