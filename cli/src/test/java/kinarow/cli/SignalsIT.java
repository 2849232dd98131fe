package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pauses and stops the built jar while it grades. */
class SignalsIT {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() throws Exception {
        assumeTrue(Run.has("python3"), "needs python3");
    }

    /** The pause is longer than the time limit, and the program cannot answer until it is over. */
    @Test
    void aPauseIsNotHeldAgainstTheProgram() throws Exception {
        Run run = Run.shell(folder, """
                "$JAVA" -jar "$JAR" grade --timeout 4 --size 1x1 --k 2 -- \\
                  sh -c 'touch started; until [ -e resumed ]; do sleep 0.1; done; sed "s/O/no/; s/[.X]/yes/"' &
                until [ -e started ]; do sleep 0.1; done
                kill -STOP $!; sleep 5; kill -CONT $!; sleep 0.3; touch resumed; wait $!
                """);
        assertThat(run.all()).contains("every answer is right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void aClassNeverHasMoreProcessesThanCoresAndNoneOutlivesASignal(String signal) throws Exception {
        Files.writeString(folder.resolve("tictactoe.py"), """
                import os, time
                def minimax(board):
                    print(os.getpid(), file=open("pids", "a"))
                    time.sleep(999)
                """);
        Run run = Run.shell(folder, """
                set -m; mkdir tmp
                "$JAVA" -XX:ActiveProcessorCount=3 -Djava.io.tmpdir=tmp -jar "$JAR" grade --bot tictactoe.py{,,,,} &
                until [ -e pids ]; do sleep 0.1; done
                sleep 2; kill -%s $!; wait $!; ls tmp
                """.formatted(signal));
        assertThat(run.out()).isEmpty();
        assertThat(Files.readAllLines(folder.resolve("pids")))
                .hasSizeBetween(1, 3)
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command())
                        .isEmpty());
    }
}
