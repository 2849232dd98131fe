package kinarow;

/** What the {@link Checklist} needs to know about a board, however that board is stored. */
interface Facts {
    int stones(Player player);

    boolean hasLine(Player player);

    /** Whether the player, who has a line, has a stone that can be taken back to leave them with no win. */
    boolean hasFinalStone(Player player);

    boolean hasFloatingStone();

    /** Whether any stone has been played since the earlier board, which by default is the empty one. */
    boolean hasNewStone();

    default boolean earlierBoardIsWon() {
        return false;
    }

    /** Whether exactly one move since the earlier board is asked for, and there is none or several. */
    default boolean hasWrongNumberOfMoves() {
        return false;
    }

    default boolean hasChangedStone() {
        return false;
    }
}
