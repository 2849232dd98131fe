package kinarow.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A file that appears under its name only when it is complete, and never in place of one that was not given up. A pipe
 * or a device is written to instead, also only when all is ready.
 */
public final class WholeFile implements AutoCloseable {
    private static final int SIGNATURE_BYTES = 1024;

    private final Path name;
    private final Terminal terminal;
    private final boolean isStream;
    private final boolean replaces;
    private final Path draft;
    private final OutputStream out;

    /** {@code isOurs} tells from the start of an existing file whether it may go without {@code --force}. */
    public WholeFile(Path name, boolean force, boolean zips, Predicate<String> isOurs, Terminal terminal) {
        this.name = name;
        this.terminal = terminal;
        isStream = isStream(name);
        replaces = !isStream && Files.exists(name, LinkOption.NOFOLLOW_LINKS);
        try {
            if (replaces) {
                requireReplaceable(force, isOurs);
            }
            draft = isStream
                    ? Files.createTempFile("kinarow-", ".tmp")
                    : target().resolveSibling(".kinarow-" + UUID.randomUUID() + ".tmp");
            draft.toFile().deleteOnExit();
            OutputStream plain = Files.newOutputStream(draft);
            out = zips ? new GZIPOutputStream(plain, 1 << 16) : plain;
            if (replaces && hasPermissions(name)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(name));
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public static void save(Path name, String text, boolean force, Predicate<String> isOurs, Terminal terminal) {
        try (WholeFile file = new WholeFile(name, force, false, isOurs, terminal)) {
            file.write(text.getBytes(UTF_8));
            file.publish();
        }
    }

    private Failure cannotWrite(IOException e) {
        return new Failure("cannot write " + name + ": " + Failure.reason(e));
    }

    public static boolean isStandardOutput(Path name) {
        return List.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1").contains(fullName(name));
    }

    /** A name such as /dev/fd/3 may lead to an ordinary file, which the shell has opened and may be adding to. */
    private static boolean isStream(Path name) {
        return fullName(name).matches("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+")
                || (Files.exists(name) && !Files.isRegularFile(name) && !Files.isDirectory(name));
    }

    private static String fullName(Path name) {
        return name.toAbsolutePath().normalize().toString();
    }

    private void requireReplaceable(boolean force, Predicate<String> isOurs) throws IOException {
        if (Files.isDirectory(name)) {
            throw new IOException("it is a folder");
        }
        try (InputStream in = Files.newInputStream(name)) {
            // The superuser may write anything, so the file's own mode is asked too.
            if (!Files.isWritable(name)
                    || (hasPermissions(name)
                            && !PosixFilePermissions.toString(Files.getPosixFilePermissions(name))
                                    .contains("w"))) {
                throw new IOException("it is read-only");
            } else if (!force && !isOurs.test(new String(in.readNBytes(SIGNATURE_BYTES), UTF_8))) {
                throw new IOException("it exists already; name another file, or give --force to replace it");
            }
        }
    }

    private static boolean hasPermissions(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private Path target() throws IOException {
        return replaces ? name.toRealPath() : name.toAbsolutePath();
    }

    public void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public void publish() {
        try {
            out.close();
            if (isStandardOutput(name)) {
                terminal.copy(draft);
            } else if (isStream) {
                try (OutputStream stream = new FileOutputStream(name.toFile(), true)) {
                    Files.copy(draft, stream);
                }
            } else if (replaces) {
                Files.move(draft, target(), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(draft, target()); // Fails if a file of that name has appeared meanwhile.
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(out);
        FileUtils.deleteQuietly(draft.toFile());
    }
}
