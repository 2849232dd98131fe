package kinarow.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinarow.GameChoice;
import kinarow.text.BoardReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** With the shortcut, a line comes to what the parser alone makes of it. */
class DigitArraysTest {
    private static final ReadOptions OPTIONS = new ReadOptions(
            GameChoice.open(), BoardReader.anySize(), null, null, List.of(), null, ExtraFields.NONE, null);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\":[3],\"board\":[[1,2,0],[0,1,0],[0,0,2]],\"n\":4}",
                "{\"a\": {\"board\" : [1, -1, 0, 0]}, \"board\": [[[1]]]}"
            })
    void agreesWithTheParser(String line) {
        Random random = new Random(8);
        String marks = "[[]],,  --0112.e\"/#{}:";
        for (int round = 0; round < 4000; round++) {
            StringBuilder text = new StringBuilder(line);
            for (int damage = round % 3; damage > 0; damage--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(2),
                        random.nextInt(4) == 0 ? "" : "" + marks.charAt(random.nextInt(marks.length())));
            }
            byte[] bytes = ("pad" + text + "]]]]]]]]").getBytes(UTF_8);
            byte[] before = bytes.clone();
            assertEquals(walk(bytes, null), walk(bytes, new DigitArrays(bytes, 3, bytes.length - 8)), text.toString());
            assertThat(bytes).isEqualTo(before);
        }
    }

    @Test
    void takesAnArrayOfDigits() {
        byte[] bytes = "pad[[1, -1], [0, 2]] 7".getBytes(UTF_8);
        try (JsonParser parser =
                JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), bytes, 3, bytes.length - 3)) {
            parser.nextToken();
            assertThat(new DigitArrays(bytes, 3, bytes.length).take(parser, 1)).hasToString("[[1,-1],[0,2]]");
            assertEquals(7, parser.nextIntValue(0));
        }
    }

    private static List<String> walk(byte[] bytes, DigitArrays shortcut) {
        List<String> found = new ArrayList<>();
        JsonParser parser = JsonWalker.FACTORY.createParser(ObjectReadContext.empty(), bytes, 3, bytes.length - 11);
        try (JsonWalker walker =
                new JsonWalker(parser, shortcut, OPTIONS, () -> 1, entry -> found.add(entry.toString()))) {
            walker.all();
        } catch (JacksonException e) {
            found.add(JsonWalker.reason(e));
        }
        return found;
    }
}
