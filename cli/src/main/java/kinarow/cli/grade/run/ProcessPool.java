package kinarow.cli.grade.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import kinarow.cli.io.Failure;
import org.apache.commons.io.FileUtils;

/**
 * All the processes and scratch folders of one command. Closing it, or stopping kinarow, removes them, and after that
 * it starts none.
 */
public final class ProcessPool implements AutoCloseable {
    static final ThreadFactory DAEMONS = job -> {
        Thread thread = new Thread(job);
        thread.setDaemon(true);
        return thread;
    };

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(DAEMONS);

    interface Job {
        void run() throws IOException, InterruptedException, ExecutionException;
    }

    private final Semaphore places;
    private final Thread cleaner = new Thread(this::cleanUp);
    private final List<ChildProcess> children = new ArrayList<>();
    private final List<Path> folders = new ArrayList<>();
    private volatile boolean isClosed;

    public ProcessPool(int mostProcesses) {
        places = new Semaphore(mostProcesses, true);
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    /** Waits until there is room for another process. */
    ChildProcess start(ProcessBuilder builder) {
        places.acquireUninterruptibly();
        try {
            return add(builder);
        } catch (RuntimeException e) {
            places.release();
            throw e;
        }
    }

    private synchronized ChildProcess add(ProcessBuilder builder) {
        requireOpen();
        ChildProcess child = new ChildProcess(builder);
        children.add(child);
        return child;
    }

    void stop(ChildProcess child) {
        child.kill();
        synchronized (this) {
            boolean wasRunning = children.remove(child);
            if (wasRunning) {
                places.release();
            }
        }
    }

    synchronized Path newFolder() throws IOException {
        requireOpen();
        Path folder = Files.createTempDirectory("kinarow-grade-");
        folders.add(folder);
        return folder;
    }

    /** Once it is closed, what was found about a program cannot be trusted. */
    public void requireOpen() {
        if (isClosed) {
            throw new Failure("interrupted");
        }
    }

    static Future<?> inBackground(Job job) {
        return THREADS.submit(() -> {
            job.run();
            return true;
        });
    }

    /** Works on the items side by side, and throws what the first of them throws. */
    public static <T, R> List<R> eachAtOnce(List<T> items, Function<T, R> work) {
        try {
            List<Callable<R>> jobs = items.stream()
                    .<Callable<R>>map(item -> () -> work.apply(item))
                    .toList();
            List<R> results = new ArrayList<>();
            for (Future<R> job : THREADS.invokeAll(jobs)) {
                results.add(job.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        }
    }

    private synchronized void cleanUp() {
        isClosed = true;
        children.forEach(ChildProcess::kill);
        folders.forEach(folder -> FileUtils.deleteQuietly(folder.toFile()));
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
