package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;
import org.jspecify.annotations.Nullable;

/** Compiles a solution as LeetCode does, as far as the compiler can: as C++23, with -O2 and AddressSanitizer. */
final class CppSolution {
    static final String COMPILER = "c++";

    private static final int COMPILE_SECONDS = 120;
    private static final int LINES_SHOWN = 12;
    private static final List<String> STANDARDS = List.of("-std=c++2b", "-std=c++2a");

    /**
     * The optimiser may remove a read past an array before AddressSanitizer sees it, but not before the bounds check
     * does.
     */
    private static final List<String> SANITIZER = List.of("-fsanitize=address,bounds", "-DKINAROW_SANITIZED");

    /**
     * Fills each variable that is not initialised with a fixed pattern, so that a read of one goes wrong every time.
     */
    private static final String PATTERN = "-ftrivial-auto-var-init=pattern";

    private static final String ZEROS = "-ftrivial-auto-var-init=zero";

    /** Found once, for all the files of a class. */
    private static @Nullable List<String> flags;

    private final Source source;
    private final ProcessPool pool;

    /** What the last command printed. */
    private List<String> messages = List.of();

    CppSolution(Source source, ProcessPool pool) {
        this.source = source;
        this.pool = pool;
    }

    Language.Prepared compile() {
        String name = source.file().toString().replaceAll("[\"\\\\\\p{Cntrl}]", "_");
        source.write("solution.inc", "#line 1 \"" + name + "\"\n" + source.text() + "\n");
        String program = source.folder().resolve("solution").toString();
        boolean compiles = build(program, flags(this));
        if (compiles) {
            return new Language.Prepared(List.of(program), warning(name));
        } else if (!source.text().contains("validTicTacToe")) {
            throw Program.noValidator("a class Solution with a method validTicTacToe, or a function of that name");
        }
        throw new Failure(messages.stream()
                .dropWhile(
                        line -> !line.contains("error") && messages.stream().anyMatch(each -> each.contains("error")))
                .filter(line -> !line.startsWith("In file included"))
                .limit(LINES_SHOWN)
                .map(line -> Quote.shortened(line, 300))
                .collect(Collectors.joining("\n", "the solution does not compile\n", "")));
    }

    /**
     * Builds it again, with zeros in all that is not initialised, and without the optimiser, which may take such a
     * variable for any value even so. A function that ends without a value would change the answers too, so in this
     * build it crashes. Nothing if the compiler cannot.
     */
    Optional<List<String>> compileWithZeros() {
        List<String> options = new ArrayList<>(flags(this));
        options.replaceAll(flag -> flag.equals(PATTERN) ? ZEROS : flag);
        options.addAll(List.of("-O0", "-fsanitize=return", "-fsanitize-undefined-trap-on-error", "-DKINAROW_ZEROS"));
        String program = source.folder().resolve("zeros").toString();
        return build(program, options) ? Optional.of(List.of(program)) : Optional.empty();
    }

    private boolean build(String program, List<String> options) {
        String owner = Pattern.compile("\\b(class|struct)\\s+Solution\\b")
                        .matcher(source.text())
                        .find()
                ? "Solution()."
                : "";
        List<String> command = new ArrayList<>(
                List.of(COMPILER, "-O2", "-Wuninitialized", "-D_GLIBCXX_ASSERTIONS", "-DKINAROW_OWNER=" + owner));
        command.addAll(options);
        String folder = String.valueOf(source.file().toAbsolutePath().getParent());
        command.addAll(List.of("-iquote", folder, "-o", program, source.host("host.cpp")));
        return succeeds(command);
    }

    private Optional<String> warning(String file) {
        return messages.stream()
                .filter(line -> line.startsWith(file) && line.contains("warning") && line.contains("uninitialized"))
                .findFirst()
                .map(line -> "the compiler says " + Quote.shortened(line, 300));
    }

    private static synchronized List<String> flags(CppSolution first) {
        if (flags == null) {
            flags = first.findFlags();
        }
        return flags;
    }

    /** A sanitizer can link and still fail to start, so the test program is run too. */
    private List<String> findFlags() {
        String test = source.write("test.cpp", "int main() {}\n");
        String program = source.folder().resolve("test").toString();
        List<String> found = new ArrayList<>();
        for (String standard : STANDARDS) {
            if (found.isEmpty() && succeeds(List.of(COMPILER, standard, "-fsyntax-only", test))) {
                found.add(standard);
            }
        }
        if (succeeds(List.of(COMPILER, PATTERN, "-fsyntax-only", test))) {
            found.add(PATTERN);
        }
        if (succeeds(List.of(COMPILER, SANITIZER.get(0), "-o", program, test))
                && succeeds(List.of("env", "ASAN_OPTIONS=detect_leaks=0", program))) {
            found.addAll(SANITIZER);
        }
        return found;
    }

    private boolean succeeds(List<String> command) {
        Path output = source.folder().resolve("messages.txt");
        ChildProcess child =
                pool.start(new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile()));
        try {
            Deadline deadline = new Deadline(COMPILE_SECONDS);
            while (child.process.isAlive()) {
                long wait = deadline.nextWait();
                if (wait == 0) {
                    throw new Failure("the compiler has not finished after " + deadline);
                }
                child.process.waitFor(wait, TimeUnit.NANOSECONDS);
            }
            messages = new String(Files.readAllBytes(output), UTF_8).lines().toList();
            return child.process.exitValue() == 0;
        } catch (IOException e) {
            throw new Failure(output + ": " + Failure.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        } finally {
            pool.stop(child);
        }
    }
}
