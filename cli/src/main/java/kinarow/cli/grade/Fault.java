package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinarow.Board;
import kinarow.Player;
import kinarow.Rule;
import org.jspecify.annotations.Nullable;

/** Mistakes that have one cause: how many they are, the smallest, and what they all share. */
final class Fault {
    /** A rule, and the player whose stones break it where that means something. */
    record Cause(Rule rule, @Nullable Player player) {}

    static final Comparator<Board> FEWEST_STONES =
            Comparator.comparingInt(board -> board.stones(Player.X) + board.stones(Player.O));

    /** What the boards break; empty for legal boards that were refused. */
    final List<Cause> causes;

    final Set<String> shared;
    Board example;
    int count = 1;

    Fault(List<Cause> causes, Board board, List<String> traits) {
        this.causes = causes;
        example = board;
        shared = new LinkedHashSet<>(traits);
    }

    Fault merge(Fault other) {
        count += other.count;
        shared.retainAll(other.shared);
        example = FEWEST_STONES.compare(other.example, example) < 0 ? other.example : example;
        return this;
    }

    Fault copy() {
        Fault copy = new Fault(causes, example, new ArrayList<>(shared));
        copy.count = count;
        return copy;
    }

    boolean wronglyAccepted() {
        return !causes.isEmpty();
    }
}
