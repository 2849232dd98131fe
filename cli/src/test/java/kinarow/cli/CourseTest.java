package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A right solution of CS50's assignment gets one planted mistake. A tilde stands for a line break. */
class CourseTest {
    private static final String RIGHT = """
            from functools import cache
            LINES = "012 345 678 036 147 258 048 246".split()
            def owner(c): return next((c[int(l[0])] for l in LINES if c[int(l[0])] and len({c[int(i)] for i in l}) == 1), None)
            def free(b): return {(y, x) for y in range(3) for x in range(3) if b[y][x] is None}
            def stone(b): return "OX"[len(free(b)) % 2]
            def over(b): return bool(owner(sum(b, []))) or not free(b)
            def placed(b, a): return [[stone(b) if (y, x) == a else b[y][x] for x in range(3)] for y in range(3)]
            @cache
            def search(c):
                if owner(c) or all(c): return -bool(owner(c)), None
                return max((-search(c[:i] + ("OX"[c.count(None) % 2],) + c[i + 1:])[0], i) for i in range(9) if not c[i])
            def best(b): return divmod(search(tuple(sum(b, [])))[1], 3)
            def initial_state(): return [[None] * 3 for _ in range(3)]
            player, actions, terminal = stone, free, over
            def result(b, a): return placed(b, a) if a in free(b) else 1 / 0
            def winner(b): return owner(sum(b, []))
            def utility(b): return {"X": 1.0, "O": -1, None: 0}[owner(sum(b, []))]
            def minimax(b): return None if over(b) else best(b)
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
    }

    /** There are 4,520 unfinished boards, and of the 958 finished ones 16 are drawn. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        pass                                             @ []           @ cannot be beaten
        def player(b): return "X"                        @ ["player"]   @ 2097 boards
        def actions(b): return sorted(free(b))           @ ["actions"]  @ 4520 boards
        def result(b, a): return placed(b, a) if b[a[0]][a[1]] is None else 1 / 0 @ ["result"] @ for (-1, 0), which is off the board
        def result(b, a):~ b[:] = placed(b, a) if a in free(b) else 1 / 0~ return b @ ["result"] @ changed the board
        def terminal(b): return bool(winner(b))          @ ["terminal"] @ 16 boards
        def utility(b): raise NotImplementedError        @ ["utility"]  @ utility() is not written yet
        def minimax(b): return best(b) if not over(b) else (0, 0) @ ["minimax"] @ 958 boards
        def minimax(b): return None if over(b) else list(best(b)) @ ["minimax"] @ minimax() is wrong; cannot be beaten
        def minimax(b): return None if over(b) else min(free(b))  @ []          @ can be beaten
        def minimax(b): raise NotImplementedError        @ ["minimax"]  @ minimax() is not written yet; no play was judged
        del minimax, player                              @ ["player","minimax"] @ player() is missing
        def initial_state(): return [[None] * 3] * 3     @ []           @ cannot be beaten
        import copy~def initial_state(): return [[None] * 3] * 3~def result(b, a):~ c = copy.deepcopy(b)~ c[a[0]][a[1]] = stone(b) if a in free(b) else 1 / 0~ return c @ ["result"] @ are all the same list
        def initial_state(): return [[0] * 3] * 3        @ ["initial_state"] @ no play was judged
        """)
    void theBrokenFunctionIsNamed(String change, String broken, String words) throws Exception {
        Run run = Run.of("grade", "--bot", "--json", write("a", change).toString());
        assertThat(run.out()).contains("\"broken\":" + broken, words);
        assertThat(run.code()).isEqualTo(words.equals("cannot be beaten") ? 0 : 1);
    }

    @Test
    void theReportLeadsWithTheFirstInTheSpecification() throws Exception {
        Path file = write("a", "def terminal(b): return None~def player(b): return 'X'");
        assertThat(Run.of("grade", "--bot", file.toString()).out())
                .startsWith("player() is wrong, and later faults may follow from it.")
                .containsSubsequence(
                        "where it returned 'X', but should return 'O'",
                        "terminal() is wrong on 5478 boards, such as .../.../...",
                        "The bot cannot be beaten");
    }

    @Test
    void aGradebookHasAColumnForEachFunctionAndNoFormula() throws Exception {
        write("a,b", "del utility");
        assertThat(Run.of("grade", "--bot", "--csv", folder.toString(), "=1+1.py")
                        .out()
                        .lines())
                .satisfiesExactly(
                        header -> assertThat(header)
                                .startsWith(
                                        "file,grade,initial_state,player,actions,result,winner,terminal,utility,minimax,"),
                        row -> assertThat(row)
                                .contains("a,b.py\",wrong,right,right,right,right,right,right,missing,right,4520,"),
                        row -> assertThat(row)
                                .startsWith("'=1+1.py,not graded,,")
                                .contains(",'=1+1.py: no such file"));
    }

    private Path write(String name, String change) throws Exception {
        return Files.writeString(folder.resolve(name + ".py"), RIGHT + change.replace('~', '\n'));
    }
}
