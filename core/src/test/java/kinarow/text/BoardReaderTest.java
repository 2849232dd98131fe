package kinarow.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import kinarow.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final BoardReader STANDARD = BoardReader.standardSizes();
    private static final List<BoardReader> READERS = List.of(STANDARD, BoardReader.anySize(), STANDARD.withSize(3, 3));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XO./.X./..O",
                "xo-/-x-/--o/",
                "XO_\r\n_X_\r\n__O\r\n",
                "\ufeffXObbXbbbO",
                "XOe \\neXe \\neeO \\n",
                "XO / X /  O",
                "XO  X   O",
                "\nXO \n X \n  O\n\n",
                "XO / X /  O ",
                " XO. / .X. / ..O ",
                "XO. .X. ..O",
                "XO.,.X.,..O",
                "XO.|.X.|..O",
                "x,o,,,x,,,,o",
                "x;o;b;b;x;b;b;b;o;",
                "X\tO\t\n\tX\t\n\t\tO",
                "120/010/002",
                "120010002",
                "1 -1 0 0 1 0 0 0 -1",
                "1-10/010/00-1",
                "12-/-1-/--2",
                "12./.1./..2",
                "+1,-1.0,0.0,-0.0,1.0,0,0,0,-1.000e+00",
                "[\"XO \",\" X \",\"  O\"]",
                "board = [\"XO \", \" X \", \"  O\"]",
                "[[\"X\",\"O\",\"\"],[null,\"X\",\" \"],[null,null,\"O\"]]",
                "[1,2,0,0,1,0,0,0,2]",
                "[1,2,null,null,1,null,null,null,2]",
                "[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [ 0.  0. -1.]]",
                "[['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', 'O']]",
                "\"XO.\\/.X.\\/..O\"",
                "X O .\n. X .\n. . O",
                " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O ",
                " X | O |\n-----------\n   | X |\n-----------\n   |   | O",
                "X|O|-\n-+-+-\n-|X|-\n-+-+-\n-|-|O",
                "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   | O |\n+---+---+---+",
                "|X|O|.|\n|---|---|---|\n|.|X|.|\n|.|.|O|",
                "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
                "Game: any\n\n  3 [X] O  .\n  2  . [X] .\n  1  .  .  O\n     a  b  c\n\nreachable"
            })
    void notations(String text) {
        for (BoardReader reader : READERS) {
            assertThat(reader.read(text).board()).hasToString("XO./.X./..O");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            'X O/O X/X O'            > X.O/O.X/X.O
            'X O X/O X O/X O X'      > XOX/OXO/XOX
            'X O X O X'              > X.O/.X./O.X
            '         '              > .../.../...
            '["   ","   ","   "]'    > .../.../...
            '["X  ","   ","   "]'    > X../.../...
            '   /   /X  '            > .../.../X..
            '---/-X-/---'            > .../.X./...
            'X   / O  /  X /   O'    > X.../.O../..X./...O
            '["X O X","O X O"]'      > X.O.X/O.X.O
            'XO X/O XO/XOX '         > XO.X/O.XO/XOX.
            'XOXO /OXOX '            > XOXO/OXOX
            '   | X |   /   | O |   /   |   |   ' > .X./.O./...
            """)
    void aSpaceIsACellOnlyWhereTheShapeNeedsIt(String text, String board) {
        assertThat(Board.parse(text)).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            'X0X/.0./...'          > 2  > zero typed for the letter O
            'XOX/OZO/XOX'          > 6  > --symbols
            'XOX/O O/XO'           > 9  > trailing spaces
            'XOX/O.O/XO'           > 9  > row 3 has 2 cells, but expected 3
            'XOX//XOX'             > 1  > row 2 has 0 cells
            'XOXO/..../....'       > 1  > --k
            'XO X/O XO/XOX '       > 1  > --k
            'XOX O  XO X OX  '     > 1  > 16 cells
            '1 2 0 0 10 0 0 0'     > 9  > '10'
            '1,2,-1,0,0,0,0,0,0'   > 5  > digits are either
            '[1,null,0,0,0,0,0,0,0]' > 9 > missing value
            '[1,2,0'               > 7  > closing ]
            '[[[1]]]'              > 3  > expected a cell
            ''                     > 1  > no cells
            """)
    void errorsSayWhereAndWhy(String text, int column, String reason) {
        BoardFormatException error = assertThrows(BoardFormatException.class, () -> STANDARD.read(text));
        assertThat(error.reason()).contains(reason);
        assertThat(error.column()).isEqualTo(column);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\" XO  \",\" X \",\"   \"]", " XO  / X /   ", " XO  X    "})
    void paddingThatCouldBeAtEitherEndIsRefused(String text) {
        assertThrows(BoardFormatException.class, () -> STANDARD.withSize(3, 3).read(text));
    }

    @Test
    void severalBoardsAreNotOneTallOne() {
        assertThat(assertThrows(BoardFormatException.class, () -> Board.parse("XO./.../...\nX../.../..."))
                        .line())
                .isEqualTo(2);
    }

    @Test
    void pastTheLimitIsRefused() {
        for (String text : List.of((".".repeat(101) + "/").repeat(2), "./".repeat(101), "X".repeat(900_000))) {
            assertThat(assertThrows(BoardFormatException.class, () -> Board.parse(text)))
                    .hasMessageContaining("100x100");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            R,Y,e           > rYe/eRe/eeY
            2,1,0           > [2.0,1,0,0,2,0,0,0,1]
            red,yellow,none > red yellow none/none red none/none none yellow
            'R,Y, '         > 'RY / R /  Y'
            a,A,-           > aA-/-a-/--A
            \ud83d\udd34,\ud83d\udfe1,. > \ud83d\udd34\ud83d\udfe1./.\ud83d\udd34./..\ud83d\udfe1
            """)
    void ownSymbolsReplaceTheBuiltInOnes(String symbols, String text) {
        BoardReader reader = STANDARD.withSymbols(Symbols.parse(symbols));
        assertThat(reader.read(text).board()).hasToString("XO./.X./..O");
        assertThrows(BoardFormatException.class, () -> reader.read("XO./.X./..O"));
    }

    @ParameterizedTest
    @CsvSource({"ROWS,XO.,..X", "ROWS_UP,..X,XO.", "COLUMNS,X.O,..X", "COLUMNS_UP,.X.,OX."})
    void orders(Order order, String start, String end) {
        BoardReader reader = BoardReader.anySize().withOrder(order);
        String flat = start + end;
        String nested = order.byColumns() ? flat.replaceAll("..", "$0/") : start + "/" + end;
        assertThat(reader.withSize(3, 2).read(flat).board()).hasToString("XO./..X");
        assertThat(reader.read(nested).board()).hasToString("XO./..X");
    }

    @Test
    void printingThenReadingGivesTheSameBoard() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int side = round % 10 == 0 ? 100 : 8;
            int width = 1 + random.nextInt(side);
            int height = 1 + random.nextInt(side);
            StringBuilder cells = new StringBuilder();
            random.ints(width * height, 0, 2 + round % 2).forEach(cell -> cells.append("XO.".charAt(cell)));
            Board board = new Board(width, height, cells.toString());
            BoardReader reader = height == 1 ? STANDARD.withSize(width, 1) : BoardReader.anySize();
            assertThat(reader.read(board.toString()).board()).isEqualTo(board);
            assertThat(reader.read(Drawing.of(board, List.of(board.cellAt(0)))).board())
                    .isEqualTo(board);
            String spaces = board.toString().replace('.', ' ');
            assertThat(STANDARD.withSize(width, height).read(spaces).board()).isEqualTo(board);
            if (width > 1) {
                assertThat(reader.read("[\"" + spaces.replace("/", "\",\"") + "\"]")
                                .board())
                        .isEqualTo(board);
            }
        }
    }

    @Test
    void arbitraryTextGivesABoardOrALocatedError() {
        String[] pieces =
                "X~O~.~ ~   ~/~\n~\r~\\n~\\~,~|~\t~[~]~\"~'~1~-1~0~2~-~+~e~null~a b~1 ~\u001b~\ud83d~{".split("~");
        Random random = new Random(2);
        int boards = 0;
        for (int round = 0; round < 100_000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(14), 0, 3 + random.nextInt(pieces.length - 2))
                    .forEach(piece -> text.append(pieces[piece]));
            try {
                READERS.get(round % 3).read(text.toString());
                boards++;
            } catch (BoardFormatException e) {
                assertThat(Math.min(e.line(), e.column())).isPositive();
                assertThat(e.getMessage()).doesNotContain("\u001b", "\n");
            }
        }
        assertThat(boards).isGreaterThan(1000);
    }
}
