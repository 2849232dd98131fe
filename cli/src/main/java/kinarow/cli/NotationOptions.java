package kinarow.cli;

import java.util.List;
import kinarow.GameChoice;
import kinarow.cli.io.Failure;
import kinarow.cli.read.ExtraFields;
import kinarow.cli.read.ReadOptions;
import kinarow.internal.Quote;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** The options that say how boards are written. */
final class NotationOptions {
    final Option<String> symbols;
    private final Option<String> order;

    NotationOptions(Syntax syntax) {
        symbols = syntax.text("--symbols", "X,O,EMPTY", "Your own symbols, such as R,Y,e or 2,1,0.");
        order = syntax.text("--order", "ORDER", "rows (default), rows-up, columns or columns-up.");
    }

    ReadOptions options(
            GameChoice choice,
            List<Integer> columns,
            @Nullable String field,
            ExtraFields extras,
            MoveReader.@Nullable Base moves) {
        Symbols own = symbols.value().map(NotationOptions::symbols).orElse(null);
        Order given = order.value().map(Order::parse).orElse(null);
        BoardReader reader = BoardReader.of(choice).withOrder(given == null ? Order.ROWS : given);
        return new ReadOptions(
                choice, own == null ? reader : reader.withSymbols(own), own, given, columns, field, extras, moves);
    }

    private static Symbols symbols(String text) {
        try {
            return Symbols.parse(text);
        } catch (IllegalArgumentException e) {
            throw new Failure("--symbols " + Quote.of(text) + ": " + e.getMessage());
        }
    }
}
