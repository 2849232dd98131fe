package kinarow.cli.survey;

import java.util.Optional;
import java.util.function.Predicate;
import kinarow.Play;

/** Where a sample gets its unfinished positions. */
interface PositionSource {
    /** No position has so many stones, or more. */
    int stonesLimit();

    /** One with so many stones that passes the test, if one turns up. The test may note what it has passed. */
    Optional<Play> next(int stones, Predicate<Play> isNew);
}
