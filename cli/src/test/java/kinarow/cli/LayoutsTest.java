package kinarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import kinarow.Board;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Any boards, saved in any layout and with any of the usual quirks, read back the same. */
class LayoutsTest {
    private static final boolean SLOW = Boolean.getBoolean("kinarow.slow");
    private static final List<String> SIZES = List.of("3x3", "7x6", "5x4", "15x15");
    private static final List<String> DAMAGES =
            List.of("", "NA", "N/A", "NOBODY", "not known to the camera", "#", "//", "99", "\u00e9", "XX", ",", " ");
    private static final Map<String, Function<List<Board>, String>> LAYOUTS = new LinkedHashMap<>();

    static {
        each("canonical", "", Board::toString);
        each("flat", "", Board::cells);
        each("flat with spaces", "", board -> board.cells().replace('.', ' '));
        each("flat digits", "", board -> cells(board, "", "1", "2", "0"));
        each("grids", "", board -> board.toString().replace('/', '\n') + "\n");
        each(
                "grids with spaces",
                "",
                board -> board.toString().replace('.', ' ').replace('/', '\n') + "\n");
        each("spaced grids", "", board -> rows(board, "\n", row -> cells(row, " ", "1", "-1", "0")) + "\n");
        each("captioned grids", "", board -> "Game 12\n" + rows(board, "\n", row -> cells(row, " ", "X", "O", ".")));
        each("comma grids", "", board -> rows(board, "\n", row -> cells(row, ",", "x", "o", "b")) + "\n");
        each("drawings", "", board -> rows(board, "\n---+---\n", row -> cells(row, "|", " X ", " O ", "   ")) + "\n");
        each("cells", "", board -> cells(board, ",", "x", "o", "b") + ",positive");
        each("cells alone", "", board -> cells(board, ",", "1", "-1", "0"));
        each("blank cells", "", board -> "game 1;" + cells(board, ";", "X", "O", ""));
        each("padded cells", "", board -> cells(board, ", ", "\"X\"", "\"O\"", "\"-\"") + ", 7");
        each("aligned numbers", "", board -> cells(board, " ", " 1.0", "-1.0", " 0.0") + "   8");
        each("tabs", "", board -> "17\t" + cells(board, "\t", "1", "2", "0") + "\twin");
        each("board column", "id,Board,note\n", board -> "5," + board.cells().replace('.', ' ') + ",\"a, \"\"b\"\"\"");
        each(
                "board over lines",
                "state;result\n",
                board -> "\"" + board.toString().replace('/', '\n') + "\";1");
        each("one quoted column", "state\n", board -> "\"" + board.toString().replace('/', '\n') + "\"");
        each("one column", "board\n", Board::toString);
        each("JSON in a column", "n,state\n", board -> "3,\"[" + cells(board, ", ", "1", "2", "0") + "]\"");
        each("JSON Lines", "", board -> "{\"n\":[1],\"game\":{\"board\":[" + cells(board, ",", "1", "2", "0") + "]}}");
        each("JSON strings", "", board -> "\"" + board + "\"");
        each(
                "JSON rows",
                "",
                board -> "[\"" + board.toString().replace('.', ' ').replace("/", "\",\"") + "\"]");
        each(
                "JSON nested",
                "",
                board -> "[[" + rows(board, "],[", row -> cells(row, ",", "\"X\"", "\"O\"", "null")) + "]]");
        each("outer bars", "", board -> rows(board, "\n", row -> "|" + cells(row, "|", "X", "O", " ") + "|") + "\n");
        each("quoted grids", "", board -> rows(board, "\n", row -> "> " + cells(row, " ", "X", "O", ".")) + "\n>");
        each("fenced grids", "", board -> "```\n" + board.toString().replace('/', '\n') + "\n```");
        each(
                "printed matrices",
                "",
                board -> "[[" + rows(board, "]\n [", row -> cells(row, " ", "1", "2", "0")) + "]]");
        each(
                "Python lists",
                "",
                board -> "[[" + rows(board, "], [", row -> cells(row, ", ", "'X'", "'O'", "None")) + "]]");
        each("labelled grids", "", board -> {
            int[] number = {board.height()};
            return rows(board, "\n", row -> String.format("%2d ", number[0]--) + cells(row, " ", "X", "O", "."))
                    + "\n   "
                    + String.join(
                            " ", "abcdefghijklmno".substring(0, board.width()).split("")) + "\n";
        });
        LAYOUTS.put(
                "JSON list",
                boards -> join(boards, "[\n", ",\n", "\n]", board -> "[" + cells(board, ",", "1", "-1", "0") + "]"));
        LAYOUTS.put("JSON list of strings", boards -> join(boards, "[", ",", "]", board -> "\"" + board + "\""));
        LAYOUTS.put(
                "JSON document",
                boards -> join(boards, "{\"cases\":\n[", ",\n", "]}", board -> "{\"board\": \"" + board + "\"}"));
        LAYOUTS.put(
                "ARFF",
                boards -> "% made up\n@RELATION r\n"
                        + "@ATTRIBUTE c {0,1,2}\n".repeat(boards.get(0).cells().length())
                        + join(
                                boards,
                                "@attribute 'class' {0,1}\n@DATA\n",
                                "\n",
                                "\n",
                                board -> cells(board, ",", "1", "2", "0") + ",'1'"));
        LAYOUTS.put("named cells", boards -> {
            Board first = boards.get(0);
            String names = IntStream.range(0, first.cells().length())
                    .map(i -> first.cells().length() - 1 - i)
                    .mapToObj(i -> first.cellAt(i).toString())
                    .collect(Collectors.joining(","));
            return join(
                    boards,
                    "," + names + ",target\n",
                    "\n",
                    "\n",
                    board -> "0," + new StringBuilder(cells(board, ",", "1", "2", "0")).reverse() + ",1");
        });
    }

