package kinarow.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import kinarow.Board;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs kinarow and each baseline in turn on the same data, checks that they agree, and prints the medians. */
public final class Suite {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final int BOARDS = 10_000_000;
    private static final int ROUNDS = 5;

    private record Timed(double seconds, String lastLine) {}

    private record Format(String name, String title, Function<Board, String> line) {}

    private static final List<Format> FORMATS = List.of(
            new Format("cells.csv", "CSV, one cell a column", board -> Data.digits(board) + ",win"),
            new Format("boards.csv", "CSV, the board in one column", board -> board + ",win"),
            new Format("arrays.jsonl", "JSON Lines, arrays", board -> "{\"board\":[" + Data.digits(board) + "]}"),
            new Format("strings.jsonl", "JSON Lines, strings", board -> "{\"board\":\"" + board + "\"}"));

    private Suite() {}

    public static void main(String[] args) throws Exception {
        List<String> rows =
                List.of(args.length > 0 ? args : "jmh 3x3 7x6 csv jsonl startup memory extremes".split(" ", -1));
        System.out.println(
                "| work | kinarow | baseline | share of its time | target |\n| --- | --- | --- | --- | --- |");
        if (rows.contains("jmh")) {
            jmh("`validTicTacToe`", TicTacToeBenchmark.class, 1 / 3.0);
            jmh("Connect Four verdict", ConnectFourBenchmark.class, 0.5);
        }
        if (rows.contains("3x3")) {
            List<Board> legal = Data.ticTacToe(true);
            Path patterns = Data.file(
                    "legal.txt", legal.size(), number -> legal.get(number).toString());
            Path file = Data.ticTacToeLines();
            List<String> grep = List.of("env", "LC_ALL=C", "grep", "-cFxf", patterns.toString(), file.toString());
            audit("20 million 3x3 lines", file, grep, run(grep).lastLine, 0.33);
        }
        Path lines = Data.connectFourFile("7x6.txt", BOARDS, Board::toString);
        List<String> textbook = List.of(Data.FOLDER.resolve("textbook").toString(), lines.toString());
        String reachable = run(textbook).lastLine;
        if (rows.contains("7x6")) {
            audit("10 million 7x6 lines", lines, textbook, reachable, 0.6);
        }
        for (Format format : FORMATS) {
            if (rows.contains(format.name.substring(format.name.indexOf('.') + 1))) {
                Path file = Data.connectFourFile(format.name, BOARDS, format.line);
                List<String> reader =
                        List.of(JAVA, "-cp", "bench/target/bench.jar", OnlyRead.class.getName(), file.toString());
                requireAgreement(String.valueOf(BOARDS), run(reader).lastLine);
                audit("the same as " + format.title, file, reader, reachable, 2);
            }
        }
        if (rows.contains("startup")) {
            List<String> hello = List.of(JAVA, "-cp", "bench/target/classes", Hello.class.getName());
            race("`check` of one board", List.of("./kinarow", "check", "XOX/O.O/XOX"), hello, 41, "moves:", 3.5);
        }
        if (rows.contains("memory")) {
            System.out.println("\nPeak resident memory of `audit`: "
                    + megabytes(Data.connectFourFile("small.txt", BOARDS / 10, Board::toString))
                    + " MB at 1 million 7x6 lines, " + megabytes(lines) + " MB at 10 million (target: under 256 MB).");
        }
        if (rows.contains("extremes")) {
            System.out.println("\n" + Extremes.slowestConnectFour() + "\n\n" + Extremes.growth());
        }
    }

    static void requireAgreement(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("the answers differ: " + expected + " and " + actual);
        }
    }

    private static void jmh(String work, Class<?> benchmark, double target) throws RunnerException {
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        double bytes = 0;
        for (int round = 0; round < 3; round++) {
            RunResult result = jmh(benchmark.getName() + ".kinarow");
            ours.add(result.getPrimaryResult().getScore());
            Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
            bytes = allocation == null ? Double.NaN : allocation.getScore();
            theirs.add(jmh(benchmark.getName() + ".baseline").getPrimaryResult().getScore());
        }
        row(String.format(Locale.ROOT, "%s, JMH, %.2f bytes allocated", work, bytes), ours, theirs, "%.1f ns", target);
    }

    private static RunResult jmh(String method) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(method)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler("gc")
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }

    private static void audit(String work, Path file, List<String> baseline, String reachable, double target)
            throws Exception {
        race(
                "`audit`, " + work,
                List.of("./kinarow", "audit", file.toString()),
                baseline,
                ROUNDS,
                ": " + reachable + " reachable",
                target);
    }

    private static void race(
            String work, List<String> command, List<String> baseline, int rounds, String answer, double target)
            throws Exception {
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Timed timed = run(command);
            requireAgreement(answer, timed.lastLine.contains(answer) ? answer : timed.lastLine);
            ours.add(timed.seconds);
            theirs.add(run(baseline).seconds);
        }
        row(work, ours, theirs, "%.3f s", target);
    }

    private static void row(String work, List<Double> ours, List<Double> theirs, String unit, double target) {
        double share = median(ours) / median(theirs);
        String format = "| %s | " + unit + " | " + unit + " | %.2f | %.2f, %s |%n";
        System.out.printf(
                Locale.ROOT,
                format,
                work,
                median(ours),
                median(theirs),
                share,
                target,
                share <= target ? "met" : "missed");
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private static long megabytes(Path file) throws Exception {
        Path report = Data.FOLDER.resolve("memory");
        run(List.of("/usr/bin/time", "-q", "-f", "%M", "-o", report.toString(), "./kinarow", "audit", file.toString()));
        return Long.parseLong(Files.readString(report).strip()) * 1024 / 1_000_000;
    }

    private static Timed run(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        process.waitFor();
        return new Timed((double) (System.nanoTime() - start) / 1e9, output.substring(output.lastIndexOf('\n') + 1));
    }
}
