package kinarow.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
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
                "```text\nX O .\n. X .\n. . O\n```",
                "`XO./.X./..O`",
                "> ```\n> XO.\n> .X.\n> ..O\n> ```",
                "// X O .\n// . X .\n// . . O",
                "# XO \n#  X \n#   O",
                "board = \"\"\"\nXO.\n.X.\n..O\n\"\"\"",
                "Board:\nX O .\n. X .\n. . O",
                "|   |   |   |\n|:-:|:-:|:-:|\n| X | O |   |\n|   | X |   |\n|   |   | O |",
                "|   | a | b | c |\n|---|---|---|---|\n| 3 | X | O |   |\n| 2 |   | X |   |\n| 1 |   |   | O |",
                "_X_|_O_|___\n___|_X_|___\n   |   | O ",
                "X|O|_\n_|X|_\n | |O",
                "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   | O\n   |   |",
                "X O .\n-----\n. X .\n-----\n. . O",
                "XO.\n---\n.X.\n---\n..O",
                "-----\n|XO-|\n|-X-|\n|--O|\n-----",
                "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
                "   0  1  2\n0  1  2  0\n1  0  1  0\n2  0  0  2",
                "c b a\n1 2 0\n0 1 0\n0 0 2",
                "A: X O . :A\nB: . X . :B\nC: . . O :C",
                " abc\n1XO.\n2.X.\n3..O",
                "  1 2 3\n1 X O  \n2   X  \n3     O",
                "1|X|O| \n2| |X| \n3| | |O",
                "XO3/4X6/78O",
                " X | O | 9\n 4 | X | 6\n 1 | 2 | O",
                "['X','O',2,3,'X',5,6,7,'O']",
                "Example 1:\nInput: board = [\"XO \",\" X \",\"  O\"]\nOutput: false",
                "int[][] b = new int[][] {{1, 2, 0}, {0, 1, 0}, {0, 0, 2}};",
                "char b[3][3] = {\n  {'X','O',' '}, // top\n  {' ','X',' '},\n  {' ',' ','O'},\n};",
                "let b = vec![vec![1, 2, 0], vec![0, 1, 0], vec![0, 0, 2]];",
                "List.of(\"XO \", \" X \", \"  O\")",
                "tensor([[[1., -1., 0.], [0., 1., 0.], [0., 0., -1.]]], device='cuda:0', dtype=torch.float16)",
                "Out[3]: array([['X', 'O', ''], ['', 'X', ''], ['', '', 'O']], dtype='<U1')",
                "((1, 2, 0), (0, 1, 0), (0, 0, 2))",
                "[[X, O, ], [, X, ], [, , O]]",
                "B = [1 2 0; 0 1 0; 0 0 2];",
                "[1 2 0 0 1\n 0 0 0 2]",
                "[\u201cXO\u00a0\u201d, \u201c\u00a0X\u00a0\u201d, \u201c\u00a0\u00a0O\u201d]",
                "{'turn': 1, 'game': {'board': [1, 2, 0, 0, 1, 0, 0, 0, 2]}}",
                "const s = {id: 4, board: \"XO./.X./..O\"};",
                "x,o,b;b,x,b;b,b,o",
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
            'X O X O/O X O X'        > XOXO/OXOX
            '   | X |   /   | O |   /   |   |   ' > .X./.O./...
            """)
    void aSpaceIsACellOnlyWhereTheShapeNeedsIt(String text, String board) {
        assertThat(Board.parse(text)).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            'X0X/.0./...'          > 2  > zero typed for the letter O
            'XOX/OZO/XOX'          > 6  > a cell is X, O or an empty one
            'XOX/O O/XO'           > 9  > trailing spaces
            'XOX/O.O/XO'           > 9  > row 3 has 2 cells, but expected 3
            'XOX//XOX'             > 5  > row 2 has 0 cells
            'XOXO/..../....'       > 1  > no standard game
            'XO X/O XO/XOX '       > 1  > no standard game
            'XO X/O XO/OXX'        > 11 > row 3 has 3 cells
            'XO X/OX O/XO X'       > 1  > no standard game
            'b../.../...'          > 2  > may be a stone
            'XO.. .X. .O'          > 6  > row 2 has 3 cells
            'X--/--/-O-/--X'       > 5  > row 2 has 2 cells
            '0XO/XOX/OXO'          > 2  > zero typed for the letter O
            'X,O,3,4,X,6,O,8,8'    > 5  > '3'
            'XOX O  XO X OX  '     > 1  > 16 cells
            '1 2 0 0 10 0 0 0'     > 9  > '10'
            '1,2,-1,0,0,0,0,0,0'   > 5  > digits are either
            '[1,null,0,0,0,0,0,0,0]' > 9 > missing value
            '[1,2,0'               > 7  > closing ]
            '[1,[0]]'              > 4  > expected a cell
            ''                     > 1  > no cells
            """)
    void errorsSayWhereAndWhy(String text, int column, String reason) {
        BoardFormatException error = assertThrows(BoardFormatException.class, () -> STANDARD.read(text));
        assertThat(error.reason()).contains(reason).doesNotContain("--");
        assertThat(error.column()).isEqualTo(column);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\" XO  \",\" X \",\"   \"]", " XO  / X /   ", " XO  X    "})
    void paddingThatCouldBeAtEitherEndIsRefused(String text) {
        assertThrows(BoardFormatException.class, () -> STANDARD.withSize(3, 3).read(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            'R../.Y./..R'                   > OTHER_SYMBOLS  > R,Y,. Y,R,. R,.,Y Y,.,R .,R,Y .,Y,R
            'b../.w./...'                   > OTHER_SYMBOLS  > b,w,. w,b,. b,.,w w,.,b .,b,w .,w,b
            '[3,0,0,0,5,0,0,0,3]'           > OTHER_SYMBOLS  > 3,5,0 5,3,0 3,0,5 5,0,3 0,3,5 0,5,3
            'red no no/no no no/no no red'  > OTHER_SYMBOLS  > red,no,. no,red,. red,O,no no,O,red X,red,no X,no,red
            'XOXO/..../....'                > OTHER_GAME     > ''
            'XXX.............'              > OPEN_SIZE      > 4x4 8x2 2x8
            '4453362'                       > MOVE_LIST      > ''
            '[3,3,4,2]'                     > MOVE_LIST      > ''
            'h8 i9 h9'                      > MOVE_LIST      > ''
            '[[[1,0],[0,0]],[[0,1],[0,0]]]' > PLANES         > ''
            '{"cells":[1,0,0,0,0,0,0,0,0]}' > OTHER_KEY      > ''
            """)
    void aRefusalSaysWhatTheTextLooksLike(String text, BoardFormatException.Kind kind, String choices) {
        BoardFormatException error = assertThrows(BoardFormatException.class, () -> STANDARD.read(text));
        assertThat(error.kind()).isEqualTo(kind);
        assertThat(String.join(" ", error.choices()).split(" ")).containsExactlyInAnyOrder(choices.split(" "));
    }

    @Test
    void twoReadingsAreAQuestionThatTheSizeSettles() {
        assertThat(assertThrows(BoardFormatException.class, () -> Board.parse("XOXO /OXOX "))
                        .choices())
                .containsExactly("4x2", "5x2");
        assertThat(STANDARD.withSize(5, 2).read("XOXO /OXOX ").board()).hasToString("XOXO./OXOX.");
    }

    @Test
    void whatCouldBeCellsIsNeverDroppedToFit() {
        for (String text : List.of("X--\n---\n-O-\n---\n--X", "0 1 2\n1 2 0\n0 1 0\n0 0 0", "   \nXOX\nOXO\nXOX")) {
            assertThrows(BoardFormatException.class, () -> STANDARD.read(text), text);
            assertThat(Board.parse(text).height()).isEqualTo(text.lines().count());
        }
        assertThat(BoardReader.anySize()
                        .withSymbols(Symbols.parse("X,O,+"))
                        .read("X++\n+++\nX+O\n+++\nXO+")
                        .board())
                .hasToString("X../.../X.O/.../XO.");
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

    @Test
    void canonicalTextReadsAsItDoesInLowerCase() {
        Random random = new Random(30);
        BoardReader reader = BoardReader.anySize();
        for (int round = 0; round < 500; round++) {
            int width = 1 + random.nextInt(10);
            int height = 2 + random.nextInt(9);
            String cells = random.ints(width * height, 0, 3)
                    .mapToObj(pick -> "XO.".substring(pick, pick + 1))
                    .collect(Collectors.joining());
            Board board = new Board(width, height, cells);
            assertThat(reader.read(board.toString()).board())
                    .isEqualTo(board)
                    .isEqualTo(reader.read(board.toString().toLowerCase()).board());
        }
    }

    @Test
    void rowsOfDifferentLengthsThatLookLikeMovesAreRefused() {
        assertThrows(
                BoardFormatException.class,
                () -> BoardReader.standardSizes().read(List.of(List.of("5", "17", "4453"))));
    }
}
