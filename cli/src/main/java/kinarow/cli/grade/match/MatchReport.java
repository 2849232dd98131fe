package kinarow.cli.grade.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import kinarow.JudgedMove;
import kinarow.Player;
import kinarow.cli.grade.player.MoveCounts;
import kinarow.cli.grade.player.PlayedGame;
import kinarow.cli.grade.player.Solvers;
import kinarow.text.Drawing;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/** A match for people. */
public final class MatchReport {
    private static final String RESULTS = "%-8s %6s %6s %7s";
    private static final int LONGEST_NAME = 200;

    private final Match match;
    private final int played;
    private final String first;
    private final String second;

    public MatchReport(Match all) {
        match = all.withoutRepeats();
        played = all.games().size();
        boolean areAlike = all.first().name().equals(all.second().name());
        first = Quote.shortened(all.first().name(), LONGEST_NAME) + (areAlike ? " (A)" : "");
        second = Quote.shortened(all.second().name(), LONGEST_NAME) + (areAlike ? " (B)" : "");
    }

    /** The first solvers review every game, and the others the one that is shown. */
    public String text(long seed, Solvers glances, Solvers solvers) {
        List<PlayedGame> games = match.games();
        StringBuilder text = new StringBuilder(
                        verdict() + "\n" + games.get(0).end().game() + "\n\n")
                .append("A is " + first + "\nB is " + second + "\n")
                .append("played " + Prose.count(played, "game") + " (seed " + seed + "), " + start() + "\n\n")
                .append(row(RESULTS, "A", "wins", "draws", "losses") + "\n");
        for (Player side : Player.values()) {
            text.append(results(
                            "as " + side,
                            games.stream().filter(game -> game.side() == side).toList()) + "\n");
        }
        text.append(results("all", games) + "\n\nA's score: " + match.evidence().score() + "\n");
        forfeits().forEach(line -> text.append(line + "\n"));
        List<List<JudgedMove>> reviews = games.parallelStream()
                .map(game -> glances.get().review(game.end()))
                .toList();
        text.append(blunders("A", PlayedGame::side, reviews))
                .append(blunders("B", game -> game.side().opponent(), reviews));
        games.stream()
                .filter(game -> game.result() < 0)
                .min(Comparator.comparing((PlayedGame game) -> game.forfeit().isPresent())
                        .thenComparing(game -> game.end().moves().size()))
                .ifPresent(game -> text.append("\nA's shortest lost game, as " + game.side() + ", is "
                        + Prose.all(game.end().moves()) + ":\n\n"
                        + Drawing.of(game.end().board(), game.end().winningCells()) + "\n"
                        + game.cause(solvers.get().review(game.end())) + "\n"));
        return text.toString();
    }

    public static String headerOfLevels() {
        return row(RESULTS, "level", "wins", "draws", "losses") + row("  %9s  %s", "score", "verdict");
    }

    /** Its row among the matches against each level, and then any forfeits. */
    public String rowOfLevel() {
        List<String> lines = new ArrayList<>();
        lines.add(results(second, match.games())
                + row("  %9s  %s", match.evidence().score(), verdict()));
        forfeits().forEach(line -> lines.add("  " + line));
        if (match.games().size() < played) {
            lines.add("  " + repeats());
        }
        return String.join("\n", lines);
    }

    private String verdict() {
        int verdict = match.evidence().verdict();
        return verdict == 0 ? "No difference was shown." : (verdict > 0 ? first : second) + " is stronger.";
    }

    private String start() {
        boolean needsHistory = match.first().needsHistory() || match.second().needsHistory();
        return (needsHistory
                        ? "from the empty board, since a player needs the game's history"
                        : "in pairs with an opening each and the sides swapped")
                + (match.games().size() < played ? "; " + repeats() : "");
    }

    private String repeats() {
        return "only the " + match.games().size() + " games of pairs that differ count";
    }

    private List<String> forfeits() {
        List<String> lines = new ArrayList<>();
        for (int result : new int[] {-1, 1}) {
            List<PlayedGame> games = match.games().stream()
                    .filter(game -> game.forfeit().isPresent() && game.result() == result)
                    .toList();
            if (!games.isEmpty()) {
                lines.add("forfeits by " + (result < 0 ? first : second) + ": " + games.size()
                        + " of its losses. In the first, " + games.get(0).cause(List.of()));
            }
        }
        return lines;
    }

    private String blunders(String name, Function<PlayedGame, Player> side, List<List<JudgedMove>> reviews) {
        List<JudgedMove> moves = new ArrayList<>();
        for (int at = 0; at < reviews.size(); at++) {
            PlayedGame game = match.games().get(at);
            moves.addAll(game.movesOf(side.apply(game), reviews.get(at)));
        }
        MoveCounts counts = MoveCounts.of(moves);
        return row("%s's blunders a game: %.2f (%s)\n", name, (double) counts.blunders() / reviews.size(), counts);
    }

    private static String results(String name, List<PlayedGame> games) {
        Function<Integer, Long> count =
                result -> games.stream().filter(game -> game.result() == result).count();
        return row(RESULTS, name, count.apply(1), count.apply(0), count.apply(-1));
    }

    private static String row(String format, Object... cells) {
        return String.format(Locale.ROOT, format, cells);
    }
}
