package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import kinarow.JudgedMove;
import kinarow.Solver;
import kinarow.Value;

/** What perfect play makes of a record's position. */
sealed interface Outlook {
    record NotAsked() implements Outlook {}

    /**
     * How it ends.
     *
     * @param solution the same with the score of each move, which only the JSON has
     * @param review each move of a game
     */
    record Solved(Value value, Optional<Solver.Solution> solution, List<JudgedMove> review) implements Outlook {}
}
