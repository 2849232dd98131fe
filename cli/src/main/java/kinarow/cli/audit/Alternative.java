package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.cli.read.Notation;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** Another way to read input that does not say how it is meant: the options that would choose it, and the board it makes. */
public record Alternative(String options, UnaryOperator<Board> reread) {
    /** What each of X, O and empty may stand for instead. */
    private static final List<String> MEANINGS = List.of("OX.", "X.O", ".OX", ".XO", "O.X");

    /** Other orders and other meanings of the digits, as far as the options leave them open. The smallest changes come first. */
    public static List<Alternative> to(Notation given, Symbols symbols, Reading.Form form) {
        List<Alternative> orders = new ArrayList<>();
        for (Order order : List.of(Order.ROWS_UP, Order.COLUMNS, Order.COLUMNS_UP)) {
            if (given.order() == null && form != Reading.Form.LABELLED) {
                orders.add(new Alternative("--order " + order.code(), board -> reordered(board, order, form)));
            }
        }
        List<Alternative> all = new ArrayList<>(orders);
        List<Alternative> both = new ArrayList<>();
        List<String> spelled = List.of(symbols.x(), symbols.o(), symbols.empty());
        for (String meaning :
                given.order() == null && given.symbols() == null && hasDigits(symbols) ? MEANINGS : List.<String>of()) {
            if (meaning.endsWith(".") || symbols.empty().equals("0")) {
                String option = "--symbols "
                        + "XO."
                                .chars()
                                .mapToObj(stone -> spelled.get(meaning.indexOf(stone)))
                                .collect(Collectors.joining(","));
                all.add(new Alternative(option, board -> renamed(board, meaning)));
                orders.forEach(order -> both.add(new Alternative(
                        option + " " + order.options, board -> renamed(order.reread.apply(board), meaning))));
            }
        }
        all.addAll(both);
        return all;
    }

    static boolean hasDigits(Symbols symbols) {
        return symbols.x().equals("1");
    }

    /** Rows cannot be columns unless there are as many of each. */
    private static Board reordered(Board board, Order order, Reading.Form form) {
        if (order != Order.ROWS_UP && form == Reading.Form.ROWS && board.width() != board.height()) {
            return board;
        }
        char[] cells = new char[board.cells().length()];
        for (int position = 0; position < cells.length; position++) {
            cells[order.place(position, board.width(), board.height())] =
                    board.cells().charAt(position);
        }
        return new Board(board.width(), board.height(), new String(cells));
    }

    private static Board renamed(Board board, String meaning) {
        StringBuilder cells = new StringBuilder();
        board.cells().chars().forEach(cell -> cells.append(meaning.charAt("XO.".indexOf(cell))));
        return new Board(board.width(), board.height(), cells.toString());
    }
}
