package kinarow.web;

import static kinarow.internal.JsonText.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;

/** What pasted text comes to. */
sealed interface Pasted {
    Map<String, Object> fields();

    /** The moves are empty unless the text was a list of them. */
    record Settled(Game game, Board board, List<Cell> moves) implements Pasted {
        @Override
        public Map<String, Object> fields() {
            Map<String, Object> position = rules(game);
            position.put("cells", board.cells());
            position.putAll(moves.isEmpty() ? Map.of() : Map.of("moves", moves));
            return object("position", position);
        }
    }

    /** A refusal, and the answers that would help, each with what it leads to. */
    record Open(String message, Map<Map<String, String>, Pasted> answers) implements Pasted {
        @Override
        public Map<String, Object> fields() {
            List<Object> offers = new ArrayList<>();
            answers.forEach((options, result) -> {
                Map<String, Object> offer = object("options", options);
                offer.putAll(result instanceof Settled ? result.fields() : Map.of());
                offers.add(offer);
            });
            return object("message", message, "offers", offers);
        }
    }

    static Map<String, Object> rules(Game game) {
        return object(
                "width",
                game.width(),
                "height",
                game.height(),
                "k",
                game.k(),
                "gravity",
                game.gravity(),
                "exact",
                game.exact(),
                "first",
                game.first().name().toLowerCase(Locale.ROOT));
    }
}
