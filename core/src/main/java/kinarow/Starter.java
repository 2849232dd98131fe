package kinarow;

/** Who may make the first move. */
public enum Starter {
    X,
    O,
    EITHER;

    public boolean allows(Player player) {
        return this != (player == Player.X ? O : X);
    }

    /** Who starts a game that is played forwards. Where either may, X does. */
    Player player() {
        return this == O ? Player.O : Player.X;
    }

    static Starter only(Player player) {
        return player == Player.X ? X : O;
    }
}
