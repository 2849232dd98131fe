package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The child process that runs a compiled solution. The solution's own printing goes nowhere. */
public final class JavaHost {
    private JavaHost() {}

    /** The argument is the folder of its classes. */
    public static void main(String[] args) throws IOException {
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = new PrintStream(System.out, true, UTF_8);
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            List<Method> methods = methods(Path.of(args[0]));
            if (methods.isEmpty()) {
                throw new NoSuchMethodException();
            }
            Method method = methods.get(0);
            method.setAccessible(true);
            if (methods.size() > 1) {
                answers.println("#" + methods.size() + " classes have validTicTacToe; this grades only "
                        + method.getDeclaringClass().getName().replace('$', '.'));
            }
            for (String board = boards.readLine(); board != null; board = boards.readLine()) {
                answers.println(answer(method, board.replace('.', ' ').split("/", -1)));
            }
        } catch (ExceptionInInitializerError e) {
            answers.println("!!the solution failed while loading: " + describe(e));
        } catch (ReflectiveOperationException e) {
            answers.println("!?a class with a method boolean validTicTacToe(String[] board),"
                    + " and a constructor that takes nothing");
        }
        // The solution may have left threads running.
        Runtime.getRuntime().halt(0);
    }

    /** A class named Solution comes first, and the rest by name. */
    private static List<Method> methods(Path folder) throws IOException, ClassNotFoundException {
        List<Method> methods = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                String name = String.valueOf(file.getFileName()).replaceFirst("\\.class$", "");
                methods.addAll(List.of(Class.forName(name, false, JavaHost.class.getClassLoader())
                        .getDeclaredMethods()));
            }
        }
        methods.removeIf(method -> !method.getName().equals("validTicTacToe")
                || !List.of(method.getParameterTypes()).equals(List.of(String[].class))
                || Modifier.isAbstract(method.getModifiers())
                || method.isBridge());
        methods.sort(Comparator.comparing((Method method) ->
                        !method.getDeclaringClass().getSimpleName().equals("Solution"))
                .thenComparing(method -> method.getDeclaringClass().getName()));
        return methods;
    }

    private static String answer(Method method, String[] rows) throws ReflectiveOperationException {
        try {
            Object answer = method.invoke(
                    Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass()),
                    (Object) rows);
            return answer instanceof Boolean
                    ? answer.toString()
                    : "!returned " + oneLine(String.valueOf(answer)) + ", but expected true or false";
        } catch (InvocationTargetException e) {
            return "!threw " + describe(e);
        }
    }

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static String describe(Throwable wrapper) {
        Throwable thrown = Objects.requireNonNullElse(wrapper.getCause(), wrapper);
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null) {
                return oneLine(thrown.toString()) + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return oneLine(thrown.toString());
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), 300)).replaceAll("\\s", " ");
    }
}
