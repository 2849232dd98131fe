package kinarow.cli.survey;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Level;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Status;

/** Positions from games between the quick levels. Each player now and then slips, and plays a level lower. */
final class LevelGames implements PositionSource {
    /** Real games on a large board are over long before it is full. */
    private static final int STONES_FOR_EACH_IN_ROW = 13;

    private static final int LEAST_STONES_LIMIT = 64;
    private static final int POSITIONS_OF_GAME = 4;
    private static final int MOST_GAMES_FOR_POSITION = 20;
    private static final int MOST_GAMES_KEPT_OF_LENGTH = 8;
    private static final int LONGEST_OPENING = 4;

    /** A game that is still good for so many positions. */
    private static final class Played {
        final Player first;
        final List<Cell> moves;
        int usesLeft = POSITIONS_OF_GAME;

        Played(Player first, List<Cell> moves) {
            this.first = first;
            this.moves = moves;
        }
    }

    private final Game game;
    private final Random random;
    private final Solver solver;

    /** By their length. Long games are rare, so each position comes from the shortest that has it. */
    private final TreeMap<Integer, Deque<Played>> kept = new TreeMap<>();

    LevelGames(Game game, Random random) {
        this.game = game;
        this.random = random;
        solver = new Solver(game);
    }

    @Override
    public int stonesLimit() {
        return (int)
                Math.min(game.size().cells(), Math.max(LEAST_STONES_LIMIT, (long) STONES_FOR_EACH_IN_ROW * game.k()));
    }

    @Override
    public Optional<Play> next(int stones, Predicate<Play> isNew) {
        for (int games = 0; games < MOST_GAMES_FOR_POSITION && kept.higherKey(stones) == null; games++) {
            play();
        }
        Map.Entry<Integer, Deque<Played>> longEnough = kept.higherEntry(stones);
        if (longEnough == null) {
            return Optional.empty();
        }
        Played played = longEnough.getValue().element();
        Play play = game.startedBy(played.first).start().moveAll(played.moves.subList(0, stones));
        if (random.nextBoolean()) {
            play = withCounterThreat(play);
        }
        boolean isTaken = isNew.test(play);
        played.usesLeft--;
        if (played.usesLeft == 0 || !isTaken) {
            longEnough.getValue().remove();
        }
        if (longEnough.getValue().isEmpty()) {
            kept.remove(longEnough.getKey());
        }
        return isTaken ? Optional.of(play) : Optional.empty();
    }

    /**
     * Where the mover can win at once, the last move is changed to a threat if there is one. Only a position in which
     * both can win shows whether a bot knows its own stones.
     */
    private static Play withCounterThreat(Play play) {
        if (play.moves().isEmpty() || play.winningMoves(play.turn()).isEmpty()) {
            return play;
        }
        Play before = play.undo();
        Player threatener = before.turn();
        List<Cell> stones = before.moves();
        for (Cell move : before.legalMoves()) {
            if (stones.stream().anyMatch(stone -> touches(stone, move))) {
                Play after = before.move(move);
                if (!after.winningMoves(threatener).isEmpty()
                        && !after.winningMoves(after.turn()).isEmpty()) {
                    return after;
                }
            }
        }
        return play;
    }

    private static boolean touches(Cell one, Cell other) {
        return Math.max(Math.abs(one.column() - other.column()), Math.abs(one.row() - other.row())) == 1;
    }

    private void play() {
        List<Player> starters = game.first().players();
        Player first = starters.get(random.nextInt(starters.size()));
        Play play = game.startedBy(first).start();
        List<Cell> moves = new ArrayList<>();
        int opening = random.nextInt(LONGEST_OPENING + 1);
        double slips = random.nextDouble() * random.nextDouble();
        while (play.status() == Status.ONGOING && moves.size() < stonesLimit()) {
            Cell move = solver.reply(play, level(moves.size() < opening, slips), random::nextDouble);
            moves.add(move);
            play = play.move(move);
        }
        Deque<Played> ofLength = kept.computeIfAbsent(moves.size(), length -> new ArrayDeque<>());
        if (ofLength.size() < MOST_GAMES_KEPT_OF_LENGTH) {
            ofLength.add(new Played(first, moves));
        }
    }

    /** Only a random move leaves a win at once on the board. */
    private Level level(boolean isOpening, double slips) {
        double draw = random.nextDouble();
        if (draw < slips / 8) {
            return Level.RANDOM;
        }
        return isOpening || draw < slips ? Level.EASY : Level.MEDIUM;
    }
}
