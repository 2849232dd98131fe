package kinarow.report;

import java.util.List;
import kinarow.JudgedMove;
import kinarow.Solver;
import kinarow.json.Fields;

/** The one JSON form of perfect play. */
public final class SolutionJson {
    private SolutionJson() {}

    public static Fields fields(Solver.Solution solution) {
        Fields codes = new Fields();
        solution.moveValues().forEach((move, value) -> codes.put(move.toString(), value.code()));
        Fields scores = new Fields();
        solution.moveScores().forEach((move, score) -> scores.put(move.toString(), score));
        Fields fields = new Fields().with("value", solution.value().code());
        solution.score().ifPresent(score -> fields.put("score", score));
        fields.with("moveValues", codes).with("moveScores", scores).with("best", solution.best());
        solution.endsIn().ifPresent(moves -> fields.put("endsIn", moves));
        return fields.withIf(!solution.line().isEmpty(), "continuation", solution.line());
    }

    public static List<Fields> review(List<JudgedMove> review) {
        return review.stream().map(SolutionJson::fields).toList();
    }

    public static Fields fields(JudgedMove move) {
        return new Fields()
                .with("move", move.move())
                .with("player", move.player())
                .with("value", move.after().code())
                .withIf(move.isBlunder(), "blunder", true)
                .withIf(move.isInaccuracy(), "inaccuracy", true)
                .withIf(move.isUndecided(), "undecided", true)
                .withIf(move.isBlunder() || !move.better().isEmpty(), "better", move.better())
                .with("defence", move.defence());
    }
}
