package kinarow.cli.grade.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import kinarow.Game;
import kinarow.Level;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Status;
import kinarow.Value;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.survey.Arrangements;

/** Short openings, of which no two are mirror images or turns. They get longer only as the shorter ones run out. */
final class Openings {
    private static final int SHORTEST = 2;
    private static final int LONGEST = 8;
    private static final int MOST_MISSES = 60;

    /**
     * Somebody wins most positions of Connect Four in the end, but a win that takes this long still has to be played.
     */
    private static final int FEWEST_MOVES_TO_WIN = 20;

    private Openings() {}

    /** A small game may have fewer. Those that are lost at once are taken only if there is no other. */
    static List<Play> of(Game game, int count, Solver solver, Random random) {
        List<Play> fair = new ArrayList<>();
        List<Play> lost = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int longest = Math.min(LONGEST, game.size().cells() / 3);
        for (int length = Math.min(SHORTEST, longest); length <= longest; length++) {
            for (int misses = 0; misses < MOST_MISSES && fair.size() < count; misses++) {
                Play play = play(game, length, solver, random);
                boolean isNew = seen.add(Arrangements.symmetryClass(game, play.board()));
                if (!isNew || play.status() != Status.ONGOING) {
                    continue;
                }
                if (isLostAtOnce(play, solver)) {
                    lost.add(play);
                } else {
                    fair.add(play);
                    misses = -1;
                }
            }
        }
        if (fair.isEmpty() && lost.isEmpty()) {
            return List.of(game.start());
        }
        return fair.isEmpty() ? lost : fair;
    }

    /** On a large board the first stone goes where there is room, and the others next to it. */
    private static Play play(Game game, int length, Solver solver, Random random) {
        Play play = game.start();
        for (int move = 0; move < length && play.status() == Status.ONGOING; move++) {
            Level level = move == 0 && !Solvers.canSolve(game) ? Level.MEDIUM : Level.EASY;
            play = play.move(solver.reply(play, level, random::nextDouble));
        }
        return play;
    }

    private static boolean isLostAtOnce(Play play, Solver solver) {
        Value value = solver.value(play);
        if (value == Value.DRAW || value == Value.UNDECIDED) {
            return false;
        }
        OptionalInt score = solver.score(play);
        return score.isEmpty() || Solver.endsIn(play, score.getAsInt()).orElseThrow() < FEWEST_MOVES_TO_WIN;
    }
}
