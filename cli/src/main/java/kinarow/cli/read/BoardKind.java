package kinarow.cli.read;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Order;

/** Records that are boards. */
public record BoardKind(GameChoice choice, BoardReader reader, Order order) implements RecordKind {
    public static BoardKind of(Options given) {
        return new BoardKind(given.choice(), given.boards(), given.order());
    }

    @Override
    public String noun() {
        return "board";
    }

    @Override
    public String key() {
        return "board";
    }

    @Override
    public boolean isRecord(String text) {
        try {
            return isWhole(reader.read(text).board().size());
        } catch (BoardFormatException e) {
            return false;
        }
    }

    /** A single row or column is a board only in a game of that size; otherwise it may be part of a grid. */
    boolean isWhole(Size size) {
        return (order.byColumns() ? size.width() : size.height()) > 1
                || choice.size().isPresent();
    }

    /** The same boards at any size, unless the user gave one. It shows whether flat boards could be the rows of a grid. */
    public BoardKind withAnySize() {
        GameChoice any = choice.size().isEmpty() && !choice.sizesVary() ? choice.withK(5) : choice;
        return new BoardKind(any, reader.withGame(any), order);
    }

    /** Nine flat tic-tac-toe boards are also a small Gomoku board, even where that would need {@code --k}. */
    public boolean couldBeMeant(Size grid) {
        return choice.objection(grid).isEmpty() || grid.equals(new Size(9, 9));
    }

    @Override
    public boolean isItem(String field) {
        return reader.meaning(field).isPresent();
    }

    @Override
    public List<Integer> lengths() {
        return choice.flatSizes().stream().map(Size::cells).toList();
    }

    @Override
    public Pattern items(ConventionCounts counts) {
        return Pattern.compile(counts.everySymbol().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|")));
    }

    @Override
    public Decoder decoder(Layout layout, Sink sink) {
        return new BoardDecoder(this, layout, sink);
    }
}
