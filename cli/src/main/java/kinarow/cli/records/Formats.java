package kinarow.cli.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinarow.cli.rows.Arff;
import kinarow.cli.rows.Blocks;
import kinarow.cli.rows.Delimited;
import kinarow.cli.rows.Format;
import kinarow.cli.rows.Grids;
import kinarow.cli.rows.Json;
import kinarow.cli.rows.JsonElements;
import kinarow.cli.rows.JsonKey;
import kinarow.cli.rows.JsonTable;
import kinarow.cli.rows.Lines;
import kinarow.cli.rows.Remarks;
import kinarow.cli.rows.Row;
import kinarow.cli.rows.Start;

/** The formats that a file may be in, in the order in which they are tried. */
record Formats(Start start, ReadOptions options) {
    private static final Pattern KEY = Pattern.compile("[\"'](?!\\d+[\"'])([^\"'\\\\]{1,60})[\"']\\s*:\\s*[\\[{\"']");
    private static final int MOST_KEYS = 30;

    /** The formats in one list are rivals: if two of them fit, the user must choose. */
    List<List<Format>> inOrder() {
        String text = start.text();
        if (text.lines().anyMatch(line -> line.stripLeading().regionMatches(true, 0, "@attribute", 0, 10))) {
            return List.of(List.of(new Arff()));
        }
        List<List<Format>> formats = new ArrayList<>();
        if (Json.titles(text) >= 0) {
            formats.addAll(ofJson());
        }
        boolean mayBeDrawn = !options.kind().isGame() && !options.needsFields();
        Stream.of(", ", ",", ";", "\t").forEach(separator -> formats.add(List.of(Delimited.of(separator, text))));
        formats.add(List.of(Lines.WHOLE));
        if (mayBeDrawn) {
            formats.add(List.of(grids(options.kind())));
        }
        formats.add(List.of(Delimited.of("|", text)));
        formats.add(List.of(Lines.WORDS));
        if (mayBeDrawn && start.isWholeFile()) {
            formats.add(List.of(Blocks.WHOLE));
        }
        return formats;
    }

    private List<List<Format>> ofJson() {
        String text = start.text();
        List<String> keys = keys();
        List<List<Format>> formats = new ArrayList<>();
        if (JsonTable.fits(keys)) {
            formats.add(List.of(Json.of(text, new JsonTable())));
        }
        if (keys.stream().anyMatch(options.key()::equalsIgnoreCase)) {
            formats.add(List.of(json(options.key())));
        }
        Json members = Json.of(text, JsonElements.OF_OBJECT);
        if (text.startsWith("{") && (!members.byLine() || text.strip().indexOf('\n') < 0) && !JsonTable.fits(keys)) {
            formats.add(List.of(members));
        }
        formats.add(List.of(Json.of(text, JsonElements.OF_ARRAYS)));
        if (!JsonTable.fits(keys)) {
            formats.add(List.of(Json.of(text, JsonElements.WHOLE)));
        }
        if (options.field().isEmpty()) {
            formats.add(underOtherKeys());
        }
        return formats;
    }

    /** The keys that hold a string or more than one value. A table's index and names are no records. */
    List<Format> underOtherKeys() {
        return keys().stream()
                .filter(key -> !key.equalsIgnoreCase(options.key()) && !key.matches("index|columns"))
                .limit(MOST_KEYS)
                .map(this::json)
                .toList();
    }

    private List<String> keys() {
        return KEY.matcher(start.text())
                .results()
                .map(key -> key.group(1))
                .distinct()
                .toList();
    }

    /**
     * A line such as {@code =====} may part grids or be a rule inside them. It is a caption if more cells read that
     * way.
     */
    Grids grids(Kind kind) {
        Grids best = new Grids(kind::isPart, Set.of(), any -> false);
        Stream<String> shapes =
                start.text().lines().limit(100).map(Remarks::shape).filter(each -> !each.isEmpty());
        for (String shape : shapes.distinct().limit(8).toList()) {
            Set<String> captions = new HashSet<>(best.captions());
            captions.add(shape);
            Grids other = new Grids(kind::isPart, captions, any -> false);
            best = cellsRead(other, kind) > cellsRead(best, kind) ? other : best;
        }
        Grids unjoined = best;
        return new Grids(kind::isPart, best.captions(), new DamagedGrids(kind, () -> firstGrids(unjoined))::areOne);
    }

    /** The first rows that have several lines, or are an array of arrays. */
    Stream<Row> firstGrids(Grids grids) {
        return start.cut(grids, row -> row.lastLine() < start.linesAbove() + 150).rows().stream()
                .filter(row -> row.lastLine() > row.line() || row.text().startsWith("[["));
    }

    private int cellsRead(Grids grids, Kind kind) {
        Stream<Content> boards = firstGrids(grids).flatMap(row -> kind.tryRead(row.fields()).stream());
        return boards.mapToInt(board -> board.game().size().cells()).sum();
    }

    Format json(String key) {
        List<String> names = new ArrayList<>(options.extras().values());
        names.add(0, key);
        return Json.of(start.text(), new JsonKey(names.stream().distinct().toList(), options.kind()::isEvidence));
    }
}
