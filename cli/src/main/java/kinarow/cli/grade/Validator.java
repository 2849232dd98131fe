package kinarow.cli.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.internal.Quote;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Someone's validator, made ready to run. Closing it, or stopping kinarow, removes its processes and files. */
public final class Validator implements AutoCloseable {
    private static final int LONGEST_SOURCE = 1 << 20;

    private final Thread cleaner = new Thread(this::cleanUp);
    private List<String> command = List.of();
    private volatile @Nullable Path folder;
    private volatile @Nullable Child child;

    private Validator() {
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    public static Validator ofCommand(List<String> command) {
        if (Child.find(command.get(0)).isEmpty()) {
            throw new Failure("cannot run " + Quote.of(command.get(0)) + ": no such program, or it is not executable");
        }
        Validator validator = new Validator();
        validator.command = command;
        return validator;
    }

    public static Validator ofFile(List<String> words) {
        String name = words.get(0).toLowerCase(Locale.ROOT);
        if (words.size() > 1 || !(name.endsWith(".java") || name.endsWith(".py"))) {
            throw new Failure(
                    "grade takes one .java or .py file, or a program after --, as in: grade -- node check.js");
        }
        Path file = Path.of(words.get(0));
        Validator validator = new Validator();
        try {
            String source = read(file);
            Path folder = Files.createTempDirectory("kinarow-grade-");
            validator.folder = folder;
            validator.command = name.endsWith(".py") ? python(file, source, folder) : java(file, source, folder);
            return validator;
        } catch (IOException e) {
            validator.close();
            throw new Failure(file + ": " + Input.reason(e));
        } catch (Failure e) {
            validator.close();
            throw e;
        }
    }

    /** Which of the boards it accepts. */
    public BitSet ask(List<Board> boards, double seconds) {
        Child started = new Child(command);
        child = started;
        return new Interview(started, boards, folder != null).conduct(seconds);
    }

    private static String read(Path file) throws IOException {
        try (Input input = Input.of(file)) {
            byte[] bytes = input.text().readNBytes(LONGEST_SOURCE + 1);
            if (bytes.length > LONGEST_SOURCE) {
                throw new IOException("it is past the limit of 1 MiB for a solution");
            }
            // Code copied from a web page is often indented with no-break spaces.
            return new String(bytes, UTF_8).replace('\u00a0', ' ');
        }
    }

    private static List<String> java(Path file, String source, Path folder) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Failure("this Java has no compiler (javac); grading a .java file needs a JDK");
        }
        JavaSolution.compile(file, source, folder);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
        return List.of(java, "-XX:-UsePerfData", "-Xmx512m", "-cp", classPath, JavaHost.class.getName());
    }

    private static List<String> python(Path file, String source, Path folder) throws IOException {
        String python = Stream.of("python3", "python")
                .filter(name -> Child.find(name).isPresent())
                .findFirst()
                .orElseThrow(() -> new Failure("grading a .py file needs Python, but python3 is not on the PATH"));
        Path host = folder.resolve("host.py");
        try (InputStream in = Objects.requireNonNull(Validator.class.getResourceAsStream("host.py"))) {
            Files.copy(in, host);
        }
        Path copy = Files.writeString(folder.resolve("source.txt"), source);
        return List.of(python, "-B", host.toString(), copy.toString(), file.toString());
    }

    private synchronized void cleanUp() {
        Child running = child;
        Path made = folder;
        if (running != null) {
            running.kill();
        }
        if (made != null) {
            FileUtils.deleteQuietly(made.toFile());
        }
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(cleaner);
        } catch (IllegalStateException e) {
            // Java is already stopping, and the hook is running.
        }
    }
}
