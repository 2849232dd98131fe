package kinarow.cli.audit;

import java.util.Optional;
import kinarow.Cell;
import kinarow.JudgedMove;
import kinarow.Value;
import kinarow.cli.records.Action;
import kinarow.internal.Fields;
import kinarow.internal.SolutionJson;
import kinarow.internal.Step;
import kinarow.text.VerdictJson;

/** Writes a result as a line of JSON. */
final class ResultJson {
    private ResultJson() {}

    static void add(Result result, Checks checks, String file, VerdictJson json) {
        Fields more = (result.turns().isEmpty() ? new Fields() : ofTurn(result, checks))
                .with("label", result.label().map(LabelCheck::label))
                .withIf(result.is(Mark.MISLABELLED), "mislabelled", true)
                .withIf(result.is(Mark.FAULT_DEPENDS_ON_TURN), "dependsOnTurn", true)
                .with("file", file)
                .with("line", result.entry().row().line());
        if (result.ruling() instanceof Ruling.OnBoard board) {
            json.add(board.game(), board.verdict(), more);
        } else if (result.ruling() instanceof Ruling.OnGame game) {
            json.add(game.list().game(), game.replay(), more);
        } else if (result.ruling() instanceof Ruling.Malformed malformed) {
            json.addMalformed(malformed.reason(), more);
        }
        json.endLine();
    }

    /** Values are those of the first player who can be to move. */
    private static Fields ofTurn(Result result, Checks checks) {
        Turn turn = result.firstTurn();
        Fields fields = new Fields()
                .with(
                        "action",
                        turn.cell().map(Cell::toString).or(() -> turn.action().map(Action::written)))
                .with("illegalAction", turn.step().flatMap(Step::objection))
                .withIf(
                        checks.solves() && result.turns().size() > 1,
                        "solvedFor",
                        turn.play().toMove());
        turn.solution().map(SolutionJson::fields).ifPresent(fields::putAll);
        Optional<Value> other = turn.judged().map(checks.hasLastMove() ? JudgedMove::before : JudgedMove::after);
        return fields.with("value", turn.value().map(Value::code))
                .with(checks.hasLastMove() ? "valueBefore" : "valueAfter", other.map(Value::code))
                .withIf(result.is(Mark.BLUNDER), "blunder", true)
                .withIf(result.is(Mark.INACCURACY), "inaccuracy", true)
                .withIf(result.holds(Turn::isImperfect), "better", turn.judged().map(JudgedMove::better))
                .withIf(
                        checks.solves() && result.ruling() instanceof Ruling.OnGame,
                        "review",
                        SolutionJson.review(turn.review()));
    }
}
