package kinarow.bench;

import java.util.Locale;

/** Prints the figures as a table in Markdown. */
final class Table {
    private Table() {}

    static void printHeader() {
        System.out.println("| work | kinarow | baseline | ratio | peak memory |\n| --- | --- | --- | --- | --- |");
    }

    static void print(String work, Timing ours) {
        row("| %s | %.2f s |  |  | %d MB |", work, ours.seconds(), ours.megabytes());
    }

    static void print(String work, Timing ours, double baseline) {
        double seconds = ours.seconds();
        row("| %s | %.2f s | %.2f s | %.2f | %d MB |", work, seconds, baseline, seconds / baseline, ours.megabytes());
    }

    static void printSeconds(String work, double ours) {
        row("| %s | %.2f s |  |  |  |", work, ours);
    }

    static void printNanoseconds(String work, double ours) {
        row("| %s | %,.0f ns |  |  |  |", work, ours);
    }

    static void printNanoseconds(String work, double ours, double baseline) {
        row("| %s | %.1f ns | %.1f ns | %.2f |  |", work, ours, baseline, ours / baseline);
    }

    /** A time counts only if the answer was right. */
    static void requireAgreement(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("the answers differ: " + expected + " and " + actual);
        }
    }

    private static void row(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
