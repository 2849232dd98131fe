package kinarow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kinarow.solve.ScoreRange;
import kinarow.solve.Search;

/** One position and its moves, with what is known so far of their scores. What is learnt of one narrows the others. */
final class Analysis {
    /** The position's own search gets this share of the steps, so that some are left for its moves. */
    private static final double SHARE_OF_POSITION = 7 / 8.0;

    final ScoreRange position;
    private final Play play;
    private final Search search;

    /** The position after each legal move, nearest the centre first. Its scores are the other player's. */
    private final Map<Cell, ScoreRange> replies = new LinkedHashMap<>();

    Analysis(Play play, ScoreRange position, Search search) {
        this.play = play;
        this.position = position;
        this.search = search;
        List<Cell> moves = new ArrayList<>(play.legalMoves());
        moves.sort(Comparator.comparingInt(this::distanceFromCentre));
        for (Cell move : moves) {
            replies.put(move, position.after(play.board().indexOf(move)));
        }
        share();
    }

    private int distanceFromCentre(Cell move) {
        Game game = play.game();
        int across = 2 * move.column() - (game.width() - 1);
        int up = game.gravity() ? 0 : 2 * move.row() - (game.height() - 1);
        return across * across + up * up;
    }

    ScoreRange after(Cell move) {
        return Objects.requireNonNull(replies.get(move));
    }

    /** The shortest come first, since they cost least. */
    void findQuickEnds() {
        for (int moves = 3; moves <= ScoreRange.QUICK && !isFinished(); moves++) {
            int length = moves;
            find(range -> range.findEndWithin(length), range -> range.findEndWithin(length - 1));
        }
    }

    private boolean isFinished() {
        for (ScoreRange reply : replies.values()) {
            if (reply.lowest() < reply.highest()) {
                return false;
            }
        }
        return true;
    }

    void findValuesAndScores() {
        if (isFinished()) {
            return;
        }
        find(ScoreRange::findValue, ScoreRange::findValue);
        if (position.hasValue()) {
            find(ScoreRange::findScore, ScoreRange::findScore);
        }
    }

    /** Each move first gets an equal share, so that a hard one does not hide the easy ones after it. */
    private void find(Consumer<ScoreRange> ofPosition, Consumer<ScoreRange> ofReply) {
        search.allow(SHARE_OF_POSITION);
        ofPosition.accept(position);
        int[] line = position.line();
        if (line.length > 0) {
            position.tellOfWin(line[0], after(play.board().cellAt(line[0])));
        }
        share();
        int waiting = replies.size();
        for (ScoreRange reply : replies.values()) {
            search.allow(1.0 / waiting--);
            ofReply.accept(reply);
        }
        share();
        search.allow(1);
        replies.values().forEach(ofReply);
        share();
    }

    /** A position scores as much as its best move. */
    private void share() {
        if (replies.isEmpty()) {
            return;
        }
        int atLeast = Integer.MIN_VALUE;
        int atMost = Integer.MIN_VALUE;
        for (ScoreRange reply : replies.values()) {
            atLeast = Math.max(atLeast, -reply.highest());
            atMost = Math.max(atMost, -reply.lowest());
        }
        position.narrow(atLeast, atMost);
        replies.values().forEach(reply -> reply.narrow(-position.highest(), reply.highest()));
    }

    /** The moves that are known to keep the value, and of those the ones with the highest score that is proved. */
    List<Cell> best() {
        int proved = replies.values().stream()
                .mapToInt(reply -> -reply.highest())
                .max()
                .orElse(0);
        boolean keepsValue = position.hasValue() && Integer.signum(proved) == Integer.signum(position.lowest());
        return keepsValue ? knownToScore(proved) : List.of();
    }

    /** Asks of each move whether it scores at least so much, and says whether the steps were enough for all. */
    boolean askOfEachMove(int least) {
        boolean areAnswered = true;
        for (ScoreRange reply : replies.values()) {
            areAnswered &= reply.ask(1 - least);
        }
        return areAnswered;
    }

    List<Cell> knownToScore(int least) {
        return replies.keySet().stream()
                .filter(move -> -after(move).highest() >= least)
                .toList();
    }
}
