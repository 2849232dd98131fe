package kinarow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds the product's answers up to the oracle. */
final class Proofs {
    private Proofs() {}

    static Oracle oracle(Game game) {
        return new Oracle(game.width(), game.height(), game.k(), game.gravity(), game.exact());
    }

    static Board board(Game game, String cells) {
        return new Board(game.width(), game.height(), cells);
    }

    static List<String> names(List<Cell> cells) {
        return cells.stream().map(Cell::toString).toList();
    }

    /** The oracle plays the proof from the start position, and must arrive at the board and its outcome. */
    static void verify(Game game, String start, Verdict.Reachable proof) {
        Oracle oracle = oracle(game);
        String cells = proof.board().cells();
        assertEquals(true, game.first().allows(proof.first()), cells);
        assertEquals(cells, oracle.play(start, proof.first().symbol(), names(proof.moves())));
        char winner = oracle.winner(cells);
        assertEquals(winner, proof.winner().map(Player::symbol).orElse('.'), cells);
        assertEquals(winner != '.' ? Status.WON : cells.contains(".") ? Status.ONGOING : Status.DRAW, proof.status());
        List<Integer> winning = new ArrayList<>();
        for (int cell = 0; winner != '.' && cell < cells.length(); cell++) {
            if (oracle.inLine(cells, cell)) {
                winning.add(cell);
            }
        }
        assertEquals(
                winning,
                proof.winningCells().stream().map(proof.board()::indexOf).toList(),
                cells);
    }

    /** Checks a board by every path, which must all tell the same story, and says whether it is reachable. */
    static boolean isReachable(Screener screener, String cells) {
        Game game = screener.game();
        Verdict verdict = game.check(board(game, cells));
        Finding finding = screener.screen(verdict.board());
        if (verdict instanceof Verdict.Reachable proof) {
            verify(game, oracle(game).empty(), proof);
            assertEquals(Optional.of(proof.status()), finding.status(), cells);
            assertEquals(proof.winner(), finding.winner(), cells);
            assertEquals(
                    new Replay.Legal(proof),
                    game.withFirst(Starter.only(proof.first())).replay(proof.moves()));
            return true;
        }
        List<Violation> violations = ((Verdict.Unreachable) verdict).violations();
        assertEquals(violations.stream().map(Violation::rule).toList(), finding.brokenRules(), cells);
        violations.forEach(violation -> assertEquals(false, violation.cells().isEmpty(), cells));
        return false;
    }
}
