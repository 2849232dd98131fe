package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a template takes, the board reader reads the same. */
class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            3  > 3  > ROWS       > X,O,.   > ''  > /
            7  > 6  > ROWS       > x,o,-   > ''  > /
            15 > 15 > ROWS       > X,O,.   > ''  > /
            19 > 19 > ROWS_UP    > 1,2,0   > ' ' > '\\n'
            7  > 6  > COLUMNS_UP > 1,-1,0  > ,   > ;
            4  > 3  > COLUMNS    > 'X,O, ' > ''  > ''
            3  > 3  > ROWS       > 1,2,-   > ''  > /
            3  > 3  > ROWS       > X,O,_   > ' ' > ' '
            3  > 3  > ROWS       > X,O,null > ,  > ,
            """)
    void agreesWithTheReader(int width, int height, Order order, String spelling, String between, String rowEnd) {
        BoardReader reader = BoardReader.anySize().withSize(width, height).withOrder(order);
        Random random = new Random(6);
        int rowLength = order.code().startsWith("rows") ? width : height;
        Supplier<String> texts = () -> Stream.generate(() -> random.ints(rowLength, 0, 3)
                        .mapToObj(stone -> spelling.split(",")[stone])
                        .collect(Collectors.joining(between)))
                .limit(width * height / rowLength)
                .collect(Collectors.joining(rowEnd));
        String first = texts.get();
        Template template = Template.of(Entry.Text.of(1, 1, first), reader.read(first), order, true);
        for (int round = 0; round < 3000; round++) {
            byte[] bytes = texts.get().getBytes(UTF_8);
            for (int damage = 0; damage < 3; damage++) {
                Entry.Text text =
                        new Entry.Text(1, 1, Arrays.copyOf(bytes, bytes.length + round % 16), 0, bytes.length, false);
                if (template.read(text)) {
                    assertEquals(reader.read(text.toString()).board(), template.stones.board());
                } else {
                    assertThat(damage).as("%s is taken", text).isPositive();
                }
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
        }
    }
}
