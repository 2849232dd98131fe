package kinarow.cli.survey;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Status;

/** Every position of a small game, found by playing it. */
public final class AllPositions implements PositionSource {
    private final int cells;
    private final Map<Integer, Queue<Play>> unfinished = new HashMap<>();

    /** As a source, it gives the unfinished ones in a random order. */
    AllPositions(Game game, Random random) {
        cells = game.size().cells();
        List<Play> plays = new ArrayList<>();
        game.first().players().forEach(first -> plays.addAll(of(game.startedBy(first))));
        plays.removeIf(play -> play.status() != Status.ONGOING);
        Collections.shuffle(plays, random);
        plays.forEach(play -> unfinished
                .computeIfAbsent(play.board().stones(), stones -> new ArrayDeque<>())
                .add(play));
    }

    /** Those with fewest stones come first. Where either player may start, X does. */
    public static List<Play> of(Game game) {
        List<Play> plays = new ArrayList<>(List.of(game.start()));
        Set<Board> seen = new HashSet<>();
        for (int at = 0; at < plays.size(); at++) {
            for (Cell move : plays.get(at).legalMoves()) {
                Play next = plays.get(at).move(move);
                boolean isNew = seen.add(next.board());
                if (isNew) {
                    plays.add(next);
                }
            }
        }
        return plays;
    }

    @Override
    public int stonesLimit() {
        return cells;
    }

    @Override
    public Optional<Play> next(int stones, Predicate<Play> isNew) {
        Queue<Play> left = unfinished.getOrDefault(stones, new ArrayDeque<>());
        while (!left.isEmpty()) {
            Play play = left.remove();
            if (isNew.test(play)) {
                return Optional.of(play);
            }
        }
        return Optional.empty();
    }
}
