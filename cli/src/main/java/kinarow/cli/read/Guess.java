package kinarow.cli.read;

import org.jspecify.annotations.Nullable;

/**
 * One way to read a file.
 *
 * @param share how much of the file's start it turns into boards, from 0 to 1
 * @param source null if the layout fits but leaves a question, which is then the {@code doubt}
 */
record Guess(double share, @Nullable Source source, String doubt) {
    static final Guess NONE = new Guess(0, null, "");

    static Guess of(double share, Source source) {
        return new Guess(share, source, "");
    }

    static Guess inDoubt(double share, String doubt) {
        return new Guess(share, null, doubt);
    }

    /** This guess, unless the other reads clearly more. A clear reading beats an equally good one that is in doubt. */
    Guess unlessBeatenBy(Guess other) {
        if (share == 0 && other.share == 0) {
            return source == null && doubt.isEmpty() ? other : this;
        }
        double margin = share == 0 ? 0 : source == null && other.source != null ? -0.02 : 0.02;
        return other.share > 0 && other.share > share + margin ? other : this;
    }
}
