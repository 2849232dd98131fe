package kinarow.cli.grade.run;

import java.util.Optional;
import kinarow.cli.io.Failure;

/** The value of {@code --timeout}, and whether the user gave it. */
public record TimeLimit(double seconds, boolean isGiven) {
    private static final double USUAL_SECONDS = 60;

    public static TimeLimit of(Optional<Double> given) {
        if (!(given.orElse(USUAL_SECONDS) > 0)) {
            throw new Failure("--timeout must be more than 0 seconds");
        }
        return new TimeLimit(given.orElse(USUAL_SECONDS), given.isPresent());
    }
}
