package kinarow.cli.read;

import java.util.List;
import java.util.regex.Pattern;
import kinarow.Cell;
import kinarow.Game;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;
import kinarow.text.Order;

/** Records that are lists of moves. The reader leaves their base open. */
public record MoveListKind(Game game, MoveReader reader) implements RecordKind {
    private static final Pattern MOVE = Pattern.compile("[A-Za-z]?\\d");

    /** Two pairs in a row, outside any quotes: {@code 7,8 9,10} or {@code (7, 8), (9, 10)}. */
    private static final Pattern PAIRS = Pattern.compile("^[^\"]*?\\d, ?\\d+([ ;]+|[)\\]][ ,;]*[(\\[])\\d+, ?\\d");

    public static MoveListKind of(Game game, Order order) {
        return new MoveListKind(game, MoveReader.of(game).withOrder(order).withBase(MoveReader.Base.OPEN));
    }

    @Override
    public String noun() {
        return "game";
    }

    @Override
    public String key() {
        return "moves";
    }

    /** A piece of a list counts too, such as {@code 2. g7 f6}, so that it is not taken for something else beside one. */
    @Override
    public boolean isRecord(String text) {
        return movesIn(text.replaceAll("\\d+\\. ", "")) > 0;
    }

    @Override
    public boolean isItem(String field) {
        return field.isBlank() || movesIn("[" + field + "]") == 1;
    }

    @Override
    public boolean hasCommasInItems(String line) {
        return PAIRS.matcher(line).find();
    }

    /** How many moves the text has, from either base; 0 if it is no list, or goes off the board. */
    private int movesIn(String text) {
        try {
            boolean fromOne = reader.baseOf(text) == MoveReader.Base.ONE;
            List<Cell> moves = reader.withBase(fromOne ? MoveReader.Base.ONE : MoveReader.Base.ZERO)
                    .read(text)
                    .cells();
            return moves.stream().allMatch(move -> move.column() < game.width()) ? moves.size() : 0;
        } catch (BoardFormatException e) {
            return 0;
        }
    }

    @Override
    public List<Integer> lengths() {
        return List.of();
    }

    @Override
    public Pattern items(ConventionCounts counts) {
        return MOVE;
    }

    @Override
    public Decoder decoder(Layout layout, Sink sink) {
        return new GameDecoder(this, layout, sink);
    }
}
