package kinarow.cli.grade.player;

import java.util.Random;
import kinarow.Play;

/** A player of whole games. Several games may go on at once. */
public interface Contestant {
    /** Its part in one game, on one side. */
    interface Seat extends AutoCloseable {
        Attempt move(Play play);

        @Override
        default void close() {}
    }

    Seat join(Random random);
}
