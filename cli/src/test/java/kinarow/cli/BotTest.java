package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Grades small bots and win checks, and holds the reports against the oracle's own walk of their games. */
class BotTest {
    private static final String LOOK_UP = "NR == FNR { move[$1] = $2; next } { gsub(\"/\", \"\"); print move[$0] }";

    private static final String CS50 = """
            from functools import cache
            LINES = [line for line in "012 345 678 036 147 258 048 246".split() if line != "%s"]
            def owner(c): return next((c[int(l[0])] for l in LINES if c[int(l[0])] and len({c[int(i)] for i in l}) == 1), None)
            def winner(board): return owner(sum(board, []))
            @cache
            def search(c):
                if owner(c) or all(c): return -bool(owner(c)), None
                stone = "XO"[9 - c.count(None) & 1]
                return max((-search(c[:i] + (stone,) + c[i + 1:])[0], i) for i in range(9) if not c[i])
            def minimax(board): return divmod(search(tuple(sum(board, [])))[1], 3)
            """;

    private final TicTacToeOracle oracle = new TicTacToeOracle();

    @TempDir
    Path folder;

    /** A bot that plays any move in so many of a thousand positions, and otherwise a sound one. */
    @ParameterizedTest
    @ValueSource(ints = {0, 3, 30, 1000})
    void theReportIsThatOfTheOraclesWalk(int carelessness) throws IOException {
        Random random = new Random(carelessness);
        Map<String, Integer> bot = new TreeMap<>();
        for (String cells : oracle.values.keySet()) {
            List<Integer> moves = new ArrayList<>(TicTacToeOracle.moves(cells));
            if (random.nextInt(1000) >= carelessness) {
                moves.removeIf(move -> oracle.isBlunder(cells, move));
            }
            if (!moves.isEmpty()) {
                bot.put(cells, moves.get(random.nextInt(moves.size())));
            }
        }
        Path table = Files.write(
                folder.resolve("moves"),
                bot.keySet().stream().map(cells -> cells + " " + bot.get(cells)).toList());
        Run run = Run.of("grade", "--bot", "--json", "--", "awk", LOOK_UP, table.toString(), "-");
        JsonNode report = run.json().get(0);

        long blunders = bot.keySet().stream()
                .filter(cells -> oracle.isBlunder(cells, bot.get(cells)))
                .count();
        assertThat(report.get("positions").asInt()).isEqualTo(4520);
        assertThat(report.get("blunders").asLong()).isEqualTo(blunders);
        assertThat(report.get("faults")
                        .valueStream()
                        .mapToLong(fault -> fault.get("count").asLong())
                        .sum())
                .isEqualTo(blunders);
        assertThat(run.out()).doesNotContain("never sees");
        assertThat(run.code()).isEqualTo(blunders == 0 ? 0 : 1);
        for (char side : "XO".toCharArray()) {
            int length = report.get("losses")
                    .valueStream()
                    .filter(loss -> loss.get("as").asString().charAt(0) == side)
                    .mapToInt(loss -> requireLostGame(loss.get("moves"), side, bot))
                    .findFirst()
                    .orElse(99);
            assertThat(length).isEqualTo(TicTacToeOracle.shortestLoss(TicTacToeOracle.EMPTY, side, bot));
        }
    }

    private static int requireLostGame(JsonNode moves, char side, Map<String, Integer> bot) {
        String cells = TicTacToeOracle.EMPTY;
        for (JsonNode name : moves) {
            int move =
                    name.asString().charAt(0) - 'a' + 3 * ('3' - name.asString().charAt(1));
            assertThat(TicTacToeOracle.mover(cells) == side ? List.of(bot.get(cells)) : TicTacToeOracle.moves(cells))
                    .contains(move);
            cells = TicTacToeOracle.after(cells, move);
        }
        assertThat(TicTacToeOracle.winner(cells)).isNotIn(side, '.');
        return moves.size();
    }

