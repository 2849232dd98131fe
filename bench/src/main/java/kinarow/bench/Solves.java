package kinarow.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kinarow.Board;
import kinarow.Game;
import kinarow.Play;
import kinarow.Solver;
import kinarow.Value;

/** What {@code solves.mjs} does, on the JVM; or with {@code --scores}, what {@code solver.c} does. */
public final class Solves {
    private Solves() {}

    public static void main(String[] arguments) throws IOException {
        boolean wantsScores = arguments[0].equals("--scores");
        List<String> boards = Files.readAllLines(Path.of(arguments[arguments.length - 1]));
        Board first = Board.parse(boards.get(0));
        Game game = Game.standard(first.width(), first.height()).orElseThrow();
        Solver solver = new Solver(game);
        long sum = 0;
        for (int line = 1; line <= boards.size(); line++) {
            Play play = game.resume(Board.parse(boards.get(line - 1)));
            if (wantsScores) {
                sum += (long) line * solver.score(play).orElseThrow();
            } else if (solver.solve(play).value() == Value.X_WINS) {
                sum++;
            }
        }
        System.out.println(sum);
    }
}
