package kinarow.cli.grade;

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

/** The child process that runs a compiled {@code Solution}. The solution's own printing goes nowhere. */
public final class JavaHost {
    private JavaHost() {}

    public static void main(String[] args) throws IOException {
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = new PrintStream(System.out, true, UTF_8);
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            Class<?> solution = Class.forName("Solution");
            Constructor<?> constructor = solution.getDeclaredConstructor();
            Method method = solution.getDeclaredMethod("validTicTacToe", String[].class);
            constructor.setAccessible(true);
            method.setAccessible(true);
            for (String board = boards.readLine(); board != null; board = boards.readLine()) {
                Object rows = board.replace('.', ' ').split("/", -1);
                answers.println(method.invoke(constructor.newInstance(), rows));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            answers.println("!threw " + describe(e.getCause() == null ? e : e.getCause()));
        } catch (ReflectiveOperationException e) {
            answers.println("!!expected a class Solution with a method boolean validTicTacToe(String[] board)");
        }
        // The solution may have left threads running.
        Runtime.getRuntime().halt(0);
    }

    private static String describe(Throwable thrown) {
        String text = thrown.toString().replaceAll("\\s", " ");
        text = text.substring(0, Math.min(text.length(), 300));
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null) {
                return text + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return text;
    }
}
