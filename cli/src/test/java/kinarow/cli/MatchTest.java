package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import kinarow.cli.grade.match.Evidence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Whole games: matches, and those that {@code grade --bot} plays. */
class MatchTest {
    /** It fails unless it has seen every second position of its game, from the start. */
    private static final String NEEDS_HISTORY = """
            seen = []
            def agent(obs):
                assert len(seen) == obs.step // 2
                seen.append(obs.mark)
                assert len(set(seen)) == 1
                return obs.board.index(0)
            """;

    /** It checks what it is told, keeps a log, and wins at once with its own stones if it can. */
    private static final String GOMOCUP = """
            import sys
            stones, log = {}, open(__file__ + ".log", "a", buffering=1)
            def wins(x, y):
                return any(all(stones.get((x + (n - at) * dx, y + (n - at) * dy)) == "1" or n == at for n in range(5))
                           for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)) for at in range(5))
            def move():
                free = [(x, y) for y in range(height) for x in range(width) if (x, y) not in stones]
                cell = next((cell for cell in free if wins(*cell)), free[0])
                print("MESSAGE 1,1", "SUGGEST %d,%d" % cell, sep="\\r", flush=True)
            for line in sys.stdin.buffer:
                word, _, rest = line.decode().removesuffix("\\n").partition(" ")
                if not word[0].isdigit(): print(word, rest if word in ("START", "INFO") else "", file=log)
                if word in ("START", "RECTSTART"):
                    width, height = (list(map(int, rest.split(","))) * 2)[:2]
                    print("hello", "OK", sep="\\r\\n", flush=True)
                elif word in ("TURN", "PLAY"):
                    stones[eval(rest)] = "2" if word == "TURN" else "1"
                    move() if word == "TURN" else print(rest, flush=True)
                elif word in ("BEGIN", "DONE"): move()
                elif word == "END": break
                elif word[0].isdigit(): stones[eval(word[:-2])] = word[-1]
            """;

    @TempDir
    Path folder;

    /** Whatever the openings favour, and however often games are drawn. */
    @ParameterizedTest
    @CsvSource({"50,0.0,0.0", "50,0.4,0.0", "50,0.1,0.9", "10,0.1,0.3", "200,0.8,0.5"})
    void equalPlayersGetAFalseVerdictAtMostOnceInTwenty(int pairs, double draws, double bias) {
        Random random = new Random(pairs);
        int matches = 8000;
        int verdicts = 0;
        for (int match = 0; match < matches; match++) {
            List<Integer> leads = new ArrayList<>();
            for (int pair = 0; pair < pairs; pair++) {
                double winsOfX = 0.5 + bias * (random.nextDouble() - 0.5);
                leads.add(resultOfX(random, draws, winsOfX) - resultOfX(random, draws, winsOfX));
            }
            verdicts += Math.abs(new Evidence(leads).verdict());
        }
        assertThat(verdicts).isBetween(1, matches / 20);
    }

    private static int resultOfX(Random random, double draws, double wins) {
        return random.nextDouble() < draws ? 0 : random.nextDouble() < wins ? 1 : -1;
    }

    /** Five heads or five tails come once in 16, and six once in 32. */
    @Test
    void sixPairsAreTheFewestThatShowADifference() {
        assertThat(new Evidence(Collections.nCopies(5, 2)).verdict()).isZero();
        assertThat(new Evidence(Collections.nCopies(6, 2)).verdict()).isOne();
        assertThat(new Evidence(Collections.nCopies(6, -1)).verdict()).isEqualTo(-1);
    }

