package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Predicate;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Input;
import kinarow.wording.Quote;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Someone's program, made ready to run: a command, or a source file inside one of our hosts. */
public final class Program implements AutoCloseable {
    private static final int LONGEST_SOURCE = 1 << 20;

    private final ProcessPool pool;
    private final List<String> command;
    private final @Nullable Source source;
    private final boolean speaksGomocup;
    private final TimeLimit limit;
    private final Set<String> notes = new CopyOnWriteArraySet<>();
    private volatile boolean drawsRandomNumbers;

    private Program(
            ProcessPool pool, List<String> command, @Nullable Source source, boolean speaksGomocup, TimeLimit limit) {
        this.pool = pool;
        this.command = command;
        this.source = source;
        this.speaksGomocup = speaksGomocup;
        this.limit = limit;
    }

    public static Program ofCommand(ProcessPool pool, List<String> command, boolean speaksGomocup, TimeLimit limit) {
        if (ChildProcess.find(command.get(0)).isEmpty()) {
            throw new Failure("cannot run " + Quote.of(command.get(0)) + ": no such program, or it is not executable");
        }
        return new Program(pool, command, null, speaksGomocup, limit);
    }

    public static Program ofFile(ProcessPool pool, String name, TimeLimit limit) {
        Language language = Language.of(name)
                .orElseThrow(() -> new Failure(
                        "grade takes files in Java, Python, C++ or JavaScript. Any other language needs an adapter"
                                + " of a few lines, run as 'grade -- COMMAND';"
                                + " see 'Any other language' in docs/grading.md"));
        Path file = Path.of(name);
        try {
            Source source = new Source(language, file, read(file), pool.newFolder());
            Language.Prepared prepared = language.prepare(source, pool);
            Program program = new Program(pool, prepared.command(), source, false, limit);
            prepared.note().ifPresent(program::note);
            return program;
        } catch (IOException e) {
            throw new Failure(file + ": " + Failure.reason(e));
        }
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

    /** Nothing for a command. */
    public Optional<Language> language() {
        return Optional.ofNullable(source).map(Source::language);
    }

    public boolean speaksGomocup() {
        return speaksGomocup;
    }

    public TimeLimit timeLimit() {
        return limit;
    }

    /** A fresh process of a command. */
    public Exchange start(Exchange.Reading reading) {
        return new Exchange(pool, command, reading);
    }

    /** For a command. {@code expected} has the answers in words. */
    public Protocol asCommand(String subject, Predicate<String> isAnswer, String expected) {
        Function<String, Optional<Reply>> read = line -> Optional.of(
                isAnswer.test(line)
                        ? new Reply(Reply.Kind.ANSWER, line)
                        : new Reply(
                                Reply.Kind.UNREADABLE,
                                "gave the unreadable answer " + Quote.of(line),
                                "expected " + expected + ", with any other output on standard error"));
        // Most programs have only a few different replies.
        Map<String, Optional<Reply>> known = new ConcurrentHashMap<>();
        return new Protocol(
                subject,
                () -> start((line, exchange) -> known.computeIfAbsent(line, read)),
                Protocol.Pace.COMMAND,
                limit.seconds());
    }

    /** For a file in a language that has only one host. */
    public Protocol inHost(String subject) {
        return hosted(subject, command);
    }

    /** For a C++ file: the same, built with other values in the variables that it does not initialise. */
    public Optional<Protocol> inHostWithZeros(String subject) {
        if (source == null || source.language() != Language.CPP) {
            return Optional.empty();
        }
        return new CppSolution(source, pool).compileWithZeros().map(other -> hosted(subject, other));
    }

    private Protocol hosted(String subject, List<String> words) {
        return new Protocol(
                subject,
                () -> new Exchange(pool, words, (line, from) -> readHost(line)),
                Protocol.Pace.HOSTED,
                limit.seconds());
    }

    /** For a Python file. Starting it throws a {@link Failure} if the file does not load. */
    public Protocol inHost(String subject, PythonHost host, String... arguments) {
        if (source == null || source.language() != Language.PYTHON) {
            throw new Failure("a " + subject + " in this language needs an adapter of a few lines, run as"
                    + " '-- COMMAND'; see docs/adapters.md");
        }
        List<String> words = new ArrayList<>(command);
        words.addAll(
                List.of(source.host(host.script), source.copy(), source.file().toString()));
        words.addAll(List.of(arguments));
        return new Protocol(subject, () -> load(subject, words), Protocol.Pace.HOSTED, limit.seconds());
    }

    private Exchange load(String subject, List<String> words) {
        Exchange exchange = new Exchange(pool, words, (line, from) -> readHost(line));
        try {
            Reply loaded = exchange.reply(new Deadline(limit.seconds()));
            if (loaded.isLast()) {
                throw loaded.asFailure(
                        subject,
                        " while it was being loaded; a game of its own belongs under if __name__ == \"__main__\"");
            }
            return exchange;
        } catch (Failure e) {
            exchange.close();
            throw e;
        }
    }

    /** A host's line is an answer, unless its first character marks it as something else. */
    private Optional<Reply> readHost(String line) {
        String rest = line.substring(1);
        if (line.startsWith("!?")) {
            throw noValidator(line.substring(2));
        } else if (line.startsWith("!!")) {
            throw new Failure(line.substring(2).replace('\t', '\n'));
        } else if (line.startsWith("#")) {
            note(rest);
            return Optional.empty();
        } else if (line.equals("~")) {
            drawsRandomNumbers = true;
            return Optional.empty();
        } else if (line.equals(".")) {
            return Optional.of(new Reply(Reply.Kind.GAVE_UP, "gave up"));
        }
        return Optional.of(
                switch (line.charAt(0)) {
                    case '!' -> new Reply(Reply.Kind.ERROR, Quote.escaped(rest));
                    case '?' -> new Reply(Reply.Kind.INVALID, Quote.escaped(rest));
                    default -> new Reply(Reply.Kind.ANSWER, line);
                });
    }

    static Failure noValidator(String expected) {
        return new Failure("expected " + expected + "; code that names the winner, as for LeetCode 1275 and 348 or"
                + " Exercism's exercise, is graded with --winner and an adapter, as in docs/adapters.md");
    }

    /** Whether a host has seen it do so. */
    public boolean drawsRandomNumbers() {
        return drawsRandomNumbers;
    }

    /** Adds to what the user should know about how it was run. */
    public void note(String note) {
        notes.add(note);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() {
        if (source != null) {
            FileUtils.deleteQuietly(source.folder().toFile());
        }
    }
}
