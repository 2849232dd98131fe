package kinarow.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import kinarow.Cell;
import kinarow.Game;
import org.junit.jupiter.api.Test;

class VerdictJsonTest {
    @Test
    void cellsOfEverySizeOfBoardAreNamed() {
        List<Cell> moves = List.of(new Cell(0, 0), new Cell(25, 8), new Cell(26, 8), new Cell(25, 9), new Cell(99, 99));
        Game game = Game.of(100, 100, 5);
        assertThat(VerdictJson.of(game, game.replay(moves)))
                .endsWith("\"moves\":[\"a1\",\"z9\",\"aa9\",\"z10\",\"cv100\"]}");
    }

    @Test
    void objectsShareABufferAndEndInTheirOwnFields() {
        VerdictJson json = new VerdictJson();
        json.addMalformed("a \"\u00e9\\\n", Map.of("line", Long.MAX_VALUE)).endLine();
        json.addMalformed("b", Map.of("more\"", List.of(true, Map.of(), Map.of("k", new Cell(0, 0)))));
        assertThat(json.take().lines())
                .containsExactly(
                        "{\"verdict\":\"malformed\",\"message\":\"a \\\"\\u00e9\\\\\\u000a\",\"line\":9223372036854775807}",
                        "{\"verdict\":\"malformed\",\"message\":\"b\",\"more\\\"\":[true,{},{\"k\":\"a1\"}]}");
        assertThat(json.take()).isEmpty();
    }
}
