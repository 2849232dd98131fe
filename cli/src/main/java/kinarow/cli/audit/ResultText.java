package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.JudgedMove;
import kinarow.Replay;
import kinarow.Verdict;
import kinarow.cli.records.Action;
import kinarow.report.ReviewWords;
import kinarow.report.Words;
import kinarow.text.MoveReader.Base;
import kinarow.wording.Quote;

/** Puts what is wrong with a record into words. */
final class ResultText {
    private ResultText() {}

    /** A line for each fault. */
    static List<String> faults(Result result, Checks checks) {
        List<String> lines = new ArrayList<>(faults(result.ruling()));
        if (result.is(Mark.ILLEGAL_ACTION) && result.firstTurn().move() instanceof Move.Illegal illegal) {
            lines.add(illegalAction(illegal));
        }
        for (Turn turn : result.turns()) {
            if (result.is(Mark.BLUNDER) && turn.move() instanceof Move.Judged judged) {
                lines.add(ReviewWords.fault(judged.judgement(), judged.action().names()::of));
            }
        }
        if (result.is(Mark.SEARCH_RAN_OUT)) {
            lines.add("undecided: a search used up its steps");
        }
        if (result.is(Mark.MISLABELLED)) {
            lines.add("mislabelled: " + checks.meanings().explain(result.label().orElseThrow()));
        }
        return lines;
    }

    static Optional<String> lastBlunder(Result result) {
        List<JudgedMove> review = result.review();
        for (int at = review.size() - 1; at >= 0; at--) {
            if (review.get(at).isBlunder() && result.ruling() instanceof Ruling.OnGame game) {
                return Optional.of("move " + (at + 1) + ": "
                        + ReviewWords.fault(review.get(at), game.list().names()::of));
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
    private static String illegalAction(Move.Illegal move) {
        Action action = move.action();
        boolean addsCell = action.base() != Base.NONE && move.cell().isPresent();
        return "illegal action " + Quote.shortened(action.written(), 20)
                + (addsCell ? " (" + move.cell().get() + ")" : "") + ": " + move.objection();
    }
}
