package kinarow;

import java.util.Locale;
import java.util.Optional;

/** How well {@link Solver#reply} plays. */
public enum Level {
    /** Any legal move. */
    RANDOM,
    /** A win or a block if there is one, and else any move, next to a stone where there is no gravity. */
    EASY,
    /** Of the moves that are best within 2 moves, one in many open lines. */
    MEDIUM,
    /** The same within 8 moves. */
    HARD,
    /** A best move. Where none is proved, a winning one, or else as {@link #HARD}. */
    PERFECT;

    /** The level of this name, in any case. */
    public static Optional<Level> named(String name) {
        for (Level level : values()) {
            if (level.name().equalsIgnoreCase(name)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    /** Its name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
