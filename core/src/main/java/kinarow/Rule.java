package kinarow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A way for a board to be impossible. A board that breaks none is reachable. */
public enum Rule {
    TURN_COUNT(
            "turn-count",
            "Players take turns, so the starter has as many stones as the other player, or one more.",
            "XX./.X./..O"),
    FLOATING_STONE(
            "floating-stone",
            "Under gravity a stone falls to the lowest free cell of its column, so none has an empty cell below it.",
            "......./......./......./...O.../......./...X..."),
    BOTH_WON("both-won", "Play stops at the first win, so at most one player has a winning line.", "XXX/.../OOO"),
    MOVED_AFTER_WIN(
            "moved-after-win",
            "Play stops at a win, so the winner moved last. The numbers of stones show who that was.",
            "XXX/OO./O.."),
    NO_FINAL_MOVE(
            "no-final-move",
            "The game was still open before its last move, so the winner has a stone that can be taken back to leave"
                    + " no win. Under gravity that stone is on top of its column.",
            "......./O....../X....../X....../X.....O/XO..X.O"),
    NO_MOVE_ORDER(
            "no-move-order",
            "The stones can be played in some order that keeps the turns, obeys gravity and makes no earlier win.",
            "......./......./......./..X..../..O..../X.O...."),
    STONE_CHANGED(
            "stone-changed",
            "Stones stay where they are played, so a later board holds every stone of an earlier one.",
            "O../.X./..."),
    NOT_ONE_MOVE(
            "not-one-move",
            "Where a board is to follow an earlier one by one move, it has exactly one stone more.",
            "XOX/.../...");

    private final String code;
    private final String explanation;
    private final String example;

    Rule(String code, String explanation, String example) {
        this.code = code;
        this.explanation = explanation;
        this.example = example;
    }

    public static Optional<Rule> ofCode(String code) {
        return Stream.of(values()).filter(rule -> rule.code.equals(code)).findFirst();
    }

    /** The permanent name that JSON and the command line use. */
    public String code() {
        return code;
    }

    /** What the rule demands, in plain words. */
    public String explanation() {
        return explanation;
    }

    /** Whether a single board of the game can break this rule. */
    public boolean appliesTo(Game game) {
        return this != STONE_CHANGED && this != NOT_ONE_MOVE && (this != FLOATING_STONE || game.gravity());
    }

    /** Whether this rule is still looked at on a board that breaks those. */
    public boolean isCheckedDespite(List<Rule> broken) {
        return Checklist.isChecked(this, broken);
    }

    /** The verdict on a small board that breaks this rule, in the {@link Game#standard} game of its size. */
    public Verdict example() {
        Board board = Board.parse(example);
        Game game = Game.standard(board.width(), board.height()).orElseThrow();
        Board earlier = Board.parse("X../.../...");
        return switch (this) {
            case STONE_CHANGED -> game.checkAfter(earlier, board);
            case NOT_ONE_MOVE -> game.checkMove(earlier, board);
            default -> game.check(board);
        };
    }

    @SuppressWarnings("EnumOrdinal") // Masks never outlive the process.
    int bit() {
        return 1 << ordinal();
    }
}
