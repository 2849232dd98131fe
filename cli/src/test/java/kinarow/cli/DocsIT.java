package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the examples in the README and the manual. A code block under a file's name is saved as that file. A command
 * ends with 0, unless its fence says {@code console exit=1}.
 */
class DocsIT {
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^(?:`([\\w.]+)`:\n\n)?```(\\w+(?: exit=\\d)?)\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#]+)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Run.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(Run.ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesAndLinksHold(Path page, @TempDir Path folder) throws Exception {
        String text = Files.readString(page);
        LINK.matcher(text)
                .results()
                .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
        Files.writeString(folder.resolve("kinarow"), "#!/bin/sh\nexec \"$JAVA\" $FLAGS -jar \"$JAR\" \"$@\"\n")
                .toFile()
                .setExecutable(true);
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            List<String> lines = block.group(3).lines().toList();
            if (block.group(1) != null) {
                Files.writeString(folder.resolve(block.group(1)), block.group(3));
            } else if (block.group(2).equals("sh")) {
                assertThat(Run.shell(folder, lines.get(0)).code())
                        .as(lines.get(0))
                        .isZero();
            } else if (block.group(2).startsWith("console")) {
                String command = lines.get(0)
                        .substring(2)
                        .replace("java -cp core/target/classes", "\"$JAVA\" -cp \"$JAR\"")
                        .replace("python3 docs/", "python3 '" + Run.ROOT + "'/docs/");
                for (String program : List.of("python3", "node", "javac")) {
                    assumeTrue(!command.contains(program + " ") || Run.has(program), "needs " + program);
                }
                String expected = lines.stream()
                        .skip(1)
                        .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                        .collect(Collectors.joining());
                Run run = Run.shell(folder, command);
                assertThat(run.out()).as(command).matches(expected);
                assertThat(run.code() == 0 ? "console" : "console exit=" + run.code())
                        .as(command)
                        .isEqualTo(block.group(2));
            }
        }
    }
}
