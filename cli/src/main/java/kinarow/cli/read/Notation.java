package kinarow.cli.read;

import kinarow.GameChoice;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** How the user said that boards are written. What is null was left open. */
public record Notation(@Nullable Symbols symbols, @Nullable Order order) {
    public Order orderOrRows() {
        return order == null ? Order.ROWS : order;
    }

    public BoardReader reader(GameChoice choice) {
        BoardReader reader = BoardReader.of(choice).withOrder(orderOrRows());
        return symbols == null ? reader : reader.withSymbols(symbols);
    }
}
