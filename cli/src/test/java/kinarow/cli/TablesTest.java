package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every format is a table of rows, so every option works in each. In the inputs {@code ¶} ends a line. */
class TablesTest {
    @TempDir
    Path folder;

    /** A, B and C stand for three boards, and a, b and c for their cells with commas. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            [{"state":"A"},{"state":"B"},{"state":"C"}]                     @ ``
            [{"state":"A"},{"state":"B"},{"state":"C"}]                     @ --field State
            {"board":{"0":"A","1":"B","2":"C"},"n":{"0":4,"1":4,"2":4}}     @ ``
            {"state":{"0":"A","1":"B","2":"C"}}                             @ ``
            {"A":0,"B":0,"C":1}                                             @ ``
            {"name":"x","boards":[[%a],[%b],[%c]]}                          @ ``
            [[[%a],4],[[%b],4],[[%c],4]]                                    @ ``
            ["A",4]¶["B",4]¶["C",4]                                         @ ``
            [%a] 4¶[%b] 4¶[%c] 4                                            @ ``
            Game 1¶[%a]¶Game 2¶[%b]¶Game 3¶[%c]                             @ ``
            int b[][9] = {¶{%a},¶{%b},¶{%c},¶};                             @ ``
            | id | board |¶|---|---------|¶| 0 | A |¶| 1 | B |¶| 2 | C |    @ ``
            DEBUG ply=0 board A¶DEBUG ply=1 board B¶DEBUG ply=2 board C     @ ``
            Games,,¶,,¶id,state,n¶1,A,4¶2,B,4¶3,C,4                         @ ``
            "V1" "V2" "V3" "V4" "V5" "V6" "V7" "V8" "V9"¶"1" %a¶"2" %b¶"3" %c @ ``
            """)
    void readsAllThreeBoards(String input, String options) throws IOException {
        String text = input.replaceAll("\\bA\\b", "OO./.../...")
                .replaceAll("\\bB\\b", "XO./.../...")
                .replaceAll("\\bC\\b", "X../.../..O")
                .replace("%a", "2,2,0,0,0,0,0,0,0")
                .replace("%b", "1,2,0,0,0,0,0,0,0")
                .replace("%c", "1,0,0,0,0,0,0,0,2");
        Run run = audit(text, options + " --json");
        assertThat(run.each("board")).as(run.err()).containsExactly("OO./.../...", "XO./.../...", "X../.../..O");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            [{"board":"X........","m":"b2"},{"m":"c1","board":"XO......."}]                @ m
            {"board":{"0":"X........","1":"XO......."},"m":{"0":"b2","1":"c1"}}            @ m
            {"m":["b2","c1"],¶"board":["X........","XO......."]}                           @ m
            [{"in":[{"board":"X........"}],"m":"b2"},{"m":"c1","in":{"board":"XO......."}}] @ m
            [["X........","b2"],["XO.......","c1"]]                                        @ 2
            board, m¶X........, b2¶XO......., c1                                           @ M
            """)
    void aFurtherFieldStaysWithItsRecord(String input, String field) throws IOException {
        assertThat(audit(input, "--json --action " + field).each("action")).containsExactly("b2", "c1");
        assertThat(audit(input, "--json --label " + field).each("label")).containsExactly("b2", "c1");
    }

    @Test
    void cellsAreTakenInTheOrderOfTheirNumbers() throws IOException {
        String cells = IntStream.range(0, 42)
                .mapToObj(cell -> "\"c" + cell + "\":" + (cell == 38 ? 1 : 0))
                .sorted()
                .collect(Collectors.joining(",", "{", "}"));
        assertThat(audit(cells, "--json").each("board"))
                .containsExactly("......./......./......./......./......./...X...");
    }

    @Test
    void columnsAreOfferedOnlyWhereAFewAreSpare() throws IOException {
        String header = IntStream.range(0, 56).mapToObj(cell -> "cell_" + cell).collect(Collectors.joining(","));
        assertThat(audit(header + ",winner¶" + "0,".repeat(55) + "1,0", "").err())
                .contains("56 cell columns", "--size 8x7")
                .doesNotContain("--columns");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            board,m¶X../.../...,b2,7,8¶XO./.../...,b2,7,8 @ --action m @ 2 @ give the column's number, perhaps 2
            {"board":{"0":"X........","1":"OO......."}}   @ --field 0  @ 2 @ no column or key is named '0'
            [["XXX/XXX/XXX",{"board":"X../.../..."}]]     @ ``         @ 1 @ 2 boards: 1 reachable, 1 unreachable
            Piskvorky 15x15, 11:11, 0¶8,8,1¶9;9;1¶-1      @ ``         @ 2 @ move 2 is '9;9;1'
            Mine¶X../.../...¶¶# fine¶XO./.../...          @ ``         @ 0 @ skipped 3 lines: line 1 'Mine', line 4 '# fine'
            8 9¶7 10¶6 11                                 @ --moves --game gomoku --base 1 @ 2 @ kinarow replay
            """)
    void says(String input, String options, int code, String words) throws IOException {
        Run run = audit(input, options);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @Test
    void recordsAboveAFatalRowAreReported() throws IOException {
        Run run = audit("id,board¶" + "1,X../.../...¶".repeat(3000) + "0,".repeat(40_000), "");
        assertThat(run.err()).contains(":3002: this row is past the limit of 30000 columns");
        assertThat(run.lastLine()).startsWith("3000 boards: 3000 reachable");
    }

    /** A copy needs every line, so with {@code --keep} no board is counted from its bytes. */
    @ParameterizedTest
    @CsvSource({"tictactoe, 19683", "connect4, 6000", "gomoku, 1200"})
    void countingFromBytesChangesNoResult(String game, int count) throws IOException {
        Random random = new Random(count);
        String cases = game.equals("tictactoe") ? "cases" : "cases --game " + game + " --sample " + count / 20;
        List<String> boards = Run.of(cases.split(" ")).each("board");
        StringBuilder text = new StringBuilder("Saved boards\n");
        for (int line = 0; line < count; line++) {
            String board = boards.get(random.nextInt(boards.size()));
            List<String> odd = List.of(
                    "",
                    "# a note",
                    board.toLowerCase(),
                    board.substring(1),
                    board.replaceFirst("/", "X"),
                    "Y" + board.substring(1));
            text.append(random.nextInt(300) == 0 ? odd.get(random.nextInt(odd.size())) : board);
            text.append(List.of("\n", "\n", "\r\n", "\r").get(random.nextInt(4)));
        }
        Run counted = audit(text + boards.get(0), "");
        Run read = audit(text + boards.get(0), "--keep " + folder.resolve("kept"));
        assertThat(counted.out()).contains("would pass with O starting", " more; --json lists them all");
        assertThat(counted.all()).isEqualTo(read.all().replaceFirst("saved the input.*\n", ""));
    }

    private Run audit(String input, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("in"), input.replace('¶', '\n') + "\n");
        return Run.of(("audit " + file + " " + options).strip().split(" +"));
    }
}
