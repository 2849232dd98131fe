package kinarow.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinarow.Board;
import kinarow.Game;
import kinarow.Solver;
import kinarow.Value;

/** What {@code solves.mjs} does, on the JVM. */
public final class Solves {
    private Solves() {}

    public static void main(String[] file) throws IOException {
        Game game = Game.connectFour().withMaxSteps(100_000_000);
        Solver solver = new Solver(game);
        System.out.println(Files.readAllLines(Path.of(file[0])).stream()
                .filter(board -> solver.solve(game.resume(Board.parse(board))).value() == Value.X_WINS)
                .count());
    }
}
