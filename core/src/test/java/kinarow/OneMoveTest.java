package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneMoveTest {
    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4} first={5}")
    @CsvSource({
        "3,2,3,false,false,X",
        "3,2,2,false,true,EITHER",
        "3,2,3,true,false,EITHER",
        "2,3,2,true,false,O",
        "4,2,2,true,true,X"
    })
    @Tag("slow")
    void everyPair(int width, int height, int k, boolean gravity, boolean exact, Starter first) {
        Game game = Proofs.game(width, height, k, gravity, exact, first);
        Oracle oracle = Proofs.oracle(game);
        // For each earlier board, the boards one move on, each with the number of that move's cell.
        Map<String, Map<String, Integer>> followers = new HashMap<>();
        for (Player starter : Player.values()) {
            for (String earlier : first.allows(starter) ? oracle.reachable(starter.symbol()) : Set.<String>of()) {
                Map<String, Integer> next = followers.computeIfAbsent(earlier, key -> new HashMap<>());
                oracle.next(earlier, starter.symbol()).forEach((cell, board) -> next.put(board, cell));
            }
        }
        followers.keySet().parallelStream().forEach(earlier -> {
            for (long number = 0; number < oracle.arrangements(); number++) {
                String cells = oracle.arrangement(number);
                Verdict verdict = game.checkMove(Proofs.board(game, earlier), Proofs.board(game, cells));
                if (followers.get(earlier).containsKey(cells)) {
                    Proofs.verify(game, earlier, (Verdict.Reachable) verdict);
                    continue;
                }
                Verdict.Unreachable refusal = (Verdict.Unreachable) verdict;
                long added = differing(earlier, cells).stream()
                        .filter(cell -> earlier.charAt(cell) == '.')
                        .count();
                assertEquals(added != 1, Finding.of(refusal).brokenRules().contains(Rule.NOT_ONE_MOVE), cells);
                Board board = refusal.board();
                assertEquals(
                        nearest(earlier, followers.get(earlier), cells),
                        refusal.nearest().stream()
                                .map(each -> each.move().map(board::indexOf).orElse(-1) + " "
                                        + each.cells().stream()
                                                .map(board::indexOf)
                                                .toList())
                                .sorted()
                                .toList());
            }
        });
    }

    @Test
    void everyPairOfFourCells() {
        everyPair(2, 2, 2, true, true, Starter.EITHER);
    }

    private static List<String> nearest(String earlier, Map<String, Integer> followers, String cells) {
        Map<String, Integer> candidates = new HashMap<>(followers);
        candidates.put(earlier, -1);
        int fewest = candidates.keySet().stream()
                .mapToInt(board -> differing(board, cells).size())
                .min()
                .orElseThrow();
        return candidates.keySet().stream()
                .filter(board -> differing(board, cells).size() == fewest)
                .map(board -> candidates.get(board) + " " + differing(board, cells))
                .distinct()
                .sorted()
                .toList();
    }

    private static List<Integer> differing(String one, String other) {
        return IntStream.range(0, one.length())
                .filter(cell -> one.charAt(cell) != other.charAt(cell))
                .boxed()
                .toList();
    }

    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4} first={5}")
    @CsvSource({"3,3,3,false,false,X", "3,3,3,true,false,O", "4,2,2,false,true,X", "1,4,2,true,false,X"})
    void playAllowsWhatTheOracleDoesFromEveryPosition(
            int width, int height, int k, boolean gravity, boolean exact, Starter first) {
        Game game = Proofs.game(width, height, k, gravity, exact, first);
        Oracle oracle = Proofs.oracle(game);
        char starter = first.name().charAt(0);
        assertEquals(game.start(), game.resume(Proofs.board(game, oracle.empty())));
        for (String position : oracle.reachable(starter)) {
            Play play = game.resume(Proofs.board(game, position));
            Map<Integer, String> next = oracle.next(position, starter);
            assertEquals(
                    next.keySet(),
                    play.legalMoves().stream().map(play.board()::indexOf).collect(Collectors.toSet()));
            assertEquals(next.isEmpty(), play.toMove().isEmpty());
            assertEquals(
                    IntStream.range(0, position.length())
                            .filter(cell -> oracle.inLine(position, cell))
                            .mapToObj(play.board()::cellAt)
                            .toList(),
                    play.winningCells());
            for (int index = 0; index < position.length(); index++) {
                Cell cell = play.board().cellAt(index);
                assertEquals(next.containsKey(index), play.isLegal(cell));
                for (Player player : Player.values()) {
                    Board sent = play.board().with(cell, player);
                    assertEquals(next.containsValue(sent.cells()), play.checkMove(sent) instanceof Verdict.Reachable);
                }
                if (next.containsKey(index)) {
                    Play after = gravity ? play.drop(cell.column()) : play.move(cell);
                    assertEquals(next.get(index), after.board().cells());
                    assertEquals(
                            oracle.winner(next.get(index)),
                            after.winner().map(Player::symbol).orElse('.'));
                } else {
                    assertThrows(IllegalArgumentException.class, () -> play.move(cell));
                }
            }
            assertEquals(position, play.board().cells());
        }
    }

    @ParameterizedTest
    @CsvSource({"3,3,3,false,X", "7,6,4,true,O", "4,2,3,true,X", "31,2,2,false,X"})
    void screeningMovesAgreesWithReplay(int width, int height, int k, boolean gravity, Starter first) {
        Game game = Game.of(width, height, k).withGravity(gravity).withFirst(first);
        Screener screener = new Screener(game);
        Random random = new Random(13);
        for (int round = 0; round < 10_000; round++) {
            int[] heights = new int[width];
            List<Cell> moves = random.ints(random.nextInt(2 + width * height), 0, width)
                    .mapToObj(column -> random.nextInt(60) == 0
                            ? new Cell(random.nextInt(width + 2) - 1, random.nextInt(height + 2) - 1)
                            : new Cell(column, gravity ? heights[column]++ : random.nextInt(height)))
                    .toList();
            assertEquals(
                    game.replay(moves) instanceof Replay.Legal legal
                            ? Optional.of(Finding.of(legal.result()))
                            : Optional.empty(),
                    screener.screen(moves));
        }
    }

    @ParameterizedTest
    @CsvSource({"false,X", "true,O", "true,EITHER"})
    void aScreenerJudgesAMoveAsTheGameDoes(boolean gravity, Starter first) {
        Game game = Proofs.game(2, 2, 2, gravity, false, first);
        Oracle oracle = Proofs.oracle(game);
        Screener screener = new Screener(game);
        for (long one = 0; one < oracle.arrangements(); one++) {
            Board earlier = Proofs.board(game, oracle.arrangement(one));
            for (long other = 0; other < oracle.arrangements(); other++) {
                Board board = Proofs.board(game, oracle.arrangement(other));
                if (game.check(earlier) instanceof Verdict.Reachable) {
                    assertEquals(game.checkMove(earlier, board), screener.checkMove(earlier, board));
                } else {
                    assertThrows(IllegalArgumentException.class, () -> screener.checkMove(earlier, board));
                }
            }
        }
    }

    @Test
    void aPlayKnowsWhoIsToMoveWhereEitherMayStart() {
        Play play = Game.ticTacToe().withFirst(Starter.EITHER).start();
        assertThat(play.checkMove(Board.parse("O../.../..."))).isInstanceOf(Verdict.Unreachable.class);
        Play later = play.move(Cell.parse("a3")).move(Cell.parse("b3"));
        assertThat(later.checkMove(Board.parse("XOO/.../..."))).isInstanceOf(Verdict.Unreachable.class);
        assertThat(later.checkMove(Board.parse("XOX/.../..."))).isInstanceOf(Verdict.Reachable.class);
        assertThat(later.moves()).hasToString("[a3, b3]");
        assertThat(play.moves()).isEmpty();
    }

    @Test
    void whatIsIllegalSaysWhy() {
        Play full = Game.of(2, 1, 2).withGravity(true).start().drop(0);
        assertThatIllegalArgumentException().isThrownBy(() -> full.drop(0)).withMessage("column 0 is full");
        assertThatIllegalArgumentException().isThrownBy(() -> full.drop(-1)).withMessageContaining("off the 2x1 board");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.ticTacToe().start().drop(0))
                .withMessageContaining("name a cell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.ticTacToe().resume(Board.parse("O../.../...")))
                .withMessageContaining("turn-count");
        assertThat(full.drop(1).status()).isEqualTo(Status.DRAW);
    }

    @Test
    void arraysBecomeBoardsOfTheirOwnShape() {
        assertThat(Board.of(new char[][] {{'x', 'O', ' '}, {0, 'X', 0}})).hasToString("XO./.X.");
        assertThat(Board.of(new int[][] {{1, -1, 0, 0, 0, 0, 0, 0, 0}})).hasToString("XO.......");
        assertThrows(IllegalArgumentException.class, () -> Board.of(new int[][] {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}));
        assertThat(Board.of(new int[][] {{1}, {2}})
                        .with(new Cell(0, 0), Player.X)
                        .with(new Cell(0, 1), Board.EMPTY))
                .hasToString("./X");
        for (int[][] rows : new int[][][] {{}, {{1, 0}, {0}}, {{1, 7}, {0, 0}}, {{2, -1}, {0, 0}}, {{3}}}) {
            assertThrows(IllegalArgumentException.class, () -> Board.of(rows));
        }
    }
}
