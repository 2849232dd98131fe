package kinarow.cli.audit;

import java.util.LinkedHashMap;
import java.util.Map;
import kinarow.internal.SolutionJson;
import kinarow.internal.Step;
import kinarow.text.VerdictJson;

/** Writes a result as a line of JSON. */
final class ResultJson {
    private ResultJson() {}

    static void add(Result result, Checks checks, String file, VerdictJson json) {
        Map<String, Object> more = new LinkedHashMap<>();
        if (!result.turns().isEmpty()) {
            addTurn(result, checks, more);
        }
        result.label().ifPresent(check -> more.put("label", check.label()));
        if (result.isMislabelled()) {
            more.put("mislabelled", true);
        }
        if (result.turns().size() > 1 && result.dependsOnTurn()) {
            more.put("dependsOnTurn", true);
        }
        more.put("file", file);
        more.put("line", result.line());
        if (result.ruling() instanceof Ruling.OnBoard board) {
            json.add(board.game(), board.verdict(), more);
        } else if (result.ruling() instanceof Ruling.OnGame game) {
            json.add(game.game(), game.replay(), more);
        } else if (result.ruling() instanceof Ruling.Malformed malformed) {
            json.addMalformed(malformed.reason(), more);
        }
        json.endLine();
    }

    /** Values are those of the first player who can be to move. */
    private static void addTurn(Result result, Checks checks, Map<String, Object> more) {
        Turn turn = result.turns().get(0);
        turn.step()
                .ifPresent(step -> more.put(
                        "action",
                        turn.play().board().contains(step.move())
                                ? step.move()
                                : result.action().orElseThrow().written()));
        turn.step().flatMap(Step::objection).ifPresent(why -> more.put("illegalAction", why));
        if (checks.solves() && result.turns().size() > 1) {
            turn.play().toMove().ifPresent(mover -> more.put("solvedFor", mover));
        }
        turn.solution().ifPresent(solution -> more.putAll(SolutionJson.fields(solution)));
        turn.value().ifPresent(value -> more.put("value", value.code()));
        turn.judged()
                .ifPresent(move -> more.put(
                        checks.hasLastMove() ? "valueBefore" : "valueAfter",
                        (checks.hasLastMove() ? move.before() : move.after()).code()));
        if (result.holds(Turn::isImperfect)) {
            more.put(result.isInaccuracy() ? "inaccuracy" : "blunder", true);
            more.put("better", turn.judged().orElseThrow().better());
        }
        if (checks.solves() && result.ruling() instanceof Ruling.OnGame) {
            more.put("review", SolutionJson.review(turn.review()));
        }
    }
}
