package kinarow.cli.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.io.Failure;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the files.
 *
 * @param symbols their own symbols, if they named any
 * @param order the order of the cells, if they named one
 * @param moves if the records are move lists, where their numbers start, which may be open
 * @param columns the columns of {@code --columns}, counted from 0; empty if it was not given
 */
public record ReadOptions(
        GameChoice choice,
        BoardReader reader,
        @Nullable Symbols symbols,
        @Nullable Order order,
        List<Integer> columns,
        @Nullable String field,
        ExtraFields extras,
        MoveReader.@Nullable Base moves) {
    public boolean readsMoves() {
        return moves != null;
    }

    MoveReader moveReader(MoveReader.Base base) {
        return MoveReader.of(choice.game())
                .withOrder(order == null ? Order.ROWS : order)
                .withBase(base);
    }
    /** Whether the options name columns or keys, which plain text does not have. */
    boolean needsFields() {
        return field != null || !extras.names().isEmpty();
    }
    /** The JSON key, or the name of the column, that holds the record. */
    String key() {
        return field != null ? field.strip() : readsMoves() ? "moves" : "board";
    }

    ReadOptions with(BoardReader other, @Nullable String otherField) {
        return new ReadOptions(choice, other, symbols, order, columns, otherField, extras, moves);
    }

    /** Whether the options call a column by this name. A number may be a column's place instead. */
    boolean isNamed(String name) {
        return key().equalsIgnoreCase(name) || (extras.indexOf(name) >= 0 && !name.matches("\\d+"));
    }

    boolean isSymbol(String text) {
        return reader.meaning(text).isPresent();
    }

    /** Whether the text is a record all by itself. */
    boolean holdsRecord(String text) {
        try {
            return readsMoves()
                    ? !moveReader(MoveReader.Base.OPEN).read(text).cells().isEmpty()
                    : isWhole(reader.read(text).board().size());
        } catch (BoardFormatException e) {
            return e.kind() == BoardFormatException.Kind.OPEN_BASE;
        }
    }

    /** A single row or column is a board only in a game of that size; otherwise it may be part of a grid. */
    boolean isWhole(Size size) {
        return (order != null && order.code().startsWith("columns") ? size.width() : size.height()) > 1
                || choice.size().isPresent();
    }

    boolean isFlatSize(int cells) {
        return choice.flatSizes().stream().anyMatch(size -> size.cells() == cells);
    }

    /** Nine flat tic-tac-toe boards are also a small Gomoku board, even where that would need --k. */
    static final Size NINE_BY_NINE = new Size(9, 9);

    /** The reader for what may be a grid, if rows of flat boards are to be told from one. */
    BoardReader gridReader() {
        return choice.size().isEmpty() && !choice.sizesVary() ? reader.withGame(choice.withK(5)) : reader;
    }

    boolean allowsGrid(Size size) {
        return choice.objection(size).isEmpty() || size.equals(NINE_BY_NINE);
    }
    /** Reads {@code 1-9} or {@code 2,4,7-13}. */
    public static List<Integer> parseColumns(String text) {
        List<Integer> columns = new ArrayList<>();
        for (String range : text.replace(" ", "").split(",", -1)) {
            String[] ends = range.split("-", -1);
            if (!range.matches("[1-9]\\d{0,4}(-[1-9]\\d{0,4})?") || columns.size() > Limits.COLUMNS) {
                throw new Failure("--columns takes numbers from 1, such as 1-9 or 2,4,7-13, not " + Quote.of(text));
            }
            int from = Integer.parseInt(ends[0]);
            int to = Integer.parseInt(ends[ends.length - 1]);
            for (int i = 0; i <= Math.abs(to - from); i++) {
                columns.add(from - 1 + (to < from ? -i : i));
            }
        }
        if (new HashSet<>(columns).size() < columns.size()) {
            throw new Failure("--columns names a column twice: " + Quote.of(text));
        }
        return columns;
    }
}
