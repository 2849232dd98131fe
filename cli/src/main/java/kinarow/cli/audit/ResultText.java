package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.JudgedMove;
import kinarow.Replay;
import kinarow.Verdict;
import kinarow.cli.records.Action;
import kinarow.cli.records.Content;
import kinarow.cli.records.Entry;
import kinarow.internal.Quote;
import kinarow.internal.Step;
import kinarow.internal.Words;
import kinarow.text.MoveReader.Base;

/** Puts what is wrong with a record into words. */
final class ResultText {
    private ResultText() {}

    /** A line for each fault. */
    static List<String> faults(Result result, Checks checks) {
        List<String> lines = new ArrayList<>(faults(result.ruling()));
        if (result.holds(Turn::isIllegal)) {
            Turn turn = result.turns().get(0);
            lines.add("illegal action " + name(result, turn) + ": "
                    + turn.step().flatMap(Step::objection).orElseThrow());
        } else if (result.holds(Turn::isBlunder)) {
            result.turns()
                    .forEach(turn -> lines.add(Words.fault(
                            turn.judged().orElseThrow(),
                            result.action().orElseThrow().names())));
        }
        if (result.turns().stream().anyMatch(Turn::isUndecided)) {
            lines.add("undecided: a search used up its steps");
        }
        result.label()
                .filter(LabelCheck::isWrong)
                .ifPresent(
                        check -> lines.add("mislabelled: " + checks.meanings().explain(check)));
        return lines;
    }

    static Optional<String> firstBlunder(Result result) {
        List<JudgedMove> review = result.review();
        for (int at = 0; at < review.size(); at++) {
            if (review.get(at).isBlunder()
                    && result.entry() instanceof Entry.Found found
                    && found.content() instanceof Content.Moves list) {
                return Optional.of("move " + (at + 1) + ": " + Words.fault(review.get(at), list.names()));
            }
        }
        return Optional.empty();
    }

    private static List<String> faults(Ruling ruling) {
        if (ruling instanceof Ruling.Malformed malformed) {
            return List.of("malformed: " + malformed.reason());
        } else if (ruling instanceof Ruling.OnGame game && game.replay() instanceof Replay.Illegal illegal) {
            return List.of("move " + illegal.number() + " (" + illegal.move() + "): " + illegal.reason());
        } else if (!(ruling instanceof Ruling.OnBoard board) || board.finding().reachable()) {
            return List.of();
        }
        Verdict verdict = ((Ruling.OnBoard) ruling).verdict();
        if (!(verdict instanceof Verdict.Unreachable unreachable)) {
            return List.of("undecided: " + Words.headline(verdict));
        }
        List<String> lines = new ArrayList<>(Words.misreading(verdict).stream().toList());
        unreachable.violations().forEach(each -> lines.add(each.rule().code() + ": " + each.message()));
        return lines;
    }

    /** The move as the file has it, and as a cell if that is something else. */
    private static String name(Result result, Turn turn) {
        Action action = result.action().orElseThrow();
        Step step = turn.step().orElseThrow();
        return Quote.shortened(action.written(), 20)
                + (action.base() != Base.NONE && turn.play().board().contains(step.move())
                        ? " (" + step.move() + ")"
                        : "");
    }
}
