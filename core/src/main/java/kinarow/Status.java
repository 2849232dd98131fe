package kinarow;

/** How a game stands. */
public enum Status {
    ONGOING,
    WON,
    DRAW
}
