package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines that look like something else than they are: a line is set aside only if it is unlike the records. */
class RecordsFirstTest {
    @TempDir
    Path folder;

    /** In the inputs {@code ¶} ends a line and {@code →} is a tab. A dash is a malformed record. */
    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '`', textBlock = """
        player,TL,TM,TR,ML,MM,MR,BL,BM,BR¶X,O,,,,,,,,¶O,,X,,O,X,O,,X, = O../.../... .X./OXO/.X.
        board after move 1: 111000000¶board after move 2: 100020000 = XXX/.../... X../.O./...
        09:30:01 INFO move 1¶XXX/../...¶09:30:02 INFO move 2¶X../.../... = - X../.../...
        Board 1:¶   ¶   ¶   ¶Board 2:¶   ¶ X ¶   ¶Board 3:¶O  ¶ X ¶  X = .../.../... .../.X./... O../.X./..X
        board¶X--------¶#NAME?¶XO------- = X../.../... - XO./.../...
        board¶1211¶100020000¶120010000 = - X../.O./... XO./.X./...
        `X..¶...¶...¶=====¶XO.¶...¶...` = X../.../... XO./.../...
        1.¶X | . | .¶---------¶. | O | .¶---------¶. | . | .¶2.¶X | X | X¶---------¶. | O | .¶---------¶. | . | . = X../.O./... XXX/.O./...
        a1,a2,a3,b1,b2,b3,c1,c2,c3¶x,o,b,b,b,b,b,b,b = .../O../X..
        player,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2¶2,1,0,0,0,0,0,0,0,0¶1,1,2,0,0,0,0,0,0,0 = X../.../... XO./.../...
        0,1,X../.../...¶1,0,XO./.../...¶2,0,XOX/.../... = X../.../... XO./.../... XOX/.../...
        X;;;Q;;;;;¶X;;;;;;;;¶;X;;;;;;;¶O;X;;;;;;; = - X../.../... .X./.../... OX./.../...
        turn,board¶O,X../.../...¶turn,board¶X,XO./.../... = X../.../... XO./.../...
        {"games":[{"board":"X../.../..."},{"baord":"XXX/.../..."},{"board":"XO./.../..."}]} = X../.../... - XO./.../...
        """)
    void readsTheseBoards(String input, String boards) throws IOException {
        assertThat(audit(input, "--json").each("board"))
                .containsExactly(boards.replace('-', '?').split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '`', textBlock = """
        X,O,,,,,,,,¶O,,X,,O,X,O,,X, = `` = 2 = --columns 1-9 or --columns 2-10
        "X,_,_,_,O,_,_,_,_,4,2"¶"X,_,X,_,O,_,_,_,_,3,1" = `` = 2 = wholly in quotes
        board→note¶XOX/O.O/XOX→"good¶O../.../...→ok¶XO./.../...→fine"¶X../.../...→ok = `` = 2 = would swallow a record
        ;;;;O;;;X;¶X;;;O;;;X;O;;X = `` = 2 = --columns 1-9 or --columns 2-10
        {"state":[1,0,0,0,0,0,0,0,0]} = `` = 0 = under 'state'
        [[1,0,0,0,0,0,0,0,0],[0,1,0,0,0,0,0,0,0],[0,0,0,0,1,0,0,0,0]] = --game tictactoe = 0 = 3 boards: 3 reachable
        4453 1¶1234 2¶5566 -3¶4 4 4 4 4 4 4 = --moves --game connect4 --base 1 = 2 = 3 legal, 0 illegal, 1 malformed
        4 4 5 7¶44 4 4 4 4 4¶1 2 3 = --moves --game connect4 = 2 = 2 legal, 0 illegal, 1 malformed
        111→4453¶112→77777772¶117→1212121 = --moves --game connect4 = 2 = --columns 1 or --columns 2
        ,0,1,2¶0,3,3,6¶1,0,0,1 = --moves --game connect4 = 0 = 2 legal, 0 illegal, 0 malformed
        0,1,2,3¶3,3,6,6¶0,0,1,1 = --moves --game connect4 = 2 = --skip 1 or --skip 0
        0,1,2,3¶3,3,6,6¶0,0,1,1 = --moves --game connect4 --skip 1 = 0 = 2 legal, 0 illegal, 0 malformed
        0,1,2,3¶3,3,6,6¶0,0,1,1 = --moves --game connect4 --skip 0 = 0 = 3 legal, 0 illegal, 0 malformed
        7,3,3,6¶8,0,0, = --moves --game connect4 --columns 2-4 = 0 = 2 legal, 0 illegal, 0 malformed
        Piskvorky 15x15, 11:11, 0¶8,8,0¶9,9,0¶a.exe¶b.exe¶-1¶0,Renju = `` = 2 = names Renju
        Piskvorky 15x15, 11:11, 0¶8,8,0¶9,9,0¶a.exe¶b.exe¶-1¶0,Caro = --exact = 0 = 1 legal
        """)
    void asksOrCounts(String input, String options, int code, String words) throws IOException {
        Run run = audit(input, options);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    /** The last move of X makes six in a row, and O replies. */
    @ParameterizedTest
    @CsvSource({"Standard1, legal", "Freestyle15_1, illegal"})
    void aGomocupRecordGetsTheRulesOfItsDivision(String division, String verdict) throws IOException {
        String moves = "1,1¶1,3¶2,1¶3,3¶3,1¶5,3¶5,1¶7,3¶6,1¶9,3¶4,1¶11,3";
        assertThat(audit("Piskvorky 15x15, 11:11, 0¶" + moves + "¶a.exe¶-1¶0," + division, "")
                        .out())
                .contains(verdict.equals("legal") ? "1 legal" : "1 illegal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '`', textBlock = """
        ,position¶0,X../.../...¶1,XO./.../... = `` = ,position¶0,X../.../...¶1,XO./.../...
        "two¶lines",XXX/.../...¶ok,X../.../...¶ok,XO./.../... = `` = ok,X../.../...¶ok,XO./.../...
        XXX/.../...¶OO./.../...¶X../.../... = --skip 1 = XXX/.../...¶X../.../...
        """)
    void keepsAllButWholeFaultyRecords(String input, String options, String kept) throws IOException {
        audit(input, options + " --keep " + folder.resolve("kept"));
        assertThat(folder.resolve("kept")).hasContent(kept.replace('¶', '\n'));
    }

    @ParameterizedTest
    @CsvSource({"xbb/bbb/bbb", "1 | 0 | 0¶---------¶0 | 0 | 0¶---------¶0 | 0 | 0"})
    void aNumberedCaptionThatReadsAsABoardIsStillACaption(String board) throws IOException {
        String text = IntStream.rangeClosed(1, 130)
                .mapToObj(number -> "--- " + number + " ---¶" + board)
                .collect(Collectors.joining("¶"));
        assertThat(audit(text, "").lastLine())
                .isEqualTo("130 boards: 130 reachable, 0 unreachable, 0 undecided, 0 malformed");
    }

    @Test
    void aLongFileWithNoBoardsSaysSo() throws IOException {
        assertThat(audit("xs,os,threats¶" + "2,1,0¶".repeat(1100), "").err())
                .contains("no boards")
                .doesNotContain("limit");
    }

    @Test
    void aDamagedRecordIsNoCaptionEvenIfItHasTheFirstStoneOfAPlayer() throws IOException {
        assertThat(audit("1.¶.X.......¶2.¶......X..¶3.¶Q.XXOX.OO", "").lastLine())
                .endsWith("1 malformed");
    }

    @Test
    void limitsAreNamed() throws IOException {
        assertThat(audit("@relation r¶" + "@attribute a {x,o,b}¶".repeat(31_000) + "@data", "")
                        .err())
                .contains("30000 columns");
        Run unclosed = audit("id,board¶1,X../.../...¶2,\"X../.../...¶" + "3,X../.../...¶".repeat(400_000), "");
        assertThat(unclosed.err()).contains(":3: ", "quote");
        assertThat(unclosed.lastLine()).startsWith("1 boards:");
    }

    private Run audit(String input, String options) throws IOException {
        Path file =
                Files.writeString(folder.resolve("in"), input.replace('¶', '\n').replace('→', '\t') + "\n");
        return Run.of(("audit " + file + " " + options).strip().split(" +"));
    }
}
