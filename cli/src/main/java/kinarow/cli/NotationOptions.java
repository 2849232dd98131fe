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
import picocli.CommandLine.Option;

/** The options that say how boards are written. */
final class NotationOptions {
    @Option(names = "--symbols", paramLabel = "X,O,EMPTY", description = "Your own symbols, such as R,Y,e or 2,1,0.")
    @Nullable
    String symbols;

    @Option(names = "--order", paramLabel = "ORDER", description = "rows (default), rows-up, columns or columns-up.")
    @Nullable
    String order;

    ReadOptions options(
            GameChoice choice,
            List<Integer> columns,
            @Nullable String field,
            ExtraFields extras,
            MoveReader.@Nullable Base moves) {
        Symbols own = symbols == null ? null : symbols(symbols);
        Order given = order == null ? null : Order.parse(order);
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
