package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinarow.Game;
import kinarow.JudgedMove;
import kinarow.Level;
import kinarow.Player;
import kinarow.cli.grade.player.Bot;
import kinarow.cli.grade.player.LevelPlayer;
import kinarow.cli.grade.player.PlayedGame;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.io.Progress;

/**
 * A bot's games on one side against the level perfect, up to the first that it loses.
 *
 * @param moves the bot's own in all of them
 */
record Duels(Player side, List<PlayedGame> games, List<JudgedMove> moves, Optional<Loss> loss) {
    static final int MOST_GAMES = 10;

    static Duels play(Game game, Player side, Bot bot, Solvers solvers, long seed, Progress progress) {
        Random random = new Random(seed);
        LevelPlayer perfect = new LevelPlayer(Level.PERFECT, solvers);
        List<PlayedGame> games = new ArrayList<>();
        List<JudgedMove> moves = new ArrayList<>();
        while (games.size() < MOST_GAMES) {
            progress.show(games.size(), "games played as " + side, Double.NaN);
            PlayedGame played = PlayedGame.play(game.start(), side, bot, perfect, random);
            List<JudgedMove> review = solvers.get().review(played.end());
            games.add(played);
            moves.addAll(played.movesOf(side, review));
            if (played.result() < 0) {
                return new Duels(side, games, moves, Optional.of(new Loss(side, played.end(), played.cause(review))));
            }
        }
        return new Duels(side, games, moves, Optional.empty());
    }
}