    @Test
    void eachPairHasItsOwnDrawnOpeningAndTheOracleAgreesWithEachWinner() {
        Run run = Run.of("match", "--games", "20", "--json", "random", "perfect");
        TicTacToeOracle oracle = new TicTacToeOracle();
        List<String> openings = new ArrayList<>();
        for (JsonNode game : run.json()) {
            String cells = TicTacToeOracle.EMPTY;
            for (JsonNode name : game.get("moves")) {
                cells = TicTacToeOracle.after(
                        cells,
                        name.asString().charAt(0)
                                - 'a'
                                + 3 * ('3' - name.asString().charAt(1)));
                if (cells.replace(".", "").length() == game.get("opening").asInt()) {
                    assertThat(oracle.values.get(cells)).isZero();
                    openings.add(cells);
                }
            }
            String winner = String.valueOf(TicTacToeOracle.winner(cells)).replace(".", "draw");
            assertThat(game.get("winner").asString()).isEqualTo(winner);
            assertThat(game.path(winner.toLowerCase()).asString("perfect")).isEqualTo("perfect");
        }
        assertThat(openings).hasSize(20).allMatch(opening -> Collections.frequency(openings, opening) == 2);
        assertThat(run.each("x")).startsWith("random", "perfect", "random");
        assertThat(run.out())
                .isEqualTo(Run.of("match", "--games", "20", "--json", "random", "perfect")
                        .out());
        assertThat(Run.fed(
                                run.out(),
                                "audit --moves --game tictactoe --label winner --means X=x --means O=o --means draw=draw -"
                                        .split(" "))
                        .all())
                .contains("20 games: 20 legal", "0 mislabelled");
    }

    @Test
    void aReportHasTheVerdictTheForfeitsAndTheShortestLoss() {
        Run run = Run.of("match", "--game", "connect4", "--games", "20", "--base", "0", "sed -u s/.*/3/", "medium");
        assertThat(run.words())
                .startsWith("medium is stronger.")
                .contains(
                        "all 0 0 20",
                        "forfeits by sed -u s/.*/3/",
                        "column 3 is full",
                        "A's blunders a game",
                        "A's shortest lost game");
        assertThat(run.code()).isZero();
    }

    @Test
    void aCommandThatDoesNotFlushIsRunAnewForEachMove() {
        String firstFree = "sort | awk '{ gsub(\"/\", \"\"); print index($0, \".\") }'";
        Run run = Run.of("match", "--games", "4", "--base", "1", "--json", firstFree, firstFree);
        assertThat(run.each("forfeit")).containsExactly("?", "?", "?", "?");
    }

    @Test
    void anAgentThatNeedsHistoryStartsFromTheEmptyBoardAndGetsNoSample() throws Exception {
        String agent = write("agent.py", NEEDS_HISTORY);
        assertThat(Run.of("match", "--game", "connect4", "--games", "12", agent, agent)
                        .out())
                .startsWith("No difference was shown.")
                .contains("from the empty board", "only the 2 games")
                .doesNotContain("forfeits");
        Run run = Run.of("grade", "--bot", "--json", "--game", "connect4", agent);
        assertThat(run.out()).contains("\"positions\":0", "\"needsHistory\":true", "\"losses\":[{\"as\":\"X\"");
        assertThat(run.out()).doesNotContain("\"as\":\"O\"");
    }

    @Test
    void aGomocupBotKnowsItsOwnStonesAndIsToldOnlyWhatItNeeds() throws Exception {
        String bot = write("pbrain-test.py", GOMOCUP);
        JsonNode report = Run.of("grade", "--bot", "--json", "--size", "11x9", "--sample", "60", bot)
                .json()
                .get(0);
        assertThat(report.get("unanswered").asInt()).isZero();
        assertThat(report.at("/distances/0/distance").asString()).isEqualTo("win in 1");
        assertThat(report.at("/distances/0/kept/share").asDouble()).isOne();
        Path log = Path.of(bot + ".log");
        assertThat(log).content().contains("BEGIN", "TURN", "BOARD", "END").doesNotContain("INFO");
        Files.delete(log);
        Run run = Run.of(
                "match", "--exact", "--timeout", "30", "--games", "2", "--json", "pbrain:python3 " + bot, "easy");
        assertThat(run.each("forfeit")).containsExactly("?", "?");
        assertThat(log).content().contains("START 20", "INFO rule 1", "INFO timeout_turn 30000");
    }

    @Test
    void aBotThatIsNotBeatenIsNotCalledUnbeatable() throws Exception {
        Path moves = Files.write(folder.resolve("moves"), RunnerTest.soundMoves());
        String bot = "awk 'NR == FNR { move[$1] = $2; next } { gsub(\"/\", \"\"); print move[$0] }' " + moves + " -";
        Run run = Run.of("grade", "--bot", "--sample", "30", "--base", "0", bot);
        assertThat(run.out())
                .startsWith("The bot was not beaten as X or as O, in 10 games a side, which is no proof.")
                .contains("played 20 games", " 0 blunders");
        assertThat(run.code()).isZero();
    }

    private String write(String name, String source) throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
        return Files.writeString(folder.resolve(name), source).toString();
    }
}