    @Test
    void aCs50FileIsProvedOrItsWinnerLeadsTheReport() throws Exception {
        Run right = grade(CS50.formatted(""), "--bot");
        assertThat(right.out())
                .startsWith("The bot cannot be beaten as X or as O.")
                .contains("always answers as it did", "more slowly");
        assertThat(right.code()).isZero();
        assertThat(grade(CS50.formatted("147"), "--bot --as o").out())
                .startsWith("winner() is wrong")
                .contains("can be beaten as O.", "1. never sees the column b3 b2 b1", "all 2097 unfinished");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        def minimax(b): return 0, (1, 1)                        @ --bot @ 2 @ must return only (row, column)
        def minimax(b): return 1, 1                             @ --bot @ 1 @ the cell already holds
        def minimax(b): return None                             @ --bot @ 1 @ As X, it makes no first move. It lost at move 1: it returned None
        def minimax(b): return b[3]                             @ --bot @ 1 @ it raised IndexError
        import no_such_package~def minimax(b): pass             @ --bot @ 2 @ it imports no_such_package, which is neither
        def minimax(b, depth): pass                             @ --bot @ 2 @ expected CS50's minimax(board)
        def minimax(b): pass~name = input("Name? ")             @ --bot @ 2 @ starts its own game
        def minimax(b): pass                                    @ --json @ 2 @ --bot
        class Solution:~ def tictactoe(self, moves): pass        @ --json @ 2 @ --winner
        def act(obs, config): pass                              @ --json @ 2 @ --bot
        def validTicTacToe(b): return SortedList(b) is None     @ --json @ 2 @ SortedList, which LeetCode supplies
        def validTicTacToe(b): return array.array("i") == array("i") @ --json @ 1 @ "unanswered":0
        def a(o): return o.board.index(0)~def b(o, c): return "3" @ --bot --size 4x3 --k 3 --gravity @ 1 @ returned '3' (str)
        def a(o): return True                                   @ --bot --size 4x3 --k 3 --gravity @ 1 @ returned True (bool)
        """)
    void python(String source, String options, int code, String words) throws Exception {
        Run run = grade(source.replace('~', '\n'), options);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    /** Each draws a number, but always plays the same sound move. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        import random                    @ random.random()                     @ true
        from random import choice        @ choice([1, 2])                      @ true
        import random; random.shuffle([1, 2]) @ 0                              @ true
        import secrets                   @ secrets.randbelow(9)                @ true
        import numpy                     @ numpy.random.randint(9)             @ true
        import numpy                     @ numpy.random.default_rng()          @ true
        import numpy; rng = numpy.random.default_rng(1) @ rng.random()         @ true
        import numpy; rng = numpy.random.RandomState(1) @ rng.rand()           @ true
        import numpy; rng = numpy.random.default_rng(1) @ 0                    @ false
        import numpy.random, random      @ 0                                   @ false
        """)
    void aBotThatDrawsRandomNumbersGetsNoProof(String imports, String draw, boolean draws) throws Exception {
        assumeTrue(Run.shell(folder, "python3 -c '" + imports + "'").code() == 0, "needs " + imports);
        String bot = imports + "\nsound = minimax\ndef minimax(b): return [" + draw + ", sound(b)][1]\n";
        Run run = grade(CS50.formatted("") + bot, "--bot --as o");
        assertThat(run.out()).contains(draws ? "it draws random numbers, so that is no proof" : "cannot be beaten");
        assertThat(run.code()).isZero();
    }

    /** Against the centre it gives a losing reply only from the second time that it is asked. */
    @Test
    void itsGamesAreWalkedOverEveryAnswerThatItGave() throws Exception {
        String rare = """
                sound = minimax
                def minimax(b):
                    if sum(b, []) == [None] * 4 + ["X"] + [None] * 4:
                        if __import__("os").path.exists(__file__ + "2"): return 0, 1
                        open(__file__ + "2", "w").close()
                    return sound(b)
                """;
        assertThat(grade(CS50.formatted("") + rare, "--bot --as o").out())
                .contains("can be beaten as O", "It lost at move 2: it played b3", "it varies");
    }

