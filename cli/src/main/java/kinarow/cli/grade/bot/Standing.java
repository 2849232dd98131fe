package kinarow.cli.grade.bot;

/** What has been shown about a bot on one side. */
enum Standing {
    BEATEN("can be beaten %s"),
    LOST_FROM_START("loses %s, as any bot must: that side is lost from the start"),
    VARIES("was not beaten %s, but its answers vary, so that is no proof"),
    RANDOM("was not beaten %s, but it draws random numbers, so that is no proof"),
    UNANSWERED("was not beaten %s, but did not answer everything, so that is no proof"),
    HELD_OUT("was not beaten %s, in " + Duels.MOST_GAMES + " games a side, which is no proof"),
    UNBEATABLE("cannot be beaten %s");

    private final String words;

    Standing(String words) {
        this.words = words;
    }

    /** The sides are such as {@code as X or as O}. */
    String claim(String sides) {
        return words.formatted(sides);
    }
}
