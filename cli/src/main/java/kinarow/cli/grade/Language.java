package kinarow.cli.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;
import kinarow.internal.Quote;

/** The languages whose solutions can be graded as they are. Each gives the command that runs one inside a host. */
enum Language {
    JAVA(".java"),
    PYTHON(".py"),
    CPP(".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"),
    JAVASCRIPT(".js", ".mjs", ".cjs");

    private static final int COMPILE_SECONDS = 120;
    private static final int LINES_SHOWN = 12;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> endings;

    Language(String... endings) {
        this.endings = List.of(endings);
    }

    static Optional<Language> of(String file) {
        return Stream.of(values())
                .filter(language -> language.endings.stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith))
                .findFirst();
    }

    /** The folder is for whatever has to be written. */
    List<String> prepare(Path file, String source, Path folder) throws IOException {
        String copy = Files.writeString(folder.resolve("source.txt"), source).toString();
        return switch (this) {
            case JAVA -> java(file, source, folder);
            case PYTHON ->
                List.of(program("Python", "python3", "python"), "-B", host("host.py", folder), copy, file.toString());
            case JAVASCRIPT -> List.of(program("Node.js", "node"), host("host.cjs", folder), copy, file.toString());
            case CPP -> cpp(file, source, folder);
        };
    }

    private static List<String> java(Path file, String source, Path folder) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Failure("this Java has no compiler (javac); grading a .java file needs a JDK");
        }
        JavaSolution.compile(file, source, folder);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
        return List.of(
                java,
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-Xmx512m",
                "-cp",
                classPath,
                JavaHost.class.getName(),
                folder.toString());
    }

    private static List<String> cpp(Path file, String source, Path folder) throws IOException {
        String compiler = program("a C++ compiler", "c++");
        String name = file.toString().replaceAll("[\"\\\\\\p{Cntrl}]", "_");
        Files.writeString(folder.resolve("solution.inc"), "#line 1 \"" + name + "\"\n" + source + "\n");
        String owner = Pattern.compile("\\b(class|struct)\\s+Solution\\b")
                        .matcher(source)
                        .find()
                ? "Solution()."
                : "";
        String program = folder.resolve("solution").toString();
        Path messages = folder.resolve("messages.txt");
        Process compiling = new ProcessBuilder(
                        compiler,
                        "-std=c++2a",
                        "-w",
                        "-D_GLIBCXX_ASSERTIONS",
                        "-DKINAROW_OWNER=" + owner,
                        "-iquote",
                        String.valueOf(file.toAbsolutePath().getParent()),
                        "-o",
                        program,
                        host("host.cpp", folder))
                .redirectErrorStream(true)
                .redirectOutput(messages.toFile())
                .start();
        try {
            if (!compiling.waitFor(COMPILE_SECONDS, TimeUnit.SECONDS)) {
                throw new Failure("the compiler has not finished after " + COMPILE_SECONDS + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        } finally {
            compiling.descendants().forEach(ProcessHandle::destroyForcibly);
            compiling.destroyForcibly();
        }
        if (compiling.exitValue() != 0) {
            String text = new String(Files.readAllBytes(messages), UTF_8);
            throw new Failure(
                    source.contains("validTicTacToe")
                            ? text.lines()
                                    .filter(line -> !line.startsWith("In file included"))
                                    .limit(LINES_SHOWN)
                                    .map(line -> Quote.shortened(line, 300))
                                    .collect(Collectors.joining("\n", "the solution does not compile\n", ""))
                            : "expected a class Solution with a method validTicTacToe, or a function of that name");
        }
        return List.of(program);
    }

    private static String program(String what, String... names) {
        return Stream.of(names)
                .filter(name -> ChildProcess.find(name).isPresent())
                .findFirst()
                .orElseThrow(() ->
                        new Failure("grading this file needs " + what + ", but " + names[0] + " is not on the PATH"));
    }

    private static String host(String name, Path folder) throws IOException {
        try (InputStream in = Objects.requireNonNull(Language.class.getResourceAsStream(name))) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name).toString();
    }
}
