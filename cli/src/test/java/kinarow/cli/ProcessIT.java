package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built jar, as a process. */
class ProcessIT {
    @TempDir
    Path folder;

    @Test
    void theJarRunsWhereverItIsCopied() throws Exception {
        Run run = Run.shell(
                folder, "cp \"$JAR\" k.jar; JAR=k.jar; kinarow --version; kinarow page; kinarow check XXX/OO./O..");
        assertThat(run.out()).containsPattern("kinarow \\d").contains("kinarow.html", "moved-after-win");
        assertThat(folder.resolve("kinarow.html")).content().contains("data-verdict");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void aClosedPipeIsSilentAndAFailedWriteIsNot() throws Exception {
        assertThat(Run.shell(folder, "kinarow cases | head -n 1").err()).isEmpty();
        assumeTrue(Files.exists(Path.of("/dev/full")));
        Run run = Run.shell(folder, "kinarow check X../.../... >/dev/full");
        assertThat(run.err()).contains("cannot write");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void colourOnlyOnATerminalThatWantsIt() throws Exception {
        String check = " FLAGS=-Dkinarow.tty=1 TERM=xterm kinarow check XXX/OO./O..";
        assertThat(Run.shell(folder, check).out()).contains("\u001b[1;31m[X]");
        assertThat(Run.shell(folder, "NO_COLOR=1" + check).out())
                .contains("[X]")
                .doesNotContain("\u001b");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void eachLineOfJsonIsAnsweredBeforeTheNextIsSent() throws Exception {
        Process process = new ProcessBuilder(Run.JAVA, "-jar", Run.JAR.toString(), "audit", "--json", "-").start();
        try (BufferedReader out = process.inputReader();
                Writer in = process.outputWriter()) {
            String[] talk = {
                "{\"id\":1}",
                "malformed",
                "[1,0,0,0,0,0,0,0,0]",
                "reachable",
                "{oops",
                "malformed",
                "\"O../.../...\"",
                "unreachable"
            };
            for (int i = 0; i < talk.length; i += 2) {
                in.append(talk[i]).append('\n').flush();
                assertThat(out.readLine()).contains("\"verdict\":\"" + talk[i + 1] + "\"");
            }
        }
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', commentCharacter = '@', quoteCharacter = '`', textBlock = """
            big X                                               # after 100 rows or 1 MiB
            echo X../.../...; big X                             # -:2: this record is past the limit
            echo board,n; echo X../.../...,1; big ,             # past the limit
            echo board,n; echo X../.../...,1; printf '"'; big X # past the limit
            printf '{"board":"'; big X                          # past the limit
            printf '['; yes 0, | tr -d '\\n' | head -c 200000000 # past the limit
            big [ | head -c 200000                              # nested past the limit
            """)
    @Tag("slow")
    void hugeRecordsAreRefusedInASmallHeap(String input, String words) throws Exception {
        Run run = Run.shell(
                folder,
                "big() { head -c 200000000 /dev/zero | tr '\\0' \"$1\"; }; { " + input
                        + "; } | FLAGS=-Xmx64m kinarow audit -");
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(2);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '#', commentCharacter = '@', quoteCharacter = '`', textBlock = """
            ``   # X../.../...             # ``
            ``   # x,b,b,b,b,b,b,b,b,win   # ``
            [    # {"board":"X........"},  # ]
            """)
    void memoryDoesNotGrowWithTheFile(String start, String line, String end) throws Exception {
        int records = Boolean.getBoolean("kinarow.slow") ? 3_000_000 : 400_000;
        String input = "{ echo '" + start + "'; yes '" + line + "' | head -n " + records + "; echo '" + end + "'; }";
        assertThat(Run.shell(folder, input + " | FLAGS=\"$FLAGS -Xmx32m\" kinarow audit -")
                        .lastLine())
                .startsWith(records + " boards: " + records + " reachable");
    }

    @Test
    @Tag("slow")
    void theLargestBoardWithLongTextFitsASmallHeap() throws Exception {
        String board = (".".repeat(100) + "/").repeat(100);
        String text = "word ".repeat(200_000);
        Files.writeString(folder.resolve("a"), "board,text\n" + (board + "," + text + "\n").repeat(12));
        Files.writeString(
                folder.resolve("b"), ("{\"text\":\"" + text + "\",\"board\":\"" + board + "\"}\n").repeat(12));
        assertThat(Run.shell(folder, "FLAGS=-Xmx64m kinarow audit --k 5 a b").all())
                .contains("24 boards: 24 reachable");
    }

    @Test
    @Tag("slow")
    void outputIsTheSameOnAnyNumberOfCores() throws Exception {
        Run run = Run.shell(folder, """
                kinarow cases --game connect4 --sample 20000 | cut -d '"' -f 4 > boards
                for n in 1 7; do
                  export FLAGS=-XX:ActiveProcessorCount=$n
                  { kinarow audit boards; kinarow audit --json boards; kinarow count --game connect4 --sample 20000; } > out$n
                done
                cmp out1 out7 && grep -c '"line":' out1
                """);
        assertThat(run.out()).isEqualTo("20000\n");
    }

    @Test
    @Tag("slow")
    void gradeLeavesNothingBehindAndNamesWhatIsMissing() throws Exception {
        Files.writeString(
                folder.resolve("S.java"),
                "class Solution { boolean validTicTacToe(String[] b) { while (true) System.out.println(1); } }");
        Files.writeString(folder.resolve("s.py"), "");
        Run run = Run.shell(folder, """
                mkdir tmp; export FLAGS=-Djava.io.tmpdir=tmp
                kinarow grade --timeout 1 S.java
                for file in s.py s.js s.cpp; do touch $file; PATH=/nowhere kinarow grade $file; done
                FLAGS="--limit-modules java.base" kinarow grade S.java
                ls tmp
                """);
        assertThat(run.err())
                .contains("timed out", "needs Python", "needs Node.js", "needs a C++ compiler", "no compiler");
        assertThat(run.out()).isEmpty();
    }
}
