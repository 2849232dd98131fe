package kinarow.cli.grade;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import kinarow.cli.io.Failure;
import kinarow.internal.Quote;

/** Compiles a solution as LeetCode would: with the usual imports supplied, whatever its file is called. */
final class JavaSolution extends SimpleJavaFileObject {
    private static final int ERRORS_SHOWN = 5;

    /** They share the first line with the user's text, so that line numbers stay the user's own. */
    private static final String IMPORTS = Stream.of(
                    "util",
                    "util.function",
                    "util.stream",
                    "util.regex",
                    "util.concurrent",
                    "util.concurrent.atomic",
                    "io",
                    "math")
            .map(name -> "import java." + name + ".*;")
            .collect(Collectors.joining("", "import javafx.util.*;", ""));

    /** LeetCode supplies this class of JavaFX. */
    private static final String PAIR = """
        package javafx.util;
        public class Pair<K, V> {
            private final java.util.Map.Entry<K, V> both;
            public Pair(K key, V value) { both = new java.util.AbstractMap.SimpleEntry<>(key, value); }
            public K getKey() { return both.getKey(); }
            public V getValue() { return both.getValue(); }
            public boolean equals(Object other) { return other instanceof Pair<?, ?> pair && both.equals(pair.both); }
            public int hashCode() { return both.hashCode(); }
            public String toString() { return both.toString(); }
        }
        """;

    private final String source;

    private JavaSolution(Path file, String source) {
        super(file.toUri(), Kind.SOURCE);
        this.source = source;
    }

    static void compile(Path file, String source, Path classes) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-g", "-d", classes.toString(), "-cp", classes.toString());
        JavaSolution own =
                new JavaSolution(file, IMPORTS + source.replaceFirst("(?m)^[ \\t]*package[ \\t]+[\\w.]+[ \\t]*;", ""));
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(
                        Writer.nullWriter(),
                        null,
                        diagnostics,
                        options,
                        null,
                        List.of(own, new JavaSolution(classes.resolve("Pair.java"), PAIR)))
                .call();
        if (!compiled) {
            List<String> lines = source.lines().toList();
            throw new Failure("the solution does not compile\n"
                    + diagnostics.getDiagnostics().stream()
                            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                            .limit(ERRORS_SHOWN)
                            .map(diagnostic -> describe(file, lines, diagnostic))
                            .collect(Collectors.joining("\n")));
        }
    }

    private static String describe(Path file, List<String> lines, Diagnostic<?> error) {
        int line = (int) error.getLineNumber();
        String code = line < 1 || line > lines.size()
                ? ""
                : "\n    " + Quote.shortened(lines.get(line - 1).strip(), 160);
        return file + ":" + line + ": error: " + error.getMessage(Locale.ROOT) + code;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
