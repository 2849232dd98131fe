package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import kinarow.Game;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Symbols;

/** Another way to read input that does not say how it is meant, and the options that would choose it. */
public record Alternative(BoardReader reader, String options) {
    /** Other meanings of the digits and, if the order is open, other orders. The smallest changes come first. */
    public static List<Alternative> to(BoardReader reader, Symbols symbols, boolean orderIsOpen) {
        List<Alternative> orders = new ArrayList<>();
        for (Order order : Order.values()) {
            if (orderIsOpen && order != reader.order()) {
                orders.add(new Alternative(reader.withOrder(order), "--order " + order.code()));
            }
        }
        List<Alternative> all = new ArrayList<>(orders);
        List<Alternative> both = new ArrayList<>();
        for (Symbols other : symbols.reassignments()) {
            all.add(new Alternative(reader.withSymbols(other), "--symbols " + other));
            for (Alternative order : orders) {
                both.add(new Alternative(order.reader.withSymbols(other), "--symbols " + other + " " + order.options));
            }
        }
        all.addAll(both);
        return all;
    }

    /** The game with a small budget. Trying two dozen readings must not cost two dozen hard searches. */
    public static Game quickly(Game game) {
        boolean small = game.width() * game.height() <= 42;
        return small ? game : game.withMaxSteps(Math.min(game.maxSteps(), 100_000));
    }
}
