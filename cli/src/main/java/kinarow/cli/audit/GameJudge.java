package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Replay;
import kinarow.Screener;
import kinarow.Starter;
import kinarow.cli.read.Entry;
import kinarow.internal.Outcome;

/** Judges lists of moves on one thread. A board or a message is made only for a game that is illegal, or will be printed. */
final class GameJudge {
    private final Plan plan;
    private final MoveJudge positions;
    private Screener screener;

    GameJudge(Plan plan) {
        this.plan = plan;
        positions = new MoveJudge(plan);
        screener = new Screener(plan.options().choice().game());
    }

    @SuppressWarnings("ReferenceEquality") // A file's games come with the same object.
    void judge(Entry.Text text, Game game, List<Cell> moves, ChunkResult result) {
        screener = screener.game() == game ? screener : new Screener(game);
        Optional<Finding> finding = plan.json() || positions.isWanted() ? Optional.empty() : screener.screen(moves);
        Player starter = Outcome.mover(game.first(), 0);
        if (finding.isPresent()) {
            finishLegal(text, Outcome.of(finding.get(), moves.size() % 2 == 0 ? starter : starter.opponent()), result);
            return;
        }
        Replay replay = game.replay(moves);
        if (plan.json()) {
            result.json.add(game, replay);
        }
        if (replay instanceof Replay.Illegal illegal) {
            result.tally.add(illegal.foul());
            if (result.wantsFault()) {
                result.fault(
                        text.first(),
                        List.of("move " + illegal.number() + " (" + illegal.move() + "): " + illegal.reason()));
            }
            result.finish(text.first(), text.last(), true, text.extras(), List.of());
        } else if (replay instanceof Replay.Legal legal) {
            Outcome outcome = Outcome.of(legal.result());
            if (positions.isWanted()) {
                result.tally.add(outcome);
                positions.finish(
                        text.first(),
                        text.last(),
                        game.withFirst(Starter.only(starter)),
                        legal.result().board(),
                        text,
                        List.of(outcome),
                        result);
            } else {
                finishLegal(text, outcome, result);
            }
        }
    }

    private static void finishLegal(Entry.Text text, Outcome outcome, ChunkResult result) {
        result.tally.add(outcome);
        result.finish(text.first(), text.last(), false, text.extras(), List.of(Truth.of(outcome)));
    }
}
