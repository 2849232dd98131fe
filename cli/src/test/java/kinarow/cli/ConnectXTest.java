package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An agent is called as Kaggle calls it. In these sources a tilde stands for a line break. */
class ConnectXTest {
    private static final String SMALL = "--size 3x3 --k 3 --gravity";

    @TempDir
    Path folder;

    /** Each agent raises an error if what it expects of Kaggle does not hold. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "calls = []~def a(obs):~ calls.append(1); assert calls == [1]~ return obs.board.index(0)",
                "import helper~def a(obs):~ helper.calls.append(1); assert helper.calls == [1]~ return obs.board.index(0)",
                "import copy~def a(obs, c): return copy.deepcopy(obs).board.index(0) % copy.deepcopy(c).columns",
                "def a(obs, c):~ assert 'def a' in open(c['__raw_path__']).read()~ return obs['board'].index(0)",
                "import sys~own = sys.path[-1]~def a(obs):~ assert own not in sys.path~ return obs.board.index(0)",
                "def a(obs): return obs.board.index(0)~if __name__ == '__main__': input()"
            })
    void whatKaggleDoes(String source) throws Exception {
        assertThat(grade(source, SMALL + " --json").all()).contains("\"unanswered\":0");
    }

    /** Whoever starts has piece 1, and is never behind. */
    @ParameterizedTest
    @ValueSource(strings = {"x", "o"})
    void pieceOneIsThatOfWhoeverStarts(String first) throws Exception {
        String source = "def a(obs):~ assert obs.mark == 1 + obs.board.count(1) - obs.board.count(2)~"
                + " assert obs.step != 1 or obs.board.index(1) >= 6~ return obs.board.index(0)";
        assertThat(grade(source, SMALL + " --json --first " + first).all()).contains("\"unanswered\":0");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        def minimax(board, depth, alpha): pass                 @ 2 @ last callable for its agent, and here that is minimax, which cannot be called
        def a(obs): return 0~class Node: pass                  @ 2 @ here that is Node, which is a class
        def a(obs): return 0~def drop(grid, c): return grid[c] @ 2 @ here that is drop, which makes the first move for neither side
        def a(obs): return 0~while True:~ try: int(input())~ except: pass @ 2 @ starts its own game
        import no_such~def a(obs): return 0                    @ 2 @ it imports no_such, which is neither installed nor in the file's folder
        def a(obs): import helper                              @ 1 @ it imported helper during a move
        """)
    void whatIsNoAgent(String source, int code, String words) throws Exception {
        Run run = grade(source, SMALL);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @Test
    @Tag("slow")
    void aMoveThatTakesLongerThanKaggleAllowsIsNoted() throws Exception {
        String source = "import time~def a(obs):~ time.sleep(2.1 if obs.step == 0 else 0)~ return obs.board.index(0)";
        assertThat(grade(source, SMALL).err()).contains("longer than the 2 s that Kaggle allows");
    }

    private Run grade(String source, String options) throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
        Files.writeString(folder.resolve("helper.py"), "calls = []");
        Path file = Files.writeString(folder.resolve("agent.py"), source.replace('~', '\n'));
        return Run.of(("grade --bot " + options + " " + file).split(" "));
    }
}
