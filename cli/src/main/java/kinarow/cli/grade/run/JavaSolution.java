package kinarow.cli.grade.run;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;

/** Compiles a solution as LeetCode would: with the usual imports supplied, whatever its file is called. */
final class JavaSolution extends SimpleJavaFileObject {
    private static final int ERRORS_SHOWN = 5;

    /** They share the first line with the user's text, so that line numbers stay the user's own. */
    private static final String IMPORTS =
            "import javafx.util.*; import java.util.*; import java.util.function.*; import java.util.stream.*;"
                    + " import java.util.regex.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
                    + " import java.io.*; import java.math.*;";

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
        List<JavaSolution> files = List.of(own, new JavaSolution(classes.resolve("Pair.java"), PAIR));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (!compiler.getTask(Writer.nullWriter(), null, diagnostics, options, null, files)
                .call()) {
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
