package kinarow.cli.grade.match;

import java.util.List;
import java.util.Random;
import kinarow.Game;
import kinarow.Level;
import kinarow.Player;
import kinarow.cli.grade.player.Bot;
import kinarow.cli.grade.player.Contestant;
import kinarow.cli.grade.player.LevelPlayer;
import kinarow.cli.grade.player.PlayedGame;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.survey.OngoingSampler;

/** A player in a match, under the name that the user gave it. */
public record Entrant(String name, Contestant player, boolean needsHistory) {
    private static final int POSITIONS_FOR_NUMBERS = 100;

    public static Entrant of(Level level, Solvers solvers) {
        return new Entrant(level.toString(), new LevelPlayer(level, solvers), false);
    }

    /** It plays two games first, which show whether it can be given an opening. */
    public static Entrant of(String name, Bot bot, Game game, Solvers solvers) {
        if (!bot.canPlay()) {
            bot.ask(OngoingSampler.sample(game, POSITIONS_FOR_NUMBERS, 0, false));
        }
        Contestant other = new LevelPlayer(Level.MEDIUM, solvers);
        Random random = new Random(0);
        List<PlayedGame> games = List.of(
                PlayedGame.play(game.start(), Player.X, bot, other, random),
                PlayedGame.play(game.start(), Player.O, bot, other, random));
        return new Entrant(name, bot, bot.needsHistory(games));
    }
}
