package kinarow.cli.records;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.io.Remedy;
import kinarow.options.Options;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader.Base;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/**
 * Records that are boards.
 *
 * @param hasUsualEmpty whether a board writes its empty cells as the file does
 */
record Boards(
        GameChoice choice, BoardReader reader, Order order, Predicate<Reading> hasUsualEmpty, Optional<Stencil> stencil)
        implements Kind {
    private static final List<Pattern> SEPARATORS = Stream.of(",", ";", "\t", "\\|", "[\\s,;|:=()\\[\\]{}\"']+")
            .map(Pattern::compile)
            .toList();

    private static final int MOST_UNKNOWN_SYMBOLS = 2;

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
        return reader.meaning(field).isPresent();
    }

    /** A board is a field or a piece of one, or about as many cells as the smallest board has. */
    @Override
    public boolean isAnywhereIn(List<String> fields) {
        if (holdsBoard(fields)) {
            return true;
        }
        for (String field : fields) {
            for (Pattern separator : SEPARATORS) {
                String[] pieces = separator.split(field, -1);
                if (pieces.length > 1 && holdsBoard(List.of(pieces))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean holdsBoard(List<String> pieces) {
        int fewestCells = choice.flatSizes().get(0).cells();
        List<String> cells = pieces.stream()
                .filter(piece -> !piece.isBlank() && isPart(piece))
                .toList();
        if (cells.size() >= fewestCells - 1 && cells.stream().anyMatch(Boards::isWord)) {
            return true;
        }
        for (int at = 0; at < pieces.size(); at++) {
            String piece = pieces.get(at);
            if (piece.length() >= fewestCells && !Prose.is(piece, this::isPart) && isEvidence(piece)) {
                return true;
            } else if (at + fewestCells <= pieces.size() && mayBeCells(pieces.subList(at, at + fewestCells))) {
                return true;
            }
        }
        return false;
    }

    /** Cells repeat a few symbols, as the words of a remark do not. So those that are unknown may be cells too. */
    private boolean mayBeCells(List<String> pieces) {
        Set<String> unknown = new HashSet<>();
        boolean hasStone = false;
        boolean hasKnown = false;
        for (int at = 0; at < pieces.size() && unknown.size() <= MOST_UNKNOWN_SYMBOLS; at++) {
            Optional<Character> cell = reader.meaning(pieces.get(at));
            hasKnown |= cell.isPresent();
            hasStone |= cell.isPresent() && cell.get() != Board.EMPTY;
            if (cell.isEmpty()) {
                unknown.add(pieces.get(at).strip());
            }
        }
        return hasStone
                ? unknown.size() <= MOST_UNKNOWN_SYMBOLS
                : !hasKnown && unknown.size() == 1 && isWord(pieces.get(0));
    }

    /** Any other mark, repeated, may be a rule or a border. */
    private static boolean isWord(String symbol) {
        return symbol.chars().anyMatch(Character::isLetterOrDigit);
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
