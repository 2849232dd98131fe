package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A right win check gets one planted mistake, and must be told of just that one. */
class WinCheckTest {
    private static final String CHECK = """
            import sys
            K = int(sys.argv[1])
            steps, resets, unfinished, drawn, draw_first = [(0, 1), (1, 0), (1, 1), (1, -1)], ".XO", "none", "draw", False
            def at(y, x): return rows[y][x] if 0 <= y < H and 0 <= x < W else None
            def starts(y, x, dy, dx): return True
            def wins(y, x, dy, dx):
                count, stone = 0, rows[y][x]
                while count < K and (at(y, x) == stone or (at(y, x) and at(y, x) not in resets)):
                    count, y, x = count + (at(y, x) == stone), y + dy, x + dx
                return count == K
            %s
            for board in sys.stdin:
                rows = board.split()[0].split("/")
                H, W = len(rows), len(rows[0])
                won = [rows[y][x] for y in range(H) for x in range(W) if rows[y][x] != "."
                       for dy, dx in steps if starts(y, x, dy, dx) and wins(y, x, dy, dx)]
                is_full = "." not in board
                print(won[0] if won and not (is_full and draw_first) else drawn if is_full else unfinished)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '@', textBlock = """
        pass                                                         @ right
        unfinished = drawn = "Pending"                               @ right
        steps.pop()                                                  @ never sees a rising diagonal
        def starts(y, x, dy, dx): return y > 0 or dy > 0             @ misses lines in the top row
        def starts(y, x, dy, dx): return dy or x + K < W             @ misses a row that reaches the last column
        def starts(y, x, dy, dx): return not dx or max(x, x + dx * (K - 1)) < W - 1 @ misses lines that reach the last column
        draw_first = True                                            @ misses a win that fills the board
        unfinished = "draw"                                          @ calls an unfinished game a draw
        K = 3                                                        @ counts 3 in a row
        resets = "XO"                                                @ counts a line that runs across an empty cell
        resets = "."                                                 @ counts a line that runs across the other's stone
        resets = ""                                                  @ counts a line that runs across empty cells and the other's stones
        def at(y, x): return rows[y][x] if 0 <= y < H and x < W else None @ counts lines that wrap round an edge
        def at(y, x): return ("".join(rows) + "." * 99)[7 * y + x]   @ counts lines that wrap round an edge
        """)
    void connectFour(String change, String fault) throws Exception {
        List<String> faults = faults(change, 4, "--game connect4");
        // A check that finds lines where there are none also finds the loser's.
        assertThat(faults.stream().filter(name -> !name.equals("names the wrong winner")))
                .containsExactlyElementsOf(fault.equals("right") ? List.of() : List.of(fault));
    }

    @ParameterizedTest(name = "{1}: {2}")
    @CsvSource(delimiter = '@', textBlock = """
        5 @ --game gomoku                    @ draw_first = True @ misses a win that fills the board
        5 @ --game gomoku --first o --exact  @ draw_first = True @ misses a win that fills the board
        4 @ --size 12x11 --k 4 --gravity     @ draw_first = True @ misses a win that fills the board
        5 @ --game gomoku                    @ drawn = "X"       @ names a winner of a drawn game
        3 @ --size 5x4 --k 3                 @ drawn = "O"       @ names a winner of a drawn game
        3 @ --size 3x3                       @ drawn, unfinished = "none", "draw" @ misses draws
        """)
    @Tag("slow")
    void everyGameGetsFullBoards(int k, String options, String change, String fault) throws Exception {
        assertThat(faults(change, k, options)).contains(fault);
    }

    private List<String> faults(String change, int k, String options) throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
        Path file = Files.writeString(folder.resolve("check.py"), CHECK.formatted(change));
        Run run = Run.of(("grade --winner --json " + options + " -- python3 " + file + " " + k).split(" "));
        assertThat(run.err()).isEmpty();
        return run.json().get(0).get("faults").findValuesAsString("message").stream()
                .map(message -> message.replaceFirst(": \\d+ boards?$", ""))
                .toList();
    }
}
