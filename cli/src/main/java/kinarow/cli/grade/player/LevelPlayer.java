package kinarow.cli.grade.player;

import java.util.Random;
import kinarow.Level;

/** One of the library's levels. */
public record LevelPlayer(Level level, Solvers solvers) implements Contestant {
    @Override
    public Seat join(Random random) {
        return play -> new Attempt.Legal(solvers.get().reply(play, level, random::nextDouble));
    }
}
