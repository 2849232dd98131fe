package kinarow.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Something that the user can put right. Its message is shown as it is, and the exit code is 2. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long line;

    public Failure(String message) {
        this(0, message);
    }

    /** A failure at a line of the file being read. */
    public Failure(long line, String message) {
        super(message);
        this.line = line;
    }

    /** The line, or 0 if the failure is not at one. */
    public long line() {
        return line;
    }

    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (e instanceof FileAlreadyExistsException) {
            return "it exists already";
        } else if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException named ? named.getReason() : e.getMessage());
    }
}
