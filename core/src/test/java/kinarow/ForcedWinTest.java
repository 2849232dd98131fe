package kinarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import kinarow.solve.Node;
import kinarow.solve.OpeningBook;
import kinarow.solve.Rules;
import kinarow.solve.Search;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each search alone, against the oracle's minimax and against the other. A false win is the danger. */
class ForcedWinTest {
    private static final int ROUNDS =
            Integer.getInteger("kinarow.rounds", Boolean.getBoolean("kinarow.slow") ? 600 : 60);

    @ParameterizedTest(name = "{0}x{1} k={2} gravity={3} exact={4}")
    @CsvSource({
        "4,4,3,false,false", "5,3,3,false,true", "6,2,3,false,true", "11,1,3,false,true", "4,4,3,false,true",
        "5,5,4,false,false", "6,4,4,false,true", "6,6,4,false,false", "6,6,4,false,true", "7,7,5,false,false",
        "7,6,5,false,true", "9,9,5,false,false", "5,4,3,true,false", "6,3,3,true,true", "7,5,4,true,true",
        "9,8,4,true,false", "8,6,5,true,false"
    })
    void againstMinimax(int width, int height, int k, boolean gravity, boolean exact) {
        Game game = Proofs.game(width, height, k, gravity, exact, Starter.X);
        Oracle oracle = Proofs.oracle(game);
        Solver solver = new Solver(game);
        Search search = search(game);
        Random random = new Random(31L * width + height);
        int longWins = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Play play = withOpenLines(game, random, 6 + random.nextInt(4));
            String cells = play.board().cells();
            Map<String, Integer> known = new HashMap<>();
            int truth = inEmptyCells(oracle.score(cells, 'X', known), play);
            search.restart(12, Long.MAX_VALUE, Long.MAX_VALUE);
            Node node = search.position(cells, play.turn().symbol());
            for (int target = 1 - node.emptyCells(); target < node.emptyCells() && !node.winsAtOnce(); target++) {
                int bound = node.bound(target);
                assertTrue(
                        truth >= target ? bound >= target && bound <= truth : bound < target && bound >= truth, cells);
            }
            Optional<Node.ThreatWin> win = gravity ? Optional.empty() : node.winByThreats();
            if (win.isPresent()) {
                int claim = win.get().score();
                assertTrue(claim > 0 ? truth >= claim : truth <= claim, cells);
                requireWinningLine(play, win.get());
            }
            longWins += truth != 0 && Math.abs(truth) <= node.emptyCells() - 2 ? 1 : 0;
            solver.solve(play)
                    .moveScores()
                    .forEach((move, score) -> assertEquals(
                            -oracle.publishedScore(play.move(move).board().cells(), 'X', known), score, cells));
        }
        assertThat(longWins).as("wins of three moves or more").isPositive();
    }

    /** The complete search must find each win by threats, in as few moves as that claims. */
    @ParameterizedTest(name = "{0}x{0} k={1} exact={2}")
    @CsvSource({"6,4,false", "6,4,true", "8,5,false", "9,5,true", "15,5,false"})
    void threatsAgainstTheCompleteSearch(int side, int k, boolean exact) {
        Game game = Game.of(side, side, k).withExact(exact);
        Solver solver = new Solver(game);
        Search search = search(game);
        Random random = new Random(side);
        int confirmed = 0;
        for (int round = 0; round < ROUNDS / 2; round++) {
            Play play = game.start();
            Player careless = round % 2 == 0 ? Player.X : Player.O;
            while (play.status() == Status.ONGOING) {
                play = play.move(solver.reply(
                        play,
                        play.turn() == careless && random.nextInt(3) == 0 ? Level.EASY : Level.MEDIUM,
                        random::nextDouble));
            }
            // A false win would be among the earliest that are claimed.
            for (boolean isClaimed = true; isClaimed && play.board().stones() > 0; ) {
                play = play.undo();
                search.restart(20, 20_000, 20_000);
                Node node = search.position(play.board().cells(), play.turn().symbol());
                Node.ThreatWin win = node.winByThreats().orElse(null);
                isClaimed = win != null;
                if (isClaimed && !node.winsAtOnce()) {
                    requireWinningLine(play, win);
                    search.restart(20, 200_000, 200_000);
                    int target = win.score() > 0 ? win.score() : win.score() + 1;
                    int bound = node.bound(target);
                    if (search.deepStepsLeft() > 0) {
                        assertEquals(win.score() > 0, bound >= target, play.toString());
                        confirmed += win.line().length > 4 ? 1 : 0;
                    }
                }
            }
        }
        assertThat(confirmed).as("wins of five moves or more").isPositive();
    }

    /** The known values of m,n,k-games. */
    @ParameterizedTest(name = "{0}x{1} k={2}")
    @CsvSource({"4,3,3,X_WINS", "4,4,4,DRAW", "5,5,4,DRAW", "6,5,4,X_WINS", "7,7,4,X_WINS", "5,5,5,DRAW", "6,6,5,DRAW"})
    void emptyBoardsHaveTheirPublishedValues(int width, int height, int k, Value value) {
        Game game = Game.of(width, height, k);
        assertThat(new Solver(game).value(game.start())).isEqualTo(value);
    }

    /** An open three wins unless it is blocked at an end, and on the largest board no less than on a small one. */
    @ParameterizedTest
    @CsvSource({"15", "100"})
    void everyMoveIsJudgedWithinEightMoves(int side) {
        Game game = Game.of(side, side, 5);
        Play play = game.start().moveAll(cells("h8 a1 i8 a3 j8"));
        Solver.Solution solution = new Solver(game).solveQuickEnds(play);
        List<Cell> holding = new ArrayList<>(play.legalMoves());
        holding.removeAll(solution.moveScores().keySet());
        assertThat(holding).containsExactlyInAnyOrderElementsOf(cells("g8 k8"));
        assertThat(solution.moveScores().values())
                .allMatch(score -> Solver.endsIn(play, score).getAsInt() == 4);
        assertThat(solution.hasNoQuickWin()).isTrue();
    }

    @Test
    void aReviewNamesTheMoveThatAllowedTheWinAndADefence() {
        Game game = Game.gomoku();
        List<JudgedMove> review = new Solver(game).review(game.start().moveAll(cells("h8 h9 i8 a1 j8 a3 g8 k8 f8")));
        assertThat(review.subList(5, 9)).allMatch(move -> move.after() == Value.X_WINS);
        assertThat(review.get(0).after()).isEqualTo(Value.UNDECIDED);
        JudgedMove turning = review.stream()
                .filter(move -> move.after() == Value.X_WINS)
                .findFirst()
                .orElseThrow();
        assertThat(turning.player()).isEqualTo(Player.O);
        assertThat(turning.defence()).isPresent().isNotEqualTo(Optional.of(turning.move()));
        assertThat(turning.isBlunder()).isFalse();
    }

    /** Where a later position proves that a move loses, a search of that move alone may not find it again. */
    @Test
    void theDefenceIsNeverTheMoveThatLost() {
        Game game = Game.gomoku();
        Solver solver = new Solver(game.withMaxSteps(300_000));
        Random random = new Random(5);
        int named = 0;
        for (int round = 0; round < 8; round++) {
            Play play = game.start();
            while (play.status() == Status.ONGOING && play.board().stones() < 60) {
                play = play.move(
                        solver.reply(play, play.turn() == Player.X ? Level.HARD : Level.MEDIUM, random::nextDouble));
            }
            for (JudgedMove move : solver.review(play)) {
                assertThat(move.defence()).isNotEqualTo(Optional.of(move.move()));
                named += move.defence().isPresent() ? 1 : 0;
            }
        }
        assertThat(named).isPositive();
    }

    private static List<Cell> cells(String names) {
        return List.of(names.split(" ")).stream().map(Cell::parse).toList();
    }

    private static Search search(Game game) {
        return Search.of(
                new Rules(game.width(), game.height(), game.k(), game.gravity(), game.exact()),
                OpeningBook.NONE,
                steps -> {});
    }

    private static int inEmptyCells(int oracleScore, Play play) {
        int empty = play.game().size().cells() - play.board().stones();
        return Integer.signum(oracleScore) * (empty + 1 - (100 - Math.abs(oracleScore)));
    }

    private static void requireWinningLine(Play play, Node.ThreatWin win) {
        List<String> moves = new ArrayList<>();
        for (int cell : win.line()) {
            moves.add(play.board().cellAt(cell).toString());
        }
        Oracle oracle = Proofs.oracle(play.game());
        Player winner = win.score() > 0 ? play.turn() : play.turn().opponent();
        assertEquals(winner.symbol(), oracle.winner(oracle.play(play.board().cells(), 'X', moves)), play.toString());
    }

    /**
     * A position with so many empty cells, in which lines are still open: the cells to be left are chosen first, close
     * together, and no move may give anybody a win at once.
     */
    private static Play withOpenLines(Game game, Random random, int empty) {
        while (true) {
            Cell centre = new Cell(
                    random.nextInt(game.width()), game.gravity() ? game.height() : random.nextInt(game.height()));
            Map<Cell, Double> distances = new HashMap<>();
            for (int at = 0; at < game.size().cells(); at++) {
                Cell cell = game.start().board().cellAt(at);
                distances.put(
                        cell,
                        Math.hypot(cell.column() - centre.column(), cell.row() - centre.row())
                                + 3 * random.nextDouble());
            }
            Play play = game.start();
            while (play != null && play.board().stones() < game.size().cells() - empty) {
                List<Cell> moves = new ArrayList<>(play.legalMoves());
                moves.sort((one, other) -> Double.compare(distances.get(other), distances.get(one)));
                Collections.shuffle(moves.subList(0, Math.min(moves.size(), 3)), random);
                boolean isLast = play.board().stones() == game.size().cells() - empty - 1;
                play = moves.stream()
                        .map(play::move)
                        .filter(next -> next.status() == Status.ONGOING
                                && next.winningMoves(next.turn()).isEmpty()
                                && (isLast
                                        || next.winningMoves(next.turn().opponent())
                                                        .size()
                                                < 2))
                        .findFirst()
                        .orElse(null);
            }
            if (play != null) {
                return play;
            }
        }
    }
}
