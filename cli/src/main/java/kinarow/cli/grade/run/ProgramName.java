package kinarow.cli.grade.run;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/**
 * What the user wrote for a program: a source file, an executable, or a command.
 *
 * @param command empty for a file that one of our hosts runs
 * @param speaksGomocup whether it uses Gomocup's protocol
 */
public record ProgramName(String written, List<String> command, boolean speaksGomocup) {
    private static final String GOMOCUP_MARK = "pbrain:";
    private static final String GOMOCUP_NAME = "pbrain-";

    /** The words after {@code --}. */
    public static ProgramName ofCommand(List<String> words) {
        return new ProgramName(String.join(" ", words), words, isNamedForGomocup(words.get(0)));
    }

    public static ProgramName of(String word) {
        boolean isMarked = word.startsWith(GOMOCUP_MARK);
        String name = isMarked ? word.substring(GOMOCUP_MARK.length()) : word;
        File file = new File(name);
        Optional<Language> language = Language.of(name);
        boolean isPython = language.equals(Optional.of(Language.PYTHON));
        if (!file.isFile() && name.strip().contains(" ")) {
            boolean isGomocup = isMarked || isNamedForGomocup(name.strip().split(" ", -1)[0]);
            return new ProgramName(word, List.of("sh", "-c", name), isGomocup);
        }
        String path = file.isFile() ? file.getAbsolutePath() : name;
        if (isMarked || isNamedForGomocup(name)) {
            return new ProgramName(
                    word, isPython && !file.canExecute() ? List.of("python3", path) : List.of(path), true);
        }
        boolean isProgram =
                !isPython && ChildProcess.find(path).isPresent() && (!SourceFiles.isSource(name) || isScript(file));
        return new ProgramName(
                word, isProgram || (!file.isFile() && language.isEmpty()) ? List.of(path) : List.of(), false);
    }

    /** A source file is often marked as executable by mistake, as on a drive that Windows wrote. */
    private static boolean isScript(File file) {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            return in.read() == '#' && in.read() == '!';
        } catch (IOException e) {
            return false; // Reading it as a source file will name the cause.
        }
    }

    static boolean isNamedForGomocup(String program) {
        return new File(program).getName().startsWith(GOMOCUP_NAME);
    }

    public Program prepare(ProcessPool pool, TimeLimit limit) {
        return command.isEmpty()
                ? Program.ofFile(pool, written, limit)
                : Program.ofCommand(pool, command, speaksGomocup, limit);
    }
}
