package kinarow;

/** How a game stands. */
public enum Status {
    ONGOING,
    WON,
    DRAW;

    static Status of(boolean isWon, boolean isFull) {
        return isWon ? WON : isFull ? DRAW : ONGOING;
    }
}
