package kinarow.cli.grade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinarow.cli.io.Failure;
import org.apache.commons.io.IOUtils;

/** A source file with its text, and a folder for whatever has to be written to run it. */
record Source(Language language, Path file, String text, Path folder) {
    /** The path of a copy in UTF-8, however the file itself was saved. */
    String copy() {
        return write("source.txt", text);
    }

    /** The path of one of our hosts. */
    String host(String name) {
        try {
            return write(name, IOUtils.resourceToString("/kinarow/cli/grade/" + name, UTF_8));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    String write(String name, String content) {
        try {
            return Files.writeString(folder.resolve(name), content).toString();
        } catch (IOException e) {
            throw new Failure(folder + ": " + Failure.reason(e));
        }
    }
}
