package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kinarow.cli.grade.run.Program;
import kinarow.cli.io.Failure;
import kinarow.json.Fields;
import kinarow.json.JsonText;
import kinarow.wording.Prose;
import kinarow.wording.Quote;
import org.jspecify.annotations.Nullable;

/**
 * What came of grading one program.
 *
 * @param file its name; empty for a command
 * @param report null if it could not be graded
 * @param message why it could not be, or else what the user should know about how it was run, which may be empty
 */
public record Grade(String file, @Nullable Report report, String message) {
    private static final int MOST_FAULTS = 5;

    public static Grade of(String file, Supplier<Program> prepare, Exam exam) {
        try (Program program = prepare.get()) {
            Report report = exam.give(program);
            return new Grade(file, report, String.join("; ", program.notes()));
        } catch (Failure | IllegalArgumentException e) {
            return new Grade(file, null, String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError e) {
            // One file must not cost a class its other rows.
            return new Grade(file, null, "internal error, please report it: " + e);
        }
    }

    public boolean isWrong() {
        return report != null && report.isWrong();
    }

    /** Whether it is shown neither to be right nor to be wrong. */
    public boolean isOpen() {
        return report == null || !(report.isWrong() || report.isComplete());
    }

    public String json() {
        Fields fields = new Fields().withIf(!file.isEmpty(), "file", file);
        fields.putAll(report == null ? Map.of("error", message) : report.fields());
        return JsonText.of(fields);
    }

    /** Its row in the table of a class. */
    public String row(int nameWidth) {
        return Quote.escaped(file)
                + " ".repeat(nameWidth - file.length() + 2)
                + Quote.shortened((report == null ? "not graded: " : "") + diagnosis(), 300);
    }

    /** In one line. A compiler's message starts with lines that only say where, so this takes its first error. */
    String diagnosis() {
        if (report != null) {
            return report.summary();
        }
        String cause = message.lines()
                .skip(1)
                .filter(line -> line.matches("(?i).*error.*"))
                .findFirst()
                .map(line -> ": " + line)
                .orElse("");
        return message.lines().findFirst().orElse("") + cause;
    }

    /** The commonest faults of a class, and its totals. */
    public static List<String> summary(List<Grade> grades) {
        Map<String, Integer> files = new TreeMap<>();
        grades.stream()
                .flatMap(grade -> Stream.ofNullable(grade.report))
                .flatMap(report -> report.faultNames().stream().distinct())
                .forEach(name -> files.merge(name, 1, Integer::sum));
        List<String> lines = new ArrayList<>(
                files.isEmpty() ? List.of("") : List.of("", "the commonest faults, by the number of files:"));
        files.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MOST_FAULTS)
                .forEach(fault -> lines.add(String.format(Locale.ROOT, "%5d  %s", fault.getValue(), fault.getKey())));
        long wrong = grades.stream().filter(Grade::isWrong).count();
        long failed = grades.stream().filter(Grade::isOpen).count();
        lines.add(Prose.count(grades.size(), "file") + ": " + (grades.size() - wrong - failed) + " right, " + wrong
                + " wrong, " + failed + " not graded");
        return lines;
    }
}
