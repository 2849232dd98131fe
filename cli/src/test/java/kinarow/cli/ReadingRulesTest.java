package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that could pass on a misreading. In the inputs {@code ¶} ends a line, and {@code ?} is a malformed record. */
class ReadingRulesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        7,2,2,2,2,2,2,2,2,2,win¶X../.../...¶XO./.../... @ ? X../.../... XO./.../...
        the best of all was OOO/.../... today¶X../.../...¶XO./.../...¶X../O../... @ ? X../.../... XO./.../... X../O../...
        Game 1¶X../.../...¶Game 2¶XO./.../...¶Game 3¶.X./.../...¶x;;o;;;;;;;lost @ X../.../... XO./.../... .X./.../... ?
        ` id | board¶----+----------¶  1 | X........¶  2 | XO.......¶(2 rows)` @ X../.../... XO./.../...
        id  board¶--  ---------¶1   X........¶2   XO....... @ X../.../... XO./.../...
        BEGIN;¶INSERT INTO t VALUES ('X........');¶INSERT INTO t VALUES ('XO.......');¶COMMIT; @ X../.../... XO./.../...
        X../.../...¶X../.../...¶X wins!¶XO./.../...¶XO./.../...¶XO./.../...¶XO./.../...¶Bye now @ X../.../... X../.../... ? XO./.../... XO./.../... XO./.../... XO./.../...
        name,board¶alice,X........¶bob,XO.......¶carol @ X../.../... XO./.../... ?
        board after move 1: X........¶board after move 2: XO.......¶board after mo @ X../.../... XO./.../... ?
        X,.,.¶.,.,.¶.,.,.¶,,¶X,O,.¶.,.,.¶.,.,. @ X../.../... XO./.../...
        [1] Me (0, 0)¶X . .¶. . .¶. . .¶[2] AI (0, 1)¶X O .¶. . .¶. . . @ X../.../... XO./.../...
        98¶100¶000¶000¶99¶120¶000¶000¶100¶121¶000¶000 @ X../.../... XO./.../... XOX/.../...
        2020-01-02 10:00:01 move¶1 0 0¶0 0 0¶0 0 0¶2020-01-02 10:00:02 move¶1 -1 0¶0 0 0¶0 0 0 @ X../.../... XO./.../...
        BL,BM,BR,ML,MM,MR,TL,TM,TR¶0,0,0,0,2,0,1,0,0 @ X../.O./...
        {"bottomLeft":2,"bottomMid":0,"bottomRight":0,"center":0,"class":"a","midLeft":0,"midRight":0,"topLeft":0,"topMid":1,"topRight":0} @ .X./.../O..
        c0r0,c0r1,c0r2,c1r0,c1r1,c1r2,c2r0,c2r1,c2r2¶0,1,0,0,0,0,0,0,0 @ .../X../...
        c5,c1,c3,c7,c9,c2,c4,c6,c8¶O,X,X,X,.,X,O,O,. @ XXX/OOO/X..
        center,top_left,top_right,bottom_left,bottom_right,top,left,right,bottom¶O,X,.,.,.,.,.,X,. @ X../.OX/...
        n,s1,s2,s3,s4,s5,s6,s7,s8,s9¶5,O,O,X,X,X,O,X,O,X¶8,NA,NA,X,NA,NA,NA,NA,NA,na @ OOX/XXO/XOX ..X/.../...
        [X, EMPTY, EMPTY, EMPTY, O, EMPTY, EMPTY, EMPTY, EMPTY] @ X../.O./...
        [X, O, X, X, O, O, O, X, X]¶[X, NOBODY, NOBODY, NOBODY, NOBODY, NOBODY, NOBODY, NOBODY, NOBODY] @ XOX/XOO/OXX ?
        X..¶...¶...¶¶XO.¶.NOBODY.¶...¶¶Game 3¶XOX¶...¶...¶X wins. @ X../.../... ? XOX/.../...
        `  NA      ¶X        ¶XO       ` @ ? X../.../... XO./.../...
        game1 X........ ann¶game2 XO....... ann¶game3 ERROR ann @ X../.../... XO./.../... ?
        1 X........¶2¶3 XO.......¶4¶5 XOX......¶6 @ X../.../... ? XO./.../... ? XOX/.../... ?
        game1,lost,ann¶game2,X........,ann¶game3,XO.......,ann @ ? X../.../... XO./.../...
        ann,lost¶bob,lost¶cy,X........¶di,XO.......¶ed,XOX...... @ ? ? X../.../... XO./.../... XOX/.../...
        `Game 11¶X..¶...¶...¶Game 12¶XO.¶...¶...¶Game 13¶XOX¶...¶...¶   ` @ X../.../... XO./.../... XOX/.../...
        10000¶100020000¶120000000 @ ? X../.O./... XO./.../...
        2¶100020000¶120000000 @ X../.O./... XO./.../...
        {"g1":{"grid":1},"g2":{"board":"X........"},"g3":{},"meta":{}} @ X../.../... ? ?
        {"before":{"board":"........."},"move":{"n":1},"after":{"board":"X........"}} @ .../.../... X../.../...
        {"board":"X........","board":"XO......."}¶{"board":"X........","board":"X........"} @ ? X../.../...
        [{'board': 'X........', 'over': False, 'by': "None's"},¶ {'board': 'XO.......', 'over': True, 'by': None}] @ X../.../... XO./.../...
        [['X', None, None],¶ [None, 'O', None],¶ [None, None, None]] @ X../.O./...
        A,B,C,D,E,F,G,H,I¶1,0,0,0,0,0,0,0,0 @ X../.../...
        Cell 0,Cell 1,Cell 2,Cell 3,Cell 4,Cell 5,Cell 6,CEll 7,Cel 8,Reply¶x,b,b,b,b,b,b,b,b,4 @ X../.../...
        {"columns":["n","board"],"index":[0,1,2,3,4,5,6,7,8],"data":[[5,"X........"],[6,"O........"]]} @ X../.../... O../.../...
        {"schema":{"fields":[]},"data":[{"index":0,"c0":1,"c1":0,"c2":0,"c3":0,"c4":0,"c5":0,"c6":0,"c7":0,"c8":0}]} @ X../.../...
        {"board":"X........","z":NaN}¶{"board":"XO.......","z":-Infinity} @ X../.../... XO./.../...
        id,board¶1,X........¶# note,"from" Friday¶2,XO....... @ X../.../... XO./.../...
        id,board¶#1,"X..¶...¶..."¶#2,"XO.¶...¶..." @ X../.../... XO./.../...
        # see [note¶X..¶...¶...¶¶XO.¶...¶... @ X../.../... XO./.../...
        [{'board': [['X', '.', '.'], ['.', '.', '.'], ['.', '.', '.']]},¶ {'board': 'XO.......'}] @ X../.../... XO./.../...
        ['X', None, None, None, None, None, None, None, None]¶['X', 'O', 'X', 'X', 'O', 'O', 'O', 'X', 'X'] @ X../.../... XOX/XOO/OXX
        """)
    void readsTheseBoards(String input, String boards) throws IOException {
        Run run = audit(input, "--json");
        assertThat(run.each("board")).as(run.err()).containsExactly(boards.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        eight,five,four,nine,one,seven,six,three,two¶1,0,0,0,0,0,0,0,0 @ `` @ 2 @ alphabetical order
        c7,c8,c9,c4,c5,c6,c1,c2,c3¶1,0,0,0,0,0,0,0,0 @ `` @ 2 @ give --columns 1-9
        c7,c8,c9,c4,c5,c6,c1,c2,c3¶1,0,0,0,0,0,0,0,0 @ --order rows --json @ 0 @ X../.../...
        id,state,won¶1,X........,no¶2,XO.......,no¶won,state,id¶no,X........,3 @ `` @ 2 @ does not have the columns of line
        board,won¶X........,no¶won,board¶no,X........¶no,XO....... @ `` @ 2 @ does not have the columns of line
        {"board":"X........","board":"XO......."}¶{"board":"X........"} @ `` @ 2 @ the key 'board' stands twice
        board,z¶XOXXOOOXX,0 @ --label z --means 0=draw,1=x @ 2 @ each label needs its own --means
        ...X.../......./......./......./......./....... @ `` @ 1 @ with --order rows-up every board would pass
        ann,X........¶bob,¶cy,¶di,XO.......¶ed,¶flo,¶gus,XOX......¶hal,¶ike, @ `` @ 2 @ too few rows have one in column 2, so give --columns 2
        ann,X........¶bob,¶cy,¶di,XO.......¶ed,¶flo,¶gus,XOX......¶hal,¶ike, @ --columns 2 @ 2 @ 9 boards: 3 reachable
        100000000¶120000000¶4453 @ `` @ 2 @ '4453' is no board
        4453¶44561¶123 @ `` @ 2 @ give --moves
        33333333 @ `` @ 2 @ is no board
        3 3 3 3 3 3 3 3 4 5 @ `` @ 2 @ is no board
        id,moves,history¶1,5,1 4 2 5 3¶2,3,1 1 1 @ --moves --game tictactoe --base 1 @ 2 @ --field moves or --field history
        {"moves":3,"history":[1,1,1]} @ --moves --game tictactoe --base 1 @ 2 @ --field moves or --field history
        {"c0":{"0":1,"1":2},"c1":{"0":0,"1":0}} @ `` @ 2 @ orient="records"
        {"board":{"1/2":"X........"},"l":{"1/2":"on"}} @ --label l --means on=ongoing @ 0 @ 0 mislabelled
        board,z¶XOXXOOOXX,-0.0¶XXXOO....,+1¶XXXOO....,1.000e+00 @ --label z --means 0=draw --means 1=x @ 0 @ 0 mislabelled
        board,m¶X........,4.000000000000000000e+00¶.X.......,-0.0 @ --action m --base 0 @ 0 @ 0 illegal actions
        board,m¶XO.......,3;4 @ --action m --base 0 @ 2 @ '3;4' is a list of moves
        board,m¶XO.......,"0,4"¶X........,4 @ --action m --base 0 @ 2 @ '0,4' is a list of moves
        m1,m2,m3¶4,4,7¶1,2,2 @ --moves --game connect4 @ 0 @ 2 games: 2 legal
        m1,m2,m3¶h8,h9¶h8,i9,j10,a1 @ --moves --game gomoku @ 2 @ --skip 1 or --skip 0
        R,Y,R,R,Y,Y,Y,R,R¶Y,R,R,R,Y,Y,R,Y,R¶R,q,q,q,q,q,q,q,q @ `` @ 2 @ --symbols R,Y,q
        X,,¶,,¶,,¶,,¶X,O,¶,,¶,, @ `` @ 2 @ write their empty cells as '.'
        X:b2 O:a1¶X:b2 X:a1 @ --moves --game tictactoe @ 1 @ in:2: move 2 (a1): it is O's turn
        """)
    void asksOrSays(String input, String options, int code, String words) throws IOException {
        Run run = audit(input, options);
        assertThat(run.all()).contains(words);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        11,NA¶12,NA¶13,NA @ --symbols
        12:00:00 INFO thinking for 0 ms¶12:00:01 INFO thinking for 1 ms¶12:00:02 INFO thinking for 2 ms @ --k
        """)
    void givesNoAdviceThatWouldFail(String input, String option) throws IOException {
        Run run = audit(input, "");
        assertThat(run.err()).contains("found no boards").doesNotContain(option);
    }

    @Test
    void aLongListUnderOneKeyIsReadAsItComes() throws IOException {
        String boards = "[1,2,0,0,1,0,0,0,0],".repeat(300_000);
        assertThat(audit("{\"boards\":[" + boards + "[2,0,0,0,0,0,0,0,0]]}", "").lastLine())
                .isEqualTo("300001 boards: 300000 reachable, 1 unreachable, 0 undecided, 0 malformed");
    }

    @Test
    void thePartsOfADamagedBoardAreNotJudgedWhereSizesVary() throws IOException {
        String rows = (".".repeat(15) + "¶").repeat(7);
        String whole = rows + ".......X.......¶" + rows + "¶";
        assertThat(audit(whole + whole.replace("X", "UNKNOWN") + whole, "--game gomoku")
                        .lastLine())
                .isEqualTo("3 boards: 2 reachable, 0 unreachable, 0 undecided, 1 malformed");
    }

    @Test
    void flatGomokuBoardsAreNotOneGrid() throws IOException {
        String boards = ("X" + ".".repeat(80) + "¶").repeat(50);
        assertThat(audit(boards, "--game gomoku").err()).contains("--size 9x9");
        assertThat(audit(boards, "--game gomoku --size 9x9").lastLine()).startsWith("50 boards: 50 reachable");
    }

    @Test
    void aRemarkAmongBoardsThatAreOnlyCountedIsNotBelowThem() throws IOException {
        String boards = "XO./.X./...¶".repeat(30_000);
        assertThat(audit(boards + "X wins!¶" + boards + "X wins!", "").lastLine())
                .isEqualTo("60001 boards: 60000 reachable, 0 unreachable, 0 undecided, 1 malformed");
    }

    @Test
    void linesOfJsonWithABracketInAStringCanBeKept() throws IOException {
        audit(
                "{\"a\":\"[\",\"board\":\"X........\"}¶{\"a\":\"[\",\"board\":\"O........\"}",
                "--keep " + folder.resolve("out"));
        assertThat(folder.resolve("out")).hasContent("{\"a\":\"[\",\"board\":\"X........\"}");
    }

    private Run audit(String input, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("in"), input.replace('¶', '\n') + "\n");
        return Run.of(("audit " + file + " " + options).strip().split(" "));
    }
}
