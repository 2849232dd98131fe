package kinarow.cli.grade.run;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.filefilter.FileFilterUtils;
import org.apache.commons.io.filefilter.IOFileFilter;

/** Finds the programs in a folder. */
public final class SourceFiles {
    /** The endings of languages that have no host. Such a file is listed, so that a class cannot pass without it. */
    private static final Set<String> OTHERS =
            Set.of(("c cs clj dart erl ex exs fs go groovy hs ipynb jl jsx kt kts lua m ml mts"
                            + " nim pas php pl r rb rkt rs scala sh swift ts tsx vb zig")
                    .split(" ", -1));

    private SourceFiles() {}

    /** A folder stands for the source files in it, at any depth. */
    public static List<String> of(String name) {
        if (!new File(name).isDirectory()) {
            return List.of(name);
        }
        IOFileFilter own =
                FileFilterUtils.asFileFilter((File file) -> !file.getName().matches("\\..*|node_modules"));
        List<String> files = FileUtils.listFiles(new File(name), own, own).stream()
                .filter(file -> (isSource(file.getName()) || isGomocupProgram(file)) && !isOfCs50(file))
                .map(File::getPath)
                .sorted()
                .toList();
        if (files.isEmpty()) {
            throw new Failure(Quote.escaped(name) + " has no file in Java, Python, C++ or JavaScript");
        }
        return files;
    }

    static boolean isSource(String name) {
        return Language.of(name).isPresent()
                || OTHERS.contains(FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT));
    }

    private static boolean isGomocupProgram(File file) {
        return ProgramName.isNamedForGomocup(file.getName()) && file.canExecute();
    }

    /** CS50 hands out this window for playing against a solution. */
    private static boolean isOfCs50(File file) {
        return file.getName().equals("runner.py") && new File(file.getParentFile(), "tictactoe.py").exists();
    }
}
