package kinarow;

/** How a game ends if both players play perfectly from now on. */
public enum Value {
    X_WINS("X"),
    O_WINS("O"),
    DRAW("draw"),
    /** The search used up its steps. */
    UNDECIDED("undecided");

    private final String code;

    Value(String code) {
        this.code = code;
    }

    public static Value winFor(Player player) {
        return player == Player.X ? X_WINS : O_WINS;
    }

    /** The name that JSON uses. */
    public String code() {
        return code;
    }

    /** Whether this is known to be worse for the player than the other. */
    public boolean isWorseFor(Player player, Value other) {
        return this != UNDECIDED
                && other != UNDECIDED
                && this != other
                && (other == winFor(player) || this == winFor(player.opponent()));
    }
}
