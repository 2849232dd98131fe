package kinarow.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** A file that appears under its name only when it is complete. */
public final class WholeFile implements Closeable {
    private final Path target;
    private final Path draft;
    private final OutputStream out;

    public WholeFile(Path name) throws IOException {
        boolean exists = Files.exists(name);
        if (exists && !Files.isRegularFile(name)) {
            throw new IOException("it is not an ordinary file");
        }
        target = exists ? name.toRealPath() : name.toAbsolutePath();
        draft = target.resolveSibling(".kinarow-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
    }

    public static void save(Path name, String text) {
        try (WholeFile file = new WholeFile(name)) {
            file.out.write(text.getBytes(UTF_8));
            file.publish();
        } catch (IOException e) {
            throw cannotWrite(name, e);
        }
    }

    public static Failure cannotWrite(Path name, IOException e) {
        return new Failure("cannot write " + name + ": " + Failure.reason(e));
    }

    public OutputStream out() {
        return out;
    }

    public void publish() throws IOException {
        out.close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            Files.deleteIfExists(draft);
        }
    }
}
