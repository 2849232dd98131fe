package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kinarow.cli.io.Failure;

/**
 * A conversation with one process: tell it something, and get its reply or the reason for none. Only events decide what
 * is said of it: a line, its exit once all of its output has been read, or the deadline.
 */
public final class Exchange implements AutoCloseable {
    private static final int LONGEST_LINE = 8192;
    private static final int ERROR_TAIL = 1500;

    /** Turns a line that is not blank into a reply, or into nothing if it is to be passed over. */
    public interface Reading {
        Optional<Reply> of(String line, Exchange exchange);
    }

    private sealed interface Event {}

    private record Lines(List<String> lines) implements Event {}

    private record Flood() implements Event {}

    private record Exit() implements Event {}

    private final ProcessPool pool;
    private final ChildProcess child;
    private final Reading reading;

    /** A process that does not read must not hold up its caller. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(ProcessPool.DAEMONS);

    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(16);
    private final Queue<String> unread = new ArrayDeque<>();
    private final List<Future<?>> listeners;
    private volatile String errorTail = "";

    Exchange(ProcessPool pool, List<String> command, Reading reading) {
        this.pool = pool;
        this.reading = reading;
        child = pool.start(new ProcessBuilder(command));
        Future<?> output = ProcessPool.inBackground(this::readOutput);
        Future<?> errors = ProcessPool.inBackground(this::readErrors);
        listeners = List.of(output, errors, ProcessPool.inBackground(() -> awaitExit(output, errors)));
    }

    public Reply ask(String question, Deadline deadline) {
        tell(List.of(question));
        return reply(deadline);
    }

    /** Sends each item as a line, without waiting for the process to take it. */
    public void tell(List<?> lines) {
        writer.execute(() -> {
            try {
                OutputStream out = child.process.getOutputStream();
                for (Object line : lines) {
                    out.write((line + "\n").getBytes(UTF_8));
                }
                out.flush();
            } catch (IOException e) {
                // The process has closed its input. What that means shows in its replies.
            }
        });
    }

    public void endInput() {
        writer.execute(() -> {
            try {
                child.process.getOutputStream().close();
            } catch (IOException e) {
                // The process has closed it first.
            }
        });
    }

    /** Not to be called after a reply that {@link Reply#isLast is the last}. */
    public Reply reply(Deadline deadline) {
        while (true) {
            while (!unread.isEmpty()) {
                Optional<Reply> reply = reading.of(unread.remove(), this);
                if (reply.isPresent()) {
                    return reply.get();
                }
            }
            Event event = nextEvent(deadline).orElse(null);
            // A process that the pool has stopped did not crash.
            pool.requireOpen();
            if (event instanceof Lines some) {
                unread.addAll(some.lines);
            } else if (event instanceof Flood) {
                return new Reply(Reply.Kind.UNREADABLE, "floods its output with text that is no answer");
            } else if (child.process.isAlive()) {
                String advice = "it hangs, or needs a longer --timeout\n";
                return new Reply(Reply.Kind.TIMED_OUT, "timed out after " + deadline, (advice + errors()).strip());
            } else {
                return new Reply(Reply.Kind.EXITED, "exited early with code " + child.process.exitValue(), errors());
            }
        }
    }

    /** Nothing if the deadline comes first. */
    private Optional<Event> nextEvent(Deadline deadline) {
        try {
            for (long wait = deadline.nextWait(); wait > 0; wait = deadline.nextWait()) {
                Event event = events.poll(wait, TimeUnit.NANOSECONDS);
                if (event != null) {
                    return Optional.of(event);
                }
                child.watch();
            }
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        }
    }

    private String errors() {
        return errorTail.isBlank() ? "" : "its standard error ends:\n" + errorTail.strip();
    }

    private void readOutput() throws IOException, InterruptedException {
        InputStream in = child.process.getInputStream();
        byte[] buffer = new byte[1 << 13];
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int bytesSinceLine = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            List<String> lines = new ArrayList<>();
            for (int at = 0; at < count && bytesSinceLine <= LONGEST_LINE; at++) {
                int before = lines.size();
                if (buffer[at] == '\n' || buffer[at] == '\r') {
                    endLine(line, lines);
                } else {
                    line.write(buffer[at]);
                }
                bytesSinceLine = lines.size() > before ? 0 : bytesSinceLine + 1;
            }
            events.put(new Lines(lines));
            if (bytesSinceLine > LONGEST_LINE) {
                events.put(new Flood());
                return;
            }
        }
        List<String> last = new ArrayList<>();
        endLine(line, last);
        events.put(new Lines(last));
    }

    private static void endLine(ByteArrayOutputStream line, List<String> lines) {
        String text = line.toString(UTF_8).strip();
        line.reset();
        if (!text.isEmpty()) {
            lines.add(text);
        }
    }

    private void readErrors() throws IOException {
        InputStream in = child.process.getErrorStream();
        byte[] buffer = new byte[1 << 13];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            String text = errorTail + new String(buffer, 0, count, UTF_8);
            errorTail = text.substring(Math.max(0, text.length() - ERROR_TAIL));
        }
    }

    private void awaitExit(Future<?> output, Future<?> errors) throws InterruptedException, ExecutionException {
        child.process.waitFor();
        // What it has left running may hold its streams open.
        child.kill();
        output.get();
        errors.get();
        events.put(new Exit());
    }

    @Override
    public void close() {
        pool.stop(child);
        writer.shutdownNow();
        listeners.forEach(listener -> listener.cancel(true));
    }
}
