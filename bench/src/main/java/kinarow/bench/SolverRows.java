package kinarow.bench;

import static kinarow.bench.Commands.AUDIT;
import static kinarow.bench.Commands.inC;
import static kinarow.bench.Commands.inJava;
import static kinarow.bench.Commands.inNode;
import static kinarow.bench.Table.requireAgreement;

import java.nio.file.Path;
import java.util.List;
import kinarow.Board;

/** Times perfect play in Connect Four. */
final class SolverRows {
    private static final int ROUNDS = 3;

    private SolverRows() {}

    static void values() throws Exception {
        Path file = Data.connectFourPositions(3000, 10, 28);
        String command = AUDIT + "--solve " + file + " | grep 'perfect play' | tr -cs 0-9 ' '";
        List<Timing> times = Timing.of(ROUNDS, command, inC("solver") + file);
        requireAgreement(times.get(1).lastLine() + " 0", times.get(0).lastLine());
        Table.print(
                "`audit --solve`, 3,000 Connect Four positions",
                times.get(0),
                times.get(1).seconds());
    }

    static void scores() throws Exception {
        String arguments = "--scores " + Data.connectFourPositions(350, 8, 14);
        compare(
                "`Solver.score`, 350 Connect Four positions",
                inJava(Solves.class) + arguments,
                inC("solver") + arguments);
    }

    static void inModule() throws Exception {
        Path file = Data.connectFourPositions(3000, 10, 28);
        compare(
                "the module's `solve`, 3,000 Connect Four positions",
                inNode("solves.mjs") + file,
                inJava(Solves.class) + file);
    }

    static void reviews() throws Exception {
        Timing empty = Timing.of(7, "./kinarow check --solve " + Board.empty(7, 6) + " | grep 'perfect play'")
                .get(0);
        requireAgreement("perfect play: X wins, 41 moves from now; best: d1", empty.lastLine());
        Table.print("`check --solve`, the empty Connect Four board", empty);

        String command = AUDIT + "--moves --game connect4 --solve " + Data.botGames(1000) + " >/dev/null; echo $?";
        Timing games = Timing.of(ROUNDS, command).get(0);
        requireAgreement("0", games.lastLine());
        Table.print("`audit --moves --solve`, 1,000 Connect Four games, none undecided", games);
    }

    static void compare(String work, String ours, String baseline) throws Exception {
        List<Timing> times = Timing.of(ROUNDS, ours, baseline);
        requireAgreement(times.get(1).lastLine(), times.get(0).lastLine());
        Table.print(work, times.get(0), times.get(1).seconds());
    }
}
