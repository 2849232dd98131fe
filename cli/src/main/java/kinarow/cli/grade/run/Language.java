package kinarow.cli.grade.run;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;

/** The languages whose solutions can be graded as they are. Each gives the command that runs one inside a host. */
public enum Language {
    JAVA(".java"),
    PYTHON(".py"),
    CPP(".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"),
    JAVASCRIPT(".js", ".mjs", ".cjs");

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

    /** The command that runs a solution, and what the user should know from its build. */
    record Prepared(List<String> command, Optional<String> note) {
        Prepared(String... command) {
            this(List.of(command), Optional.empty());
        }
    }

    /** Python's command still lacks its {@link PythonHost}. */
    Prepared prepare(Source source, ProcessPool pool) {
        return switch (this) {
            case JAVA -> java(source);
            case PYTHON -> {
                source.host(PythonHost.SHARED);
                yield new Prepared(program("Python", "python3", "python"), "-B");
            }
            case JAVASCRIPT ->
                new Prepared(
                        program("Node.js", "node"),
                        source.host("host.cjs"),
                        source.copy(),
                        source.file().toString());
            case CPP -> {
                program("a C++ compiler", CppSolution.COMPILER);
                yield new CppSolution(source, pool).compile();
            }
        };
    }

    private static Prepared java(Source source) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Failure("this Java has no compiler (javac); grading a .java file needs a JDK");
        }
        JavaSolution.compile(source.file(), source.text(), source.folder());
        return new Prepared(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + source.folder(),
                JavaHost.class.getName(),
                source.folder().toString());
    }

    private static String program(String what, String... names) {
        return Stream.of(names)
                .filter(name -> ChildProcess.find(name).isPresent())
                .findFirst()
                .orElseThrow(() ->
                        new Failure("grading this file needs " + what + ", but " + names[0] + " is not on the PATH"));
    }
}
