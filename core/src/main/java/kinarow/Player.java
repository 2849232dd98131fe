package kinarow;

/** One of the two players. */
public enum Player {
    X,
    O;

    public Player opponent() {
        return this == X ? O : X;
    }

    /** This player's stone in {@link Board#cells()}. */
    public char symbol() {
        return this == X ? 'X' : 'O';
    }

    static Player of(char symbol) {
        return symbol == 'X' ? X : O;
    }
}