    private static final Map<String, UnaryOperator<String>> QUIRKS = Map.of(
            "clean", text -> text,
            "CRLF and a mark", text -> "\ufeff" + text.replace("\n", "\r\n"),
            "CR", text -> text.replace('\n', '\r'),
            "a title", text -> "The \"best\" games of 2020\n\n" + text,
            "a count", text -> "130\n" + text,
            "comments and empty lines", text -> "# exported, today\n\n" + text + "\n\n# end\n",
            "no last line end", text -> text.replaceFirst("\n+$", ""),
            "lower case", text -> text.replace('X', 'x').replace('O', 'o'));

    static Set<String> layouts() {
        return LAYOUTS.keySet();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void readsBackTheSame(String layout, @TempDir Path folder) throws IOException {
        Random random = new Random(layout.hashCode());
        for (String quirk : QUIRKS.keySet().stream().sorted().toList()) {
            for (String size : SLOW ? SIZES : List.of(SIZES.get(random.nextInt(SIZES.size())))) {
                List<Board> boards = boards(random, size, new int[] {3, 12, SLOW ? 150 : 30}[random.nextInt(3)]);
                String text = QUIRKS.get(quirk).apply(LAYOUTS.get(layout).apply(boards));
                Path file = Files.write(folder.resolve("boards"), encode(text, random.nextInt(6)));
                List<String> command = new ArrayList<>(List.of("audit", "--json", file.toString()));
                command.addAll(size.equals("5x4") ? List.of("--size", size, "--k", "3") : List.of());
                Run run = Run.of(command.toArray(String[]::new));
                assertThat(run.each("board"))
                        .as("%s, %s:%n%s%n%s", quirk, size, run.err(), text.substring(0, Math.min(400, text.length())))
                        .isEqualTo(boards.stream().map(Board::toString).toList());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void shufflingKeepsTheTallyAndDamageCostsOneRecord(String layout, @TempDir Path folder) throws IOException {
        Random random = new Random(layout.hashCode());
        Path file = folder.resolve("boards");
        for (int round = 0; round < (SLOW ? 12 : 1); round++) {
            List<Board> boards = boards(random, round % 2 == 0 ? "3x3" : "7x6", 12);
            String clean = LAYOUTS.get(layout).apply(boards);
            Run run = Run.of("audit", Files.writeString(file, clean).toString());
            List<Board> shuffled = new ArrayList<>(boards);
            Collections.shuffle(shuffled, random);
            assertThat(Run.fed(LAYOUTS.get(layout).apply(shuffled), "audit", "-")
                            .lastLine())
                    .isEqualTo(run.lastLine())
                    .startsWith("12 boards");

            // The one character that changes when a stone turns from X to O, or the first of them, is that cell's.
            int victim = round < 4 ? 0 : random.nextInt(boards.size());
            int cell = boards.get(victim).cells().indexOf('X');
            if (cell >= 0) {
                List<Board> changed = new ArrayList<>(boards);
                changed.set(
                        victim,
                        new Board(
                                boards.get(0).width(),
                                boards.get(0).height(),
                                boards.get(victim).cells().replaceFirst("X", "O")));
                int at = Arrays.mismatch(
                        clean.toCharArray(), LAYOUTS.get(layout).apply(changed).toCharArray());
                String damaged = clean.substring(0, at) + "?#Z7".charAt(round % 4) + clean.substring(at + 1);
                List<String> expected =
                        new ArrayList<>(boards.stream().map(Board::toString).toList());
                expected.set(victim, "?");
                Run after = Run.of(
                        "audit", "--json", Files.writeString(file, damaged).toString());
                assertThat(after.code()).as(damaged).isEqualTo(2);
                // Broken syntax ends a JSON document, or leaves its brackets as lines of their own.
                if (!layout.equals("JSON list") || round % 4 == 3) {
                    assertThat(after.each("board"))
                            .as("%s%n%s", after.err(), damaged)
                            .isEqualTo(expected);
                }
            }
        }
    }

    /** The first and the last record matter most, since a title or a remark may stand there. */
    @ParameterizedTest
    @MethodSource("layouts")
    void anyDamageToOneCellKeepsTheNumberOfRecords(String layout) {
        Random random = new Random(layout.hashCode());
        List<String> vanished = new ArrayList<>();
        for (int round = 0; round < (SLOW ? 3 * DAMAGES.size() : 2); round++) {
            List<Board> boards = boards(random, "3x3", 8);
            int victim = new int[] {0, 7, 4}[round % 3];
            int cell = random.nextInt(9);
            String[] texts = Stream.of('X', 'O')
                    .map(stone -> {
                        char[] cells = boards.get(victim).cells().toCharArray();
                        cells[cell] = stone;
                        // Where empty cells are blank, a board with no stone left would be nothing but the damage.
                        cells[(cell + 4) % 9] = 'X';
                        List<Board> changed = new ArrayList<>(boards);
                        changed.set(victim, new Board(3, 3, new String(cells)));
                        return LAYOUTS.get(layout).apply(changed);
                    })
                    .toArray(String[]::new);
            int at = Arrays.mismatch(texts[0].toCharArray(), texts[1].toCharArray());
            String damage = DAMAGES.get(SLOW ? round / 3 : random.nextInt(DAMAGES.size()));
            String damaged = texts[0].substring(0, at) + damage + texts[0].substring(at + 1);
            Run run = Run.fed(damaged, "audit", "-");
            if (!run.lastLine().startsWith("8 boards") && !run.err().contains("kinarow: ")) {
                vanished.add(damaged + run.all());
            }
        }
        assertThat(vanished).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"canonical", "cells", "tabs", "JSON Lines", "aligned numbers", "board column"})
    void recordsAndSkipsAddUpToTheLines(String layout) {
        Random random = new Random(layout.hashCode());
        List<String> lines = new ArrayList<>(
                LAYOUTS.get(layout).apply(boards(random, "3x3", 40)).lines().toList());
        int header = lines.size() - 40;
        String record = lines.get(20);
        for (int i = 0; i < 15; i++) {
            lines.add(
                    1 + random.nextInt(lines.size()),
                    List.of("", "# checked by machine", "  ", "junk", "#" + record.substring(1))
                            .get(i % 5));
        }
        lines.add(0, "Saved games");
        String report = Run.fed(String.join("\n", lines) + "\n", "audit", "-").out();
        Matcher counts = Pattern.compile("(?s).*: skipped (\\d+) lines.*\n(\\d+) boards: .*")
                .matcher(report);
        assertThat(counts.matches()).as(report).isTrue();
        assertThat(Integer.parseInt(counts.group(1))).as(report).isEqualTo(10);
        assertThat(Integer.parseInt(counts.group(2)) + 10 + header).isEqualTo(lines.size());
    }

    private static List<Board> boards(Random random, String size, int count) {
        int width = Integer.parseInt(size.split("x")[0]);
        int height = Integer.parseInt(size.split("x")[1]);
        List<Board> boards = new ArrayList<>();
        while (boards.size() < count) {
            int emptiness = boards.size() == 1 ? 3 : new int[] {2, 3, 3, 8, 10_000}[random.nextInt(5)];
            boards.add(new Board(
                    width,
                    height,
                    random.ints(width * height, 0, emptiness)
                            .mapToObj(pick -> pick == 0 ? "X" : pick == 1 ? "O" : ".")
                            .collect(Collectors.joining())));
        }
        return boards;
    }

    private static byte[] encode(String text, int way) throws IOException {
        if (way == 0) {
            return text.replace("\ufeff", "").getBytes(StandardCharsets.UTF_16);
        }
        return way == 1 ? gzip(text) : text.getBytes(UTF_8);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static void each(String name, String header, Function<Board, String> record) {
        LAYOUTS.put(name, boards -> join(boards, header, "\n", "\n", record));
    }

    private static String join(
            List<Board> boards, String start, String between, String end, Function<Board, String> record) {
        return boards.stream().map(record).collect(Collectors.joining(between, start, end));
    }

    private static String rows(Board board, String between, UnaryOperator<String> row) {
        return Stream.of(board.toString().split("/")).map(row).collect(Collectors.joining(between));
    }

    private static String cells(Object cells, String between, String x, String o, String empty) {
        return cells.toString()
                .replace("/", "")
                .chars()
                .mapToObj(c -> c == 'X' ? x : c == 'O' ? o : empty)
                .collect(Collectors.joining(between));
    }
}
