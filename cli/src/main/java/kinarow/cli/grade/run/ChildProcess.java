package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import kinarow.cli.io.Failure;

/** A process, and all the processes that it starts. */
final class ChildProcess {
    final Process process;
    private final boolean hasOwnGroup;
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();

    /** Every process inherits this variable, even one that leaves the group and outlives its parent. */
    private final String mark = "KINAROW_GRADE_" + UUID.randomUUID().toString().replace("-", "");

    private boolean isKilled;

    ChildProcess(ProcessBuilder builder) {
        // A process group also catches what is left running in the background by a program that has exited.
        List<String> words =
                new ArrayList<>(find("setsid").map(Path::toString).stream().toList());
        hasOwnGroup = !words.isEmpty();
        words.addAll(builder.command());
        try {
            builder.command(words).environment().put(mark, "1");
            process = builder.start();
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    /** Where a program is, as a shell would look for it. */
    static Optional<Path> find(String program) {
        String folders = program.contains(File.separator) ? "" : System.getenv().getOrDefault("PATH", "");
        return Stream.of(folders.split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(program, program + ".exe").map(Path.of(folder)::resolve))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    /** Notes the descendants, which can no longer be traced once their parent has gone. */
    void watch() {
        process.descendants().forEach(seen::add);
    }

    private boolean isMarked(ProcessHandle other) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(other.pid()), "environ"), ISO_8859_1)
                    .contains(mark);
        } catch (IOException e) {
            return false; // It has gone, or is somebody else's, or this system has no /proc.
        }
    }

    synchronized void kill() {
        if (isKilled) {
            return;
        }
        isKilled = true;
        watch();
        process.toHandle().destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        if (hasOwnGroup) {
            try {
                awaitEnd(new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid()).start());
            } catch (IOException e) {
                // With no shell to signal the group, the processes that were seen have still been stopped.
            }
        }
        awaitEnd(process);
        // These come last, since until now the others could start more.
        ProcessHandle.allProcesses().filter(this::isMarked).forEach(ProcessHandle::destroyForcibly);
    }

    private static void awaitEnd(Process process) {
        try {
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
