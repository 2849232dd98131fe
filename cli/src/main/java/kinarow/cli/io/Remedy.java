package kinarow.cli.io;

import java.util.List;
import java.util.stream.Collectors;
import kinarow.GameChoice;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.wording.Quote;

/** What to type next, in the command line's words. The library says only what it saw. */
public final class Remedy {
    public static final String PLANES =
            "; merge a board's planes into one grid first, as docs/games-and-labels.md shows under 'Parquet and NumPy'";

    public static final String ORIENT = "; if pandas wrote this, save it with orient=\"records\"";
    public static final String MOVES = "; give --moves, and name the game, as in --moves --game connect4";
    public static final String BASE = "; say where numbers start with --base 0 or --base 1";

    private static final int MOST_CHOICES = 6;

    private Remedy() {}

    /** A clause to follow the reason why a text was refused, or nothing. */
    public static String of(BoardFormatException fault, Options given, boolean inAudit) {
        GameChoice choice = given.choice();
        String needsK = choice.sizesVary() || choice.size().isPresent() ? "" : ", and --k";
        return switch (fault.kind()) {
            case MALFORMED -> "";
            case OTHER_SYMBOLS -> symbols(fault.choices());
            case OTHER_GAME -> "; say how many in a row win with --k";
            case OPEN_SIZE -> "; say which it is with " + either("--size", fault.choices()) + needsK;
            case OTHER_ORDER -> "; if its rows are the game's columns, give --order columns or --order columns-up";
            case MOVE_LIST -> inAudit ? "" : "; 'kinarow replay' plays one, and 'kinarow audit --moves' a file of them";
            case OPEN_BASE -> BASE;
            case SEVERAL_BOARDS -> inAudit ? "" : "; for several boards, use 'kinarow audit'";
            case OTHER_KEY -> "; 'kinarow audit --field NAME' reads another key";
            case PLANES -> PLANES;
        };
    }

    public static String symbols(List<String> choices) {
        return "; if its symbols are its own, give them in the order X, O, empty: " + either("--symbols", choices);
    }

    public static String either(List<Offer> offers) {
        return offers.stream().map(Remedy::options).collect(Collectors.joining(" or "));
    }

    /** An offer as it is typed. */
    public static String options(Offer offer) {
        return offer.options().entrySet().stream()
                .map(each -> each.getKey().isFlag()
                        ? each.getKey().option()
                        : option(each.getKey().option(), each.getValue()))
                .collect(Collectors.joining(" "));
    }

    public static String either(String option, List<String> values) {
        return values.stream()
                        .distinct()
                        .limit(MOST_CHOICES)
                        .map(value -> option(option, value))
                        .collect(Collectors.joining(" or "))
                + (values.size() > MOST_CHOICES ? " or ..." : "");
    }

    /** An option and its value, quoted so that a shell takes the value as text. */
    public static String option(String option, String value) {
        String text = Quote.shortened(value, 60);
        return option + " " + (text.matches("[\\w.,+:/\\p{So}-]+") ? text : "'" + text.replace("'", "'\\''") + "'");
    }
}
