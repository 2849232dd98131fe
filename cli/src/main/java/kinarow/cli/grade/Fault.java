package kinarow.cli.grade;

import java.util.Comparator;
import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.wording.Prose;

/**
 * Some mistakes of one kind: how many they are, an example, and what they all share. In every exam, this is all that a
 * report may say that they have in common.
 *
 * @param name the fault, in words that are the same for every program that has it
 * @param shared the traits of every one of them, in words
 */
public record Fault(Kind kind, String name, int count, Example example, List<String> shared) {
    public enum Kind {
        WRONGLY_ACCEPTED("wronglyAccepted"),
        WRONGLY_REJECTED("wronglyRejected"),
        KEEPS_STATE("keepsState"),
        NOT_INITIALISED("notInitialised"),
        ILLEGAL_MOVE("illegalMove"),
        ERROR("error"),
        MISSED_WIN("missedWin"),
        MISSED_BLOCK("missedBlock"),
        BLUNDER("blunder"),
        FALSE_WIN("falseWin"),
        WRONG_WINNER("wrongWinner"),
        FALSE_DRAW("falseDraw"),
        MISSED_DRAW("missedDraw"),
        BREAKS_SPECIFICATION("breaksSpecification");

        public final String code;

        Kind(String code) {
            this.code = code;
        }
    }

    /**
     * One of the mistakes.
     *
     * @param choice why it is the one shown
     * @param conduct what the program did there, and what was right
     * @param marked the cells that show it
     */
    public record Example(String choice, Board board, String conduct, List<Cell> marked) {
        public Example(Board board, String conduct, List<Cell> marked) {
            this("The smallest", board, conduct, marked);
        }
    }

    /** One mistake, with its traits. */
    public static Fault of(Kind kind, String name, Example example, List<String> traits) {
        return new Fault(kind, name, 1, example, traits);
    }

    /** Both as one, with the smaller example and the traits that both have. */
    public Fault and(Fault other) {
        Example smaller = other.example.board.stones() < example.board.stones() ? other.example : example;
        List<String> both = shared.stream().filter(other.shared::contains).toList();
        return new Fault(kind, name, count + other.count, smaller, both);
    }

    public Fault named(String name) {
        return new Fault(kind, name, count, example, shared);
    }

    public Fault shownBy(Example example) {
        return new Fault(kind, name, count, example, shared);
    }

    public Fault withSharedBy(Comparator<String> order) {
        return new Fault(
                kind, name, count, example, shared.stream().sorted(order).toList());
    }

    public String title() {
        return name + ": " + Prose.count(count, "board");
    }
}
