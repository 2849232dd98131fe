package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command costs a file. */
class WritingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"audit - --keep", "page", "check --svg"})
    void anExistingFileGoesOnlyByForceAndAReadOnlyOneNever(String command) throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "precious");
        assertThat(run(command, old).err()).contains("--force");
        assertThat(old).hasContent("precious");

        old.toFile().setReadOnly();
        assertThat(run(command, old, "--force").err()).contains("read-only");
        assertThat(old).hasContent("precious");

        old.toFile().setWritable(true);
        assertThat(run(command, old, "--force").code()).isZero();
        assertThat(old).content().doesNotContain("precious");
        assertThat(run(command, old).code()).as("replacing its own").isEqualTo(command.startsWith("audit") ? 2 : 0);
    }

    @Test
    void keepSavesNothingWhenNoBoardWasRead() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "precious");
        for (String text : List.of("hello\n", "XO\n", "")) {
            assertThat(Run.fed(text, "audit", "-", "--force", "--keep", old.toString())
                            .code())
                    .isEqualTo(2);
            assertThat(old).hasContent("precious");
        }
    }

    @Test
    void standardOutputGetsTheBoardsAndNothingElse() {
        Run run = Run.fed("X../.../...\nO../.../...\n", "audit", "-", "--keep", "/dev/stdout");
        assertThat(run.out()).isEqualTo("X../.../...\n");
        assertThat(run.err()).contains("2 boards");
    }

    @Test
    void aPipeIsWrittenToAndStays() throws Exception {
        assumeTrue(Run.shell(folder, "mkfifo pipe").code() == 0);
        Process reader =
                new ProcessBuilder("cat", "pipe").directory(folder.toFile()).start();
        assertThat(run("audit - --keep", folder.resolve("pipe")).code()).isZero();
        assertThat(reader.getInputStream()).hasContent("X../.../...\n");
        assertThat(Run.shell(folder, "test -p pipe").code()).isZero();
    }

    private static Run run(String command, Path file, String... more) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.add(file.toString());
        words.addAll(List.of(more));
        return Run.fed("X../.../...\n", words.toArray(String[]::new));
    }
}
