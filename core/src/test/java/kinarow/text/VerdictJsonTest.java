package kinarow.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kinarow.Cell;
import kinarow.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictJsonTest {
    @Test
    void cellsOfEverySizeOfBoardAreNamed() {
        List<Cell> moves = List.of(new Cell(0, 0), new Cell(25, 8), new Cell(26, 8), new Cell(25, 9), new Cell(99, 99));
        Game game = Game.of(100, 100, 5);
        assertThat(VerdictJson.of(game, game.replay(moves)))
                .endsWith("\"moves\":[\"a1\",\"z9\",\"aa9\",\"z10\",\"cv100\"]}");
    }

    @ParameterizedTest
    @ValueSource(
            longs = {-1, 0, 9, 10, 99, 100, 999_999_999, 1_000_000_000, Integer.MAX_VALUE, 1L << 31, Long.MAX_VALUE})
    void objectsShareABufferAndKeepTheirOwnPlaces(long line) {
        VerdictJson json = new VerdictJson();
        json.addMalformed("a \"\u00e9\\\n").addPlace("one\"", line);
        assertThat(labelledLast(line))
                .isEqualTo("{\"verdict\":\"malformed\",\"message\":\"c\",\"file\":\"f\",\"line\":" + line
                        + ",\"label\":\"win\"}\n");
        json.addMalformed("b").addLabel("win", true);
        json.addPlace("two", 7);
        assertThat(json.take().lines())
                .containsExactly(
                        "{\"verdict\":\"malformed\",\"message\":\"a \\\"\\u00e9\\\\\\u000a\",\"file\":\"one\\\"\",\"line\":"
                                + line + "}",
                        "{\"verdict\":\"malformed\",\"message\":\"b\",\"label\":\"win\",\"mislabelled\":true,\"file\":\"two\",\"line\":7}");
        assertThat(json.take()).isEmpty();
    }

    private static String labelledLast(long line) {
        VerdictJson json = new VerdictJson().addMalformed("c");
        json.addPlace("f", line);
        json.addLabel("win", false);
        return json.take();
    }
}
