package kinarow.cli.grade.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.cli.grade.player.PlayedGame;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.io.Pipeline;
import kinarow.json.Fields;
import kinarow.json.JsonText;

/**
 * Games between two players, in pairs: each pair has its own opening, and the sides are swapped. Each game follows the
 * side of the first player.
 */
public record Match(Entrant first, Entrant second, List<PlayedGame> games) {
    private static final int GAMES_WAITING_FOR_EACH_CORE = 16;

    /** Each game is passed on in order, as soon as it and those before it are over. */
    public static Match play(
            Game game,
            Entrant first,
            Entrant second,
            int count,
            long seed,
            Solvers glances,
            Consumer<PlayedGame> onGame) {
        Random random = new Random(seed);
        List<Play> openings = first.needsHistory() || second.needsHistory()
                ? List.of(game.start())
                : Openings.of(game, (count + 1) / 2, glances.get(), random);
        List<PlayedGame> games = new ArrayList<>();
        try (Pipeline<PlayedGame> pipeline = new Pipeline<>(onGame.andThen(games::add), GAMES_WAITING_FOR_EACH_CORE)) {
            for (int at = 0; at < count; at++) {
                Play opening = openings.get(at / 2 % openings.size());
                Player side = at % 2 == 0 ? Player.X : Player.O;
                Random own = new Random(random.nextLong());
                pipeline.submit(() -> PlayedGame.play(opening, side, first.player(), second.player(), own), 0);
            }
            pipeline.drain();
        }
        return new Match(first, second, games);
    }

    /** As {@code audit --moves} reads a game. */
    public static String json(Entrant first, Entrant second, PlayedGame game) {
        boolean isFirstX = game.side() == Player.X;
        return JsonText.of(new Fields()
                .with("x", (isFirstX ? first : second).name())
                .with("o", (isFirstX ? second : first).name())
                .with("moves", game.end().moves())
                .with("winner", game.winner().map(Player::name).orElse("draw"))
                .with("opening", game.opening())
                .with("forfeit", game.forfeit().map(forfeit -> forfeit.conduct())));
    }

    /** A pair that repeats an earlier one shows nothing new. An odd last game is kept. */
    Match withoutRepeats() {
        List<PlayedGame> different = new ArrayList<>();
        Set<List<List<Cell>>> seen = new HashSet<>();
        for (int at = 0; at < games.size(); at += 2) {
            List<PlayedGame> pair = games.subList(at, Math.min(games.size(), at + 2));
            boolean isNew =
                    seen.add(pair.stream().map(game -> game.end().moves()).toList());
            if (isNew) {
                different.addAll(pair);
            }
        }
        return new Match(first, second, different);
    }

    Evidence evidence() {
        List<Integer> leads = new ArrayList<>();
        for (int at = 0; at + 1 < games.size(); at += 2) {
            leads.add(games.get(at).result() + games.get(at + 1).result());
        }
        return new Evidence(leads);
    }
}
