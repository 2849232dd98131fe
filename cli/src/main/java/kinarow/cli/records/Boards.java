package kinarow.cli.records;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.options.Options;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader.Base;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.wording.Quote;

/**
 * Records that are boards.
 *
 * @param hasUsualEmpty whether a board writes its empty cells as the file does
 */
record Boards(
        GameChoice choice, BoardReader reader, Order order, Predicate<Reading> hasUsualEmpty, Optional<Stencil> stencil)
        implements Kind {
    static Boards of(Options given) {
        return new Boards(given.choice(), given.boards(), given.order(), any -> true, Optional.empty());
    }

    @Override
    public Content read(List<String> fields, Base base) {
        Content.Position position = stencil.isPresent() ? stencil.get().read(fields) : null;
        return position != null ? position : readInFull(fields);
    }

    /** Only a board that shows all three symbols settles them. */
    @Override
    public Kind expecting(List<String> fields) {
        if (stencil.isEmpty()
                && tryRead(fields).orElse(null) instanceof Content.Position example
                && Stream.of("X", "O", ".").allMatch(example.reading().board().cells()::contains)) {
            return new Boards(choice, reader, order, hasUsualEmpty, Stencil.of(fields, example, order));
        }
        return this;
    }

    @Override
    public boolean isExpected(String text) {
        return stencil.isPresent() && stencil.get().read(List.of(text)) != null;
    }

    private Content.Position readInFull(List<String> fields) {
        Reading reading = fields.size() == 1 ? reader.read(fields.get(0)) : reader.read(List.of(fields));
        Size size = reading.board().size();
        String empty = reading.symbols().empty();
        if (order.lineLength(size) == size.cells() && choice.size().isEmpty()) {
            throw new IllegalArgumentException("this is one row; if it is a whole board, give --size " + size);
        } else if (reading.board().cells().contains(".") && !hasUsualEmpty.test(reading)) {
            throw new IllegalArgumentException(
                    "an empty cell is " + Quote.of(empty) + " here, unlike at the start of the file; "
                            + Remedy.option("--symbols", reading.symbols().toString()) + " would read it");
        }
        return new Content.Position(choice.gameFor(size), reading);
    }

    @Override
    public boolean isGame() {
        return false;
    }

    @Override
    public List<Size> flatSizes() {
        return choice.flatSizes();
    }

    @Override
    public boolean isPart(String field) {
        return cell(field).isPresent();
    }

    @Override
    public Optional<Character> cell(String field) {
        return reader.meaning(field);
    }

    /**
     * The commonest size and empty symbol. Where no board shows that symbol, later ones may have any, but a row of
     * blanks is no board.
     */
    @Override
    public Kind like(List<Content> start) {
        Size size = Table.commonest(start.stream().map(Content::game).map(Game::size))
                .orElse(null);
        GameChoice sized = size == null || choice.sizesVary() ? choice : choice.withSize(size);
        boolean anyHasStones = start.stream().anyMatch(Content::isEvidence);
        Stream<String> empties = start.stream()
                .filter(content -> content.isEvidence() || !anyHasStones)
                .map(content -> ((Content.Position) content).reading())
                .filter(reading -> reading.board().cells().contains(".") || !isPart("."))
                .map(reading -> reading.symbols().empty().toLowerCase(Locale.ROOT));
        String usual = Table.commonest(empties).orElse(null);
        Predicate<Reading> isUsual = usual == null
                ? reading ->
                        !reading.symbols().empty().isEmpty() || reading.board().stones() > 0
                : reading -> reading.symbols().empty().equalsIgnoreCase(usual);
        return new Boards(sized, reader.withGame(sized), order, isUsual, Optional.empty());
    }

    @Override
    public Kind inRows() {
        return with(choice, Order.ROWS);
    }

    Boards with(GameChoice otherChoice, Order otherOrder) {
        return new Boards(
                otherChoice,
                reader.withGame(otherChoice).withOrder(otherOrder),
                otherOrder,
                hasUsualEmpty,
                Optional.empty());
    }
}
