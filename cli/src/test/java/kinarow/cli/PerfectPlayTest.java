package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** After X in a corner only the centre draws, and after X in the centre only a corner does. */
class PerfectPlayTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        --json X../.../...                    | 0 | "b2":"draw"
        --json XXX/OO./...                    | 0 | "score":-3
        XX./OO./...                           | 0 | 3 X X W!
        XX./OO./...                           | 0 | loses in 2: a1 b1 c1
        --json XX./OO./...                    | 0 | "a1":-2
        ......./......./.OO..../XXXO.../OOOX.../XOXXOXX | 0 | wins, 9 moves from now; best: d4
        ......./......./.OO..../XXXO.../OOOX.../XOXXOXX | 0 | wins in 21: a4
        .../.X./...                           | 0 | 3 D* L D*
        --first either XO./.../...            | 0 | if O is to move: a draw
        --json --first o XO./.../...          | 0 | "value":"draw"
        --json --max-steps 1000 --k 4 --gravity ....../....../....../....../...X.. | 3 | "value":"undecided"
        OO./.../...                           | 1 | turn-count
        --k 5 ........./........./........./........./........./........./........./......... | 3 | neither player can force a win within 8 moves
        """)
    void check(String arguments, int code, String words) {
        Run run = Run.of(("check --solve " + arguments).split(" "));
        assertThat(run.words() + run.err()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        X../.../...,4~X../.../...,0            | --action m           | 1 | in:3: illegal action 0 (a3): the cell already holds X
        XXX/OO./...,c2                         | --action m           | 1 | X has already won
        X../.../...,12~X../.../...,9           | --action m           | 1 | illegal action 12: it is off the 3x3 board
        X../.../...,d1~X../.../...,a7          | --action m           | 1 | 2 illegal actions
        X../.../...,-1~X../.../...,~X../.../...,null | --action m     | 0 | 3 boards with no action
        X../.../...,4                          | --action m           | 2 | --base 0 or --base 1
        X../.../...,4.0                        | --action m --base 0 --json | 0 | "action":"b2"
        X../.../...,"(0, 2)"                   | --action m --json    | 0 | "action":"c3"
        X../.../...,left~X../.../...,b2        | --action m           | 2 | in:2: malformed: the move 'left' is not
        X....../O....../X....../O....../X....../O.....X,0 | --action m --json | 1 | "illegalAction":"column 0 is full"
        XO./.../...,b3~XO./.../...,a3          | --last-move m        | 1 | in:3: illegal action a3: the cell holds X, but O moved last
        XXX/OO./OX.,b1~XXX/OO./OX.,c3          | --last-move m        | 1 | in:2: illegal action b1: the board before it breaks moved-after-win
        ......./......./......./......./O....../X......,0 | --last-move m --json | 0 | "action":"a2"
        XO./.../...,a3~XO./.../...,b3          | --last-move m --first either | 0 | 0 illegal actions
        X../.../...,b2~X../.../...,b3          | --solve --action m   | 1 | in:3: blunder by O: after b3 X wins, but after b2 it is a draw
        XO./.../...,b3                         | --solve --last-move m --json | 1 | "valueBefore":"draw"
            XX./OO./...,c2                         | --solve --action m   | 1 | 1 blunder, 0 inaccuracies
            X.X/O../O..,b2                         | --solve --action m   | 0 | 0 blunders, 1 inaccuracy
            X.X/O../O..,b2                         | --solve --action m --json | 0 | "better":["b3"]
            X../.../...,1                          | --solve --action m --base 0 | 1 | after b3 (1) X wins, but after b2 (4) it is a draw
        XO./.../...,1~XO./X../...,1            | --solve --label m --means 1=mover | 1 | in:3: mislabelled: the value is X wins
        XO./X../...,-1~XXX/OO./...,-1          | --solve --label m --means -1=opponent | 0 | 0 mislabelled
        XO./.../...,1                          | --solve --first either | 0 | 1 depending on who is to move
        X../.../...,1                          | --solve --max-steps 2 | 3 | 0 draws, 1 undecided
        X../.../...,1                          | --label m --means 1=mover | 2 | --means is
        """)
    void audit(String rows, String options, int code, String words) throws IOException {
        Run run = audit("board,m~" + rows, options);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @Test
    void keepLeavesOutIllegalActionsAndBlunders() throws IOException {
        audit(
                "board,m~X../.../...,b2~X../.../...,b3~X../.../...,a3~.../.X./...,c1",
                "--solve --action m --keep " + folder.resolve("out"));
        assertThat(folder.resolve("out")).hasContent("board,m\nX../.../...,b2\n.../.X./...,c1");
    }

    @ParameterizedTest
    @CsvSource({"a3, --action, --last-move m instead", "b2, --last-move --json, --action m instead"})
    void movesThatAreMeantTheOtherWayGetAQuestion(String move, String options, String offer) throws IOException {
        Run run = audit("board,m" + ("~X../.../...," + move).repeat(20), options.replaceFirst("(?= |$)", " m"));
        assertThat(run.err()).contains(offer);
        assertThat(run.out()).doesNotContain("in:", "verdict");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            b2 a3 a2 c2 b1 c1                       | 0 | move 6: blunder by O: after c1 X wins, but after b3 it is a draw
            b2 a3 c3 a1 a2 c2 b3 b1 c1              | 0 | no move changed the outcome, passed up a quicker win within 8 moves, or
            --game tictactoe [[0,0],[0,1]]          | 0 | after b3 (0,1) X wins, but after b2 (1,1) it
            --game tictactoe --order columns 1 2    | 0 | after a2 (2) X wins, but after b2 (5) it
            --first o a3 b3                         | 0 | move 2: blunder by X: after b3 O wins
            a3 b3 b2 a1                             | 0 | move 4: inaccuracy by O: a1 loses, as every move does, but c1 loses later
            a3 b3 b2 a1 a2                          | 0 | move 5: inaccuracy by X: a2 wins, but c1 wins sooner
            --game connect4 1                       | 0 | move 1: blunder by X: after a1 (1) O wins, but after d1 (4) X wins
            --game connect4 --base 0 2              | 0 | after c1 (2) it is a draw, but after d1 (3) X wins
            --max-steps 2 b2                        | 3 | move 1: undecided
            b2 a3 c3 a1 a2 c2 b3 b1 c1              | 0 | the game was a draw from the start
            b2 a3 a2 c2 b1 c1 b3                    | 0 | O lost at move 6 with c1; b3 would have drawn
            a3 b3 c3 b2 b1 a2 c2 c1 a1              | 0 | X let the win go at move 3 with c3; b2 or a2 or a1 would have won
            --size 3x3 --k 2 b2 a1 b1               | 0 | the game was lost for O from the start
            a3 b3                                   | 0 | with perfect play from here, O lost at move 2
            a3 b3                                   | 0 | perfect play: X wins, 5 moves from now; best: b2 a2 a1
            --json --game connect4 4                | 0 | "best":["d2"]
            --json --max-steps 2 b2                 | 3 | "undecided":true
            --size 8x8 --k 5 --max-steps 50000 d4 a1 e4 a2 f4 a3 g4 b1 h8 | 3 | h8 wins, but c4 or h4 wins sooner
            --size 8x8 --k 5 --max-steps 50000 d4 c4 e4 a1 f4 a8 g4 h1 h8 | 3 | X passed up a quick win with h4
            b2 b2                                   | 1 | move 2 (b2) is illegal
            --game gomoku h8 h9 i8 i9 j8 a1 g8 k8 f8 | 3 | X had a forced win from move 7 on; at move 6 O played a1
            --game gomoku h8 a1 i8 a3 j8            | 3 | undecided: g8 k8
            """)
    void replay(String arguments, int code, String words) {
        Run run = Run.of(("replay --solve " + arguments).split(" "));
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @Test
    void everyGameHasItsLastBlunderListedAndIsNoFault() throws IOException {
        assertThat(audit("a3 b3 c3", "--moves --game tictactoe --solve").out())
                .contains("in:1: move 3: blunder by X")
                .doesNotContain("move 2");
        Path kept = folder.resolve("out");
        Run run = audit("a3 b3 b2 a1 a2~".repeat(30) + "a3 b2", "--moves --game tictactoe --solve --keep " + kept);
        assertThat(run.out())
                .contains(
                        "in:30: move 2: blunder by O",
                        "X: 91 moves, 0 blunders, 30 inaccuracies",
                        "O: 61 moves, 30 blunders, 30 inaccuracies")
                .doesNotContain("in:31");
        assertThat(run.code()).isZero();
        assertThat(kept).hasSameTextualContentAs(folder.resolve("in"));
    }

    @Test
    void theLastPositionOfAGameIsSolved() throws IOException {
        assertThat(audit("a3 b3~a3 b2", "--moves --game tictactoe --solve --json")
                        .each("value"))
                .containsExactly("X", "draw");
        assertThat(audit("h8 a1 i8 a3 j8 a5", "--moves --game gomoku --solve --json --max-steps 200000")
                        .each("value"))
                .containsExactly("X");
    }

    @Test
    void aReviewHasEachMoveWithItsValueAndFault() {
        assertThat(Run.of("replay", "--solve", "--json", "a3 b3").json().get(0).get("review"))
                .isEqualTo(JsonMapper.shared().readTree("""
                        [{"move": "a3", "player": "X", "value": "draw"},
                         {"move": "b3", "player": "O", "value": "X", "blunder": true, "better": ["b2"]}]
                        """));
    }

    @Test
    void boardsOfAnySizeAreSolvedSideBySide() throws IOException {
        Run run = audit(
                "XXX./OOO./..../....~" + "O.......O/........./...XX...." + "/.........".repeat(6), "--k 4 --solve");
        assertThat(run.out()).contains("2 X wins, 0 O wins", "2 boards: 2 reachable");
        assertThat(run.code()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--label l", "--solve"})
    void aBoardThatIsProvedOnlyFromTheOneBeforeIsNotProvedAgain(String option) throws IOException {
        String top = "......./".repeat(4);
        Run run = audit(
                "before,board,l~" + (top + "......./XO.....," + top + "X....../XO.....,a~").repeat(2),
                "--previous before --max-steps 2 " + option);
        assertThat(run.lastLine()).startsWith("2 boards: 2 reachable");
    }

    @ParameterizedTest
    @CsvSource({"--base 0 0000000, column 0", "1111111, column 1", "a1 a2 a3 a4 a5 a6 a7, column a"})
    void aFullColumnIsNamedAsItWasWritten(String moves, String column) {
        assertThat(Run.of(("replay --game connect4 " + moves).split(" ")).out()).contains(column + " is full");
    }

    private Run audit(String input, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("in"), input.replace('~', '\n') + "\n");
        return Run.of(("audit " + file + " " + options).split(" "));
    }
}
