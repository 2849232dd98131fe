package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Commands that fail in some way, with and without flushing. Only the position that failed may be blamed. */
class RunnerTest {
    private static final String BOARD = "XO./X../...";

    /** It plays the oracle's sound moves, but on one board does something else first. */
    private static final String BOT = """
            import os, sys, time
            moves = dict(line.split() for line in open(sys.argv[1]))
            def first_time():
                is_first = not os.path.exists(sys.argv[1] + ".seen")
                open(sys.argv[1] + ".seen", "w").close()
                return is_first
            answers = []
            say = (lambda line: print(line, flush=True)) if sys.argv[2] == "true" else answers.append
            for board in sys.stdin:
                if board.strip() == "%s":
                    %s
                say(moves[board.strip().replace("/", "")])
            print(*answers, sep="\\n")
            """;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}, flushing {1}")
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        sys.exit("no luck")              @ true  @ error       @ it exited early with code 1: no luck
        os._exit(3)                      @ false @ error       @ it exited early with code 3
        if first_time(): os._exit(3)     @ true  @ error       @ it exited early with code 3
        say("Let me think."); continue   @ true  @ illegalMove @ the unreadable answer 'Let me think.'
        say("Let me think.")             @ true  @ illegalMove @ the unreadable answer 'Let me think.'
        say("Let me think.")             @ false @ illegalMove @ the unreadable answer 'Let me think.'
        say("x" * 99999)                 @ true  @ illegalMove @ floods
        """)
    void aFailureIsThatPositionsFault(String deed, boolean flushes, String kind, String conduct) throws Exception {
        JsonNode report = grade(deed, flushes, 60).json().get(0);
        assertThat(report.get("positions").asInt()).isEqualTo(4520);
        assertThat(report.get("blunders").asInt()).isZero();
        assertThat(report.get("unanswered").asInt()).isOne();
        assertThat(report.at("/faults/0/board").asString()).isEqualTo(BOARD);
        assertThat(report.at("/faults/0/kind").asString()).isEqualTo(kind);
        assertThat(report.at("/faults/0/conduct").asString()).contains(conduct);
    }

    /** A position that gets no line would put all later answers out of step. */
    @ParameterizedTest
    @CsvSource({"time.sleep(999)", "if first_time(): time.sleep(999)", "continue"})
    @Tag("slow")
    void soIsATimeOut(String deed) throws Exception {
        JsonNode report = grade(deed, true, 8).json().get(0);
        assertThat(report.get("blunders").asInt()).isZero();
        assertThat(report.get("unanswered").asInt()).isOne();
        assertThat(report.at("/faults/0/board").asString()).isEqualTo(BOARD);
        assertThat(report.at("/faults/0/conduct").asString()).contains("timed out after 8 s");
    }

    @Test
    void aCrashThatDoesNotRepeatIsReportedThoughItsAnswersWereInABuffer() throws Exception {
        Run run = grade("if first_time(): os._exit(3)", false, 60);
        assertThat(run.out()).contains("\"unanswered\":1,\"blunders\":0", "exited early with code 3");
        assertThat(run.code()).isOne();
    }

    /** Each answer is in time, though all of them together are not. */
    @Test
    @Tag("slow")
    void aSlowCommandThatDoesNotFlushHasNoFault() throws Exception {
        Run run = grade("pass\n    if sys.argv[2] == 'false': time.sleep(0.003)", false, 5);
        assertThat(run.all()).contains("\"faults\":[]", "It should flush each answer");
        assertThat(run.code()).isZero();
    }

    @Test
    void aLineTooManyIsNeverTakenForAnAnswer() throws Exception {
        Run run = grade("say('b2')", true, 60);
        assertThat(run.err()).contains("more lines than");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void whatAProgramLeavesRunningDoesNotHideItsExit() {
        assertThat(Run.of("grade", "--", "sh", "-c", "sleep 999 & exit 7").err())
                .contains("exited early with code 7");
    }

    /** A line for each position: its cells, and the number of a move that keeps the outcome. */
    static List<String> soundMoves() {
        TicTacToeOracle oracle = new TicTacToeOracle();
        List<String> moves = new ArrayList<>();
        for (String cells : oracle.values.keySet()) {
            TicTacToeOracle.moves(cells).stream()
                    .filter(move -> !oracle.isBlunder(cells, move))
                    .findFirst()
                    .ifPresent(move -> moves.add(cells + " " + move));
        }
        return moves;
    }

    private Run grade(String deed, boolean flushes, int seconds) throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
        Path table = Files.write(folder.resolve("moves"), soundMoves());
        Path bot = Files.writeString(folder.resolve("bot.py"), BOT.formatted(BOARD, deed));
        return Run.of(("grade --bot --json --base 0 --timeout " + seconds + " -- python3 " + bot + " " + table + " "
                        + flushes)
                .split(" "));
    }
}