    @Test
    void aReportSaysOnlyWhatAllMistakesOfAKindShare() throws Exception {
        String blocksFirst = """
                sound = minimax
                def minimax(b):
                    c = sum(b, [])
                    other = "OX"[9 - c.count(None) & 1]
                    blocks = [i for i in range(9) if not c[i] and owner(c[:i] + [other] + c[i + 1:])]
                    return divmod(blocks[0], 3) if blocks else sound(b)
                """;
        assertThat(grade(CS50.formatted("") + blocksFirst, "--bot").out())
                .contains("misses wins at once")
                .doesNotContain("never sees", "In all of them", "--as");
        String avoidsCorner = """
                sound = minimax
                def minimax(b):
                    c = sum(b, [])
                    free = [i for i in range(9) if not c[i]]
                    return divmod(free[-1], 3) if c[:3] == [None, "O", "O"] and len(free) % 2 == 0 else sound(b)
                """;
        assertThat(grade(CS50.formatted("") + avoidsCorner, "--bot").out())
                .contains("In all of them the line is the row a3 b3 c3", "all of its faults are as O", "give --as x");
    }

    @Test
    void aBlunderIsShownWithTheLineThatPunishesIt() throws Exception {
        String edge =
                "sound = minimax\ndef minimax(b): return (0, 1) if b == [[None] * 3, [None, 'X', None], [None] * 3] else sound(b)\n";
        String conduct = grade(CS50.formatted("") + edge, "--bot --json")
                .json()
                .get(0)
                .at("/faults/0/conduct")
                .asString();
        String cells = ".O..X....";
        for (String name : conduct.replaceFirst(".*it loses to ", "").split(" ")) {
            int move = name.charAt(0) - 'a' + 3 * ('3' - name.charAt(1));
            assertThat(oracle.isBlunder(cells, move)).isFalse();
            cells = TicTacToeOracle.after(cells, move);
        }
        assertThat(TicTacToeOracle.winner(cells)).isEqualTo('X');
    }

    @Test
    @Tag("slow")
    void aTimeOutIsThatPositionsFaultAndTheRestIsStillAsked() throws Exception {
        String hangs =
                "import time\nquick = minimax\ndef minimax(b): return time.sleep(99) if b[0] + b[1] == list('XOXOXO') and b[2] == ['O', 'X', None] else quick(b)\n";
        Run run = grade(CS50.formatted("") + hangs, "--bot --timeout 8");
        assertThat(run.out())
                .contains("it timed out after 8 s", "tried all 4520", "0 blunders, 1 without a legal move");
        assertThat(run.code()).isOne();
    }

    @Test
    void aCommandThatCrashesOnOneBoardLosesThere() {
        String script = "/^X\\.\\.\\/\\.\\.\\.\\/\\.\\.\\.$/ { exit 3 } { gsub(\"/\", \"\"); print index($0, \".\") }";
        Run run = Run.of("grade", "--bot", "--as", "o", "--base", "1", "--", "awk", script);
        assertThat(run.out()).contains("It lost at move 2: it exited", "1 without a legal move", "tried all 2097");
        assertThat(Run.of("grade", "--bot", "--", "false").err()).contains("exited early");
    }

