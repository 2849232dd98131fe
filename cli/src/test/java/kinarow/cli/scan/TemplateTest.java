package kinarow.cli.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.cli.read.Entry;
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
        Template template = Template.of(first, reader.read(first), order, true);
        for (int round = 0; round < 3000; round++) {
            byte[] bytes = texts.get().getBytes(UTF_8);
            for (int damage = 0; damage < 3; damage++) {
                Entry.Text text = new Entry.Text(
                        1,
                        1,
                        Arrays.copyOf(bytes, bytes.length + round % 16),
                        0,
                        bytes.length,
                        Entry.Role.VALUE,
                        List.of());
                if (template.read(text.bytes(), text.from(), text.to())) {
                    assertEquals(reader.read(text.toString()).board(), template.stones.board(0));
                } else {
                    assertThat(damage).as("%s is taken", text).isPositive();
                }
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"3,3,/", "7,6,/", "7,8,/", "15,15,/", "8,8,''"})
    void runsOfLinesEndWhereAnythingDiffers(int width, int height, String rowEnd) {
        BoardReader reader = BoardReader.anySize().withSize(width, height);
        Random random = new Random(7);
        List<String> texts = new ArrayList<>();
        StringBuilder file = new StringBuilder();
        String ending = "\n";
        for (int line = 0; line < 5000; line++) {
            String text = Stream.generate(() -> random.ints(width, 0, 3)
                            .mapToObj(stone -> "XO.".substring(stone, stone + 1))
                            .collect(Collectors.joining()))
                    .limit(height)
                    .collect(Collectors.joining(rowEnd));
            int at = random.nextInt(text.length());
            boolean damaged = line > 0 && random.nextInt(100) == 0;
            texts.add(damaged ? text.substring(0, at) + "?" + text.substring(at + random.nextInt(2)) : text);
            ending = random.nextInt(100) == 0 ? List.of("\n", "\r\n", "\r").get(random.nextInt(3)) : ending;
            file.append(texts.get(line)).append(ending);
        }
        Template template = Template.of(texts.get(0), reader.read(texts.get(0)), Order.ROWS, true);
        LineBlock lines = new LineBlock((file + " ".repeat(LineBlock.SLACK)).getBytes(UTF_8), 0, file.length(), 1);
        int line = 0;
        int longest = 0;
        for (int at = 0; at < lines.end; ) {
            int next = template.readLines(lines, at);
            if (next == at) {
                assertThat(texts.get(line++)).contains("?");
            }
            for (int board = 0; next > at && board < template.stones.count(); board++) {
                assertEquals(reader.read(texts.get(line++)).board(), template.stones.board(board));
                longest = Math.max(longest, board + 1);
            }
            at = next > at ? next : lines.next(lines.endOfLine(at));
        }
        assertEquals(texts.size(), line);
        assertEquals(CellScanner.MOST_RECORDS, longest);
    }
}
