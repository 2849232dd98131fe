package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Player;
import kinarow.Rule;
import kinarow.cli.grade.Traits.Trait;
import org.jspecify.annotations.Nullable;

/** Mistakes that have one cause: how many they are, the smallest, and what they all share. */
final class Fault {
    /** A rule, and the player whose stones break it where that means something. */
    record Cause(Rule rule, @Nullable Player player) {}

    enum Kind {
        ACCEPTED("wronglyAccepted"),
        REJECTED("wronglyRejected"),
        ERROR("error"),
        STATE("keepsState");

        final String code;

        Kind(String code) {
            this.code = code;
        }
    }

    final Kind kind;

    /** What wrongly accepted boards break; otherwise empty. */
    final List<Cause> causes;

    final List<Trait> shared;
    Board example;

    /** What the solution did with the example, where that was more than to give a wrong answer. */
    String conduct;

    int count = 1;

    /** Whether each of its boards has a line that the solution never sees. */
    boolean hasUnseenLine;

    Fault(Kind kind, List<Cause> causes, Board board, List<Trait> traits, String conduct) {
        this.kind = kind;
        this.causes = causes;
        this.conduct = conduct;
        example = board;
        shared = new ArrayList<>(traits);
    }

    Fault merge(Fault other) {
        count += other.count;
        hasUnseenLine &= other.hasUnseenLine;
        shared.retainAll(other.shared);
        if (stones(other.example) < stones(example)) {
            example = other.example;
            conduct = other.conduct;
        }
        return this;
    }

    Fault copy() {
        Fault copy = new Fault(kind, causes, example, shared, conduct);
        copy.count = count;
        copy.hasUnseenLine = hasUnseenLine;
        return copy;
    }

    private static int stones(Board board) {
        return board.stones(Player.X) + board.stones(Player.O);
    }
}
