package kinarow.search;

/** Lets tests run one walk of a search alone. */
public final class Walks {
    private Walks() {}

    public static boolean isThrough(Problem problem, boolean forward, int horizon) {
        return new ColumnWalk(problem, forward, horizon)
                        .advance(new Budget(Long.MAX_VALUE, spent -> {}), Integer.MAX_VALUE)
                == ColumnWalk.State.THROUGH;
    }

    public static int walk(BitSearch search, boolean forward, int steps) {
        return search.walk(forward, steps);
    }
}
