package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is offered, given back, reads the input and does what was said of it. */
class OffersTest {
    private static final Pattern SYMBOLS = Pattern.compile("--symbols ([^ ]+)");

    @ParameterizedTest
    @CsvSource({"RRR/YYe/Yee, e", "\u274c\u274c\u274c/\u2b55\u2b55\u2b1c/\u2b55\u2b1c\u2b1c, \u2b1c", "0RY/RY0/YYY, 0"})
    void everyMeaningOfUnknownSymbolsIsOfferedAndUsualEmptiesFirst(String board, String empty) {
        for (Run run : List.of(Run.of("check", board), Run.fed(board + "\n", "audit", "-"))) {
            List<String> offered = SYMBOLS.matcher(run.err())
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            assertThat(offered).hasSize(6).doesNotHaveDuplicates();
            assertThat(offered.subList(0, 2)).allMatch(way -> way.endsWith("," + empty));
            assertThat(offered)
                    .allMatch(way -> Run.of("check", board, "--symbols", way).code() < 2);
        }
    }

    @Test
    void noHintTakesTheEmptyCellsOfOneBoardForStones() {
        assertThat(Run.of("check", "111/220/200").out())
                .contains("unreachable")
                .doesNotContainPattern("--symbols \\S*0,");
    }

    @Test
    void everyHintGivenBackMakesTheBoardReachable() {
        Random random = new Random(5);
        int hints = 0;
        for (int board = 0; board < 150; board++) {
            String text = random.ints(9, 0, 3).mapToObj(String::valueOf).collect(Collectors.joining());
            for (String hint : Run.of("check", text)
                    .out()
                    .lines()
                    .filter(line -> line.startsWith("hint"))
                    .toList()) {
                String options = hint.replaceFirst(".*?(--.*) (would accept it|it is reachable)", "$1");
                assertThat(Run.of(("check " + text + " " + options).split(" ")).code())
                        .as(text + hint)
                        .isZero();
                hints++;
            }
        }
        assertThat(hints).isGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource({"o, --first o none do", "either, but with --first either none do"})
    void aFileWithAnotherStarterGetsAQuestion(String first, String offer) {
        String boards = String.join(
                "\n",
                Run.of("cases", "--first", first, "--verdict", "reachable").each("board"));
        Run asked = Run.fed(boards, "audit", "-");
        assertThat(asked.err()).contains(offer, "--first x to keep");
        assertThat(asked.lastLine()).startsWith("0 boards");
        assertThat(Run.fed(boards, "audit", "-", "--first", first).code()).isZero();
        assertThat(Run.fed(boards, "audit", "-", "--first", "x").code()).isOne();
    }

    @Test
    void relativeBoardsGetTheirTrueColoursAndFlippedOnesFail() {
        List<String> boards = Run.of("cases", "--game", "connect4", "--sample", "200", "--verdict", "reachable")
                .each("board");
        String relative = boards.stream().map(board -> fromSide(board, 0)).collect(Collectors.joining("\n"));
        assertThat(Run.fed(relative, "audit", "-").err()).contains("but with --relative none do, with --first either");
        assertThat(Run.fed(relative, "audit", "-", "--relative", "--json").each("board"))
                .isEqualTo(boards);
        String odd = boards.stream()
                .filter(board -> stones(board) % 2 == 1)
                .findFirst()
                .orElseThrow();
        assertThat(Run.of("check", "--relative", fromSide(odd, 1)).code()).isOne();
        assertThat(Run.of("check", "--relative", "--first", "o", "--json", "200/000/000")
                        .each("board"))
                .containsExactly("O../.../...");
        assertThat(Run.of("check", "--relative", "--one-move-after", "200/000/000", "120/000/000")
                        .out())
                .contains("since the earlier board: b3");
    }

    /** The board with 1 for the player to move, or with a turn added, for the other. */
    private static String fromSide(String board, int turn) {
        boolean isX = (stones(board) + turn) % 2 == 0;
        return board.replace('X', isX ? '1' : '2').replace('O', isX ? '2' : '1').replace('.', '0');
    }

    private static int stones(String board) {
        return board.replaceAll("[./]", "").length();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3345                                           | 2 | --game connect4
        h8i9h9                                         | 2 | --game gomoku
        --game tictactoe 3345                          | 1 | move 2
        345                                            | 0 | also legal with --game connect4
        --json [[0,0],[2,0],[1,1],[2,1],[2,2]]         | 0 | "X../.X./OOX"
        --json (0, 1) (1, 0)                           | 0 | ".X./O../..."
        --json --order columns-up (0, 1) (1, 0)        | 0 | ".../X../.O."
        --json --game gomoku --base 0 7,8 9,10         | 0 | ["i8","k6"]
        --json --game gomoku 15,1 1,15                 | 0 | ["a1","o15"]
        --game gomoku 7,8 9,10                         | 2 | --base
        --game gomoku --base 0 7,8 9,10 11             | 2 | move 3 is no pair
        --game tictactoe --base 0 0,0 1,3              | 2 | pairs run from 0,0 to 2,2
        --json --game connect4 4,4,5,3                 | 0 | "4453"
        """)
    void replayAsksForTheGameAndReadsPairs(String arguments, int code, String words) {
        Run run = Run.of(("replay " + arguments).split(" "));
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0 1,1 0,0|1,1 2,2 0,2",
                "(0, 0), (1, 1), (0, 0)|(1, 1), (2, 2), (0, 2)",
                "[[0,0],[1,1],[0,0]]|[[1,1],[2,2],[0,2]]"
            })
    void aFileOfPairsIsNoTable(String illegal, String legal) {
        assertThat(Run.fed(illegal + "\n" + legal + "\n", "audit", "--moves", "--game", "tictactoe", "-")
                        .lastLine())
                .isEqualTo("2 games: 1 legal, 1 illegal, 0 malformed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        -1 1 1 1 1 1 -1                                        > ?
        '    X     O'                                          > ?
        | O ||   || X |~|   || X ||   |~|   ||   ||   |        > O.X/.X./...
        Input~board =~["XOX"," X ","   "]                      > XOX/.X./...
        **Input:** board = ["XOX","O O","XOX"]                 > XOX/O.O/XOX
        """)
    void readsOneBoardOrNone(String text, String board) {
        assertThat(Run.fed(text.replace('~', '\n'), "check", "--json", "--game", "tictactoe")
                        .each("board"))
                .containsExactly(board);
    }
}
