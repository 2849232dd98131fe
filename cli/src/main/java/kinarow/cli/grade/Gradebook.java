package kinarow.cli.grade;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.wording.Quote;

/** The grades of a class as CSV. */
public final class Gradebook {
    private static final List<String> COUNTS =
            List.of("boards", "positions", "wronglyAccepted", "wronglyRejected", "wrong", "blunders", "unanswered");

    private Gradebook() {}

    /** It has the columns that any of its rows has. */
    public static String of(List<Grade> grades) {
        List<Map<String, String>> rows = grades.stream().map(Gradebook::row).toList();
        Set<String> header = new LinkedHashSet<>(List.of("file", "grade"));
        Stream.concat(Stream.of(Function.values()).map(Function::toString), COUNTS.stream())
                .filter(column -> rows.stream().anyMatch(row -> row.containsKey(column)))
                .forEach(header::add);
        header.add("diagnosis");
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(header);
            rows.forEach(row -> csv.writeRecord(header.stream()
                    .map(column -> asText(row.getOrDefault(column, "")))
                    .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static Map<String, String> row(Grade grade) {
        Map<String, String> row = new LinkedHashMap<>();
        row.put("file", grade.file());
        row.put("grade", grade.isOpen() ? "not graded" : grade.isWrong() ? "wrong" : "right");
        row.put("diagnosis", grade.diagnosis());
        Report report = grade.report();
        if (report != null) {
            row.putAll(report.functions());
            report.fields().forEach((key, value) -> {
                if (COUNTS.contains(key)) {
                    row.put(key, value.toString());
                }
            });
        }
        return row;
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    private static String asText(String cell) {
        String safe = Quote.escaped(cell);
        return safe.matches("\\s*[=+@-].*") ? "'" + safe : safe;
    }
}
