package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import kinarow.Board;
import kinarow.Game;
import kinarow.Screener;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever the quick reader takes, the general reader reads the same. */
class QuickReaderTest {
    @ParameterizedTest
    @CsvSource({
        "3,3,ROWS,'X,O,.'",
        "7,6,ROWS,'X,O,.'",
        "7,8,ROWS,'1,2,0'",
        "7,6,COLUMNS_UP,'1,-1,0'",
        "4,3,ROWS_UP,'X,O,'",
        "3,3,COLUMNS,'1,2,-'"
    })
    void agreesWithTheGeneralReader(int width, int height, Order order, String spelling) {
        Game game = Game.of(width, height, 3);
        Symbols symbols = Symbols.parse(spelling);
        BoardReader reader = BoardReader.anySize().withSize(width, height).withOrder(order);
        QuickReader quick = new QuickReader(game, reader, symbols);
        Screener screener = new Screener(game);
        Random random = new Random(6);
        int taken = 0;
        for (int round = 0; round < 19_683; round++) {
            StringBuilder canonical = new StringBuilder();
            CellList cells = new CellList(1);
            for (int cell = 0, rest = round; cell < width * height; cell++, rest /= 3) {
                int stone = width * height == 9 ? rest % 3 : random.nextInt(3);
                canonical.append("XO.".charAt(stone));
                String symbol = new String[] {
                            symbols.x(), symbols.o(), symbols.empty().isEmpty() ? " " : symbols.empty()
                        }
                        [stone];
                cells.put(cell, symbol.toCharArray(), 0, symbol.length());
            }
            assertThat(quick.list(cells)).isTrue();
            assertEquals(reader.read(cells).board(), screener.board(quick.x, quick.o));
            for (String text :
                    new String[] {new Board(width, height, canonical.toString()).toString(), String.join("", cells)}) {
                byte[] bytes = Arrays.copyOf(text.getBytes(ISO_8859_1), text.length() + 8);
                for (int damage = 0; damage < 3; damage++) {
                    if (quick.text(bytes, 0, text.length())) {
                        assertEquals(
                                reader.read(new String(bytes, 0, text.length(), ISO_8859_1))
                                        .board(),
                                screener.board(quick.x, quick.o));
                        taken++;
                    }
                    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
                }
            }
        }
        assertThat(taken).isGreaterThanOrEqualTo(symbols.o().length() == 1 ? 19_683 : 0);
    }
}
