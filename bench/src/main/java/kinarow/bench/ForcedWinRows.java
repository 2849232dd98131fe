package kinarow.bench;

import static kinarow.bench.Commands.inJava;
import static kinarow.bench.Commands.inNode;
import static kinarow.bench.Table.requireAgreement;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import kinarow.Game;
import kinarow.Level;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Status;
import kinarow.Value;
import kinarow.wording.Prose;

/** Times perfect play and the levels outside Connect Four. */
final class ForcedWinRows {
    private static final int GAMES = 200;
    private static final int MOVES_BEFORE_END = 15;
    private static final int GAMES_FOR_COMMANDS = 15;

    private ForcedWinRows() {}

    static void all() throws Exception {
        emptyBoard(5, 5, 4, Value.DRAW);
        emptyBoard(5, 5, 5, Value.DRAW);
        emptyBoard(6, 6, 5, Value.DRAW);
        emptyBoard(7, 4, 4, Value.DRAW);
        emptyBoard(7, 6, 5, Value.DRAW);
        emptyBoard(7, 7, 4, Value.X_WINS);
        List<Play> games = wonGames();
        List<Play> earlier =
                games.stream().map(game -> before(game, MOVES_BEFORE_END)).toList();
        values(earlier);
        slowest(
                "`check --solve` in the middle of a Gomoku game",
                games,
                game -> "check --solve " + before(game, game.moves().size() / 2));
        slowest(
                "`replay --solve` of a Gomoku game",
                games,
                game -> "replay --game gomoku --solve " + Prose.all(game.moves()));
        inModule(earlier.subList(0, 30));
    }

    private static void emptyBoard(int width, int height, int k, Value published) {
        Game game = Game.of(width, height, k);
        long start = System.nanoTime();
        requireAgreement(published, new Solver(game).value(game.start()));
        Table.printSeconds(
                "`Solver.value`, the empty " + game.size() + " board with " + k + " in a row", secondsSince(start));
    }

    /** Gomoku between two players of the level hard. It also times their moves. */
    private static List<Play> wonGames() {
        Solver solver = new Solver(Game.gomoku());
        Random random = new Random(1);
        List<Play> games = new ArrayList<>();
        double slowest = 0;
        while (games.size() < GAMES) {
            Play play = Game.gomoku().start();
            while (play.status() == Status.ONGOING) {
                long start = System.nanoTime();
                play = play.move(solver.reply(play, Level.HARD, random::nextDouble));
                slowest = Math.max(slowest, secondsSince(start));
            }
            if (play.status() == Status.WON && play.moves().size() > MOVES_BEFORE_END) {
                games.add(play);
            }
        }
        Table.printSeconds("the slowest move of the level `hard` in those games of Gomoku", slowest);
        return games;
    }

    private static void values(List<Play> positions) {
        Solver solver = new Solver(Game.gomoku());
        long start = System.nanoTime();
        long proved = positions.stream()
                .filter(play -> solver.value(play) != Value.UNDECIDED)
                .count();
        Table.printSeconds(
                "`Solver.value`, 15 moves before the end of 200 Gomoku games, " + proved + " proved; the mean",
                secondsSince(start) / positions.size());
    }

    private static void slowest(String work, List<Play> games, Function<Play, String> arguments) throws Exception {
        List<Timing> times = new ArrayList<>();
        for (Play game : games.subList(0, GAMES_FOR_COMMANDS)) {
            Timing time = Timing.of(1, "./kinarow " + arguments.apply(game) + " 2>&1 | grep -c '^moves:'")
                    .get(0);
            requireAgreement("1", time.lastLine());
            times.add(time);
        }
        Table.print(
                work + ", the slowest of " + times.size(),
                Collections.max(times, Comparator.comparing(Timing::seconds)));
    }

    private static void inModule(List<Play> positions) throws Exception {
        Path file = Files.write(
                Data.FOLDER.resolve("gomoku-positions.txt"),
                positions.stream().map(Play::toString).toList());
        SolverRows.compare(
                "the module's `solve`, 30 Gomoku positions", inNode("solves.mjs") + file, inJava(Solves.class) + file);
    }

    private static Play before(Play game, int moves) {
        return game.game().start().moveAll(game.moves().subList(0, game.moves().size() - moves));
    }

    private static double secondsSince(long start) {
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
