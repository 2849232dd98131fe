package kinarow.cli.records;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Board;
import kinarow.Game;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;
import kinarow.text.MoveReader.Base;

/** A record's further fields. The action is that of {@code --action} or of {@code --last-move}. */
public record Extras(Optional<Board> previous, Optional<Action> action, Optional<String> label) {
    public static final String PREVIOUS = "--previous";
    public static final String ACTION = "--action";
    public static final String LAST_MOVE = "--last-move";
    public static final String LABEL = "--label";

    static final Extras NONE = new Extras(Optional.empty(), Optional.empty(), Optional.empty());

    /** Takes the fields by their options. Throws {@link IllegalArgumentException} if one cannot be read. */
    static Extras read(Map<String, String> fields, Game game, Options given, Base base) {
        List<String> move = Action.words(fields.getOrDefault(ACTION, fields.getOrDefault(LAST_MOVE, "")));
        MoveReader moves = MoveReader.of(game).withOrder(given.order()).withBase(base == Base.NONE ? Base.ONE : base);
        try {
            return new Extras(
                    Optional.ofNullable(fields.get(PREVIOUS))
                            .map(text -> given.earlier(reader -> reader.read(text), game.size())),
                    move.isEmpty() ? Optional.empty() : Optional.of(Action.read(move, game, moves)),
                    Optional.ofNullable(fields.get(LABEL)).map(String::strip));
        } catch (BoardFormatException e) {
            throw new IllegalArgumentException("the earlier board: " + e.reason(), e);
        }
    }
}
