package kinarow.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinarow.Cell;
import kinarow.JudgedMove;
import kinarow.Solver;

/** The one JSON form of perfect play, as fields for {@link JsonText}. */
public final class SolutionJson {
    private SolutionJson() {}

    public static Map<String, Object> fields(Solver.Solution solution) {
        Map<Cell, String> codes = new LinkedHashMap<>();
        solution.moveValues().forEach((move, value) -> codes.put(move, value.code()));
        Map<String, Object> fields =
                JsonText.object("value", solution.value().code(), "moveValues", codes, "best", solution.best());
        solution.endsIn().ifPresent(moves -> fields.put("endsIn", moves));
        return fields;
    }

    public static List<Map<String, Object>> review(List<JudgedMove> review) {
        return review.stream().map(SolutionJson::fields).toList();
    }

    private static Map<String, Object> fields(JudgedMove move) {
        Map<String, Object> fields = JsonText.object(
                "move",
                move.move(),
                "player",
                move.player(),
                "value",
                move.after().code());
        if (move.isBlunder() || move.isInaccuracy()) {
            fields.put(move.isBlunder() ? "blunder" : "inaccuracy", true);
            fields.put("better", move.better());
        }
        return fields;
    }
}