    @Test
    void aSampleHasOnlyPositionsInWhichTheMoveMattersAndSaysWhatChanceWouldScore() throws Exception {
        String agent =
                "def agent(obs, config):\n    assert obs.mark == 1 + obs['step'] % 2 and config.inarow == 4\n    return obs.board.index(0)\n";
        JsonNode report = grade(agent, "--bot --json --size 5x4 --k 4 --gravity --sample 90")
                .json()
                .get(0);
        JsonNode all = report.get("phases").get(3);
        assertThat(all.get("positions").asInt()).isEqualTo(90);
        assertThat(report.get("unanswered").asInt()).isZero();
        assertThat(all.at("/kept/share").asDouble())
                .isCloseTo(1 - report.get("blunders").asInt() / 90.0, within(0.001));
        assertThat(all.at("/kept/margin").asDouble()).isBetween(0.08, 0.12);
        assertThat(all.at("/kept/random").asDouble()).isBetween(0.2, 0.8);
        assertThat(Run.of("grade", "--bot", "--game", "gomoku", "--sample", "20", "--", "sed", "s/.*/p1/")
                        .out())
                .contains(
                        "in 0 of 20 positions",
                        "off the 15x15 board",
                        "only legality, and wins and losses within 8 moves");
    }

    @Test
    void unfinishedCasesAreSpreadOverTheGame() {
        Run run = Run.of("cases", "--game", "connect4", "--ongoing", "--sample", "420");
        assertThat(run.each("status")).hasSize(420).containsOnly("ongoing");
        assertThat(run.each("board")).doesNotHaveDuplicates();
        assertThat(run.json().stream()
                        .filter(each -> each.get("moves").size() >= 28)
                        .count())
                .isBetween(110L, 160L);
        assertThat(Run.of("cases", "--ongoing").json()).hasSize(4520);
        assertThat(Run.of("cases", "--ongoing", "--sample", "9999").json()).hasSize(4520);
        assertThat(Run.of("cases", "--ongoing", "--game", "gomoku", "--first", "either", "--sample", "60")
                        .each("board"))
                .allMatch(board -> board.replaceAll("[./]", "").length() < 75)
                .anyMatch(board ->
                        board.replace("O", "").length() < board.replace("X", "").length());
    }

    @Test
    void aFolderListsWhatItCannotGrade() throws Exception {
        Files.writeString(folder.resolve("a.go"), "package main");
        Files.writeString(folder.resolve("b.js"), "function validTicTacToe(b) { return new Queue().isEmpty(); }");
        assumeTrue(Run.has("node"), "needs node");
        Run run = Run.of("grade", folder.toString());
        assertThat(run.words()).contains("a.go not graded", "b.js not graded: it uses Queue");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void anUninitialisedCounterIsWrongEveryTimeAndTheWarningIsQuoted() throws Exception {
        assumeTrue(Run.has("c++"), "needs c++");
        Path file = Files.writeString(folder.resolve("a.cpp"), """
                bool validTicTacToe(vector<string>& b) { int n; for (auto& row : b) for (char c : row) n += c == 'X'; return n >= 0; }
                """);
        Run run = Run.of("grade", file.toString());
        assertThat(run.all()).contains("uninitialized", "0 wrongly accepted, 5478 wrongly rejected");
    }

    /** A function that ends without a value also depends on the build, but has another cause. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        bool won; for (auto& row : b) if (row == "XXX") won = true; return !won; @ true
        for (auto& row : b) if (row == "XXX") return false;                      @ false
        return b[0] != "XXX";                                                    @ false
        """)
    @Tag("slow")
    void aVariableThatIsNotInitialisedIsTheOneFault(String body, boolean isNamed) throws Exception {
        assumeTrue(Run.has("c++"), "needs c++");
        Path file = Files.writeString(
                folder.resolve("a.cpp"), "bool validTicTacToe(vector<string>& b) { " + body + " }\nint main() {}");
        Run run = Run.of("grade", "--json", "--timeout", "10", file.toString());
        assertThat(run.out().contains("\"faults\":[{\"kind\":\"notInitialised\""))
                .as(run.all())
                .isEqualTo(isNamed);
    }

    private Run grade(String source, String options) throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
        Path file = Files.writeString(folder.resolve("tictactoe.py"), source);
        return Run.of(("grade " + options + " " + file).split(" "));
    }
}
