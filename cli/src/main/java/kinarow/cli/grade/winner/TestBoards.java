package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Screener;
import kinarow.cli.grade.AlwaysWrong.Trait;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.OngoingSampler;
import kinarow.cli.survey.Sampler;

/** The boards that a win check is asked about. {@code scope} says which they are. */
record TestBoards(List<Board> boards, String scope) {
    private static final int FULL_BOARDS_OF_EACH_KIND = 8;

    /** So many games are played for a near miss, to find a board that has no other. */
    private static final int MOST_GAMES = 6;

    private static final int MOST_STONES_OF_PLAIN_BOARD = 30;

    static TestBoards all(Game game) {
        Screener screener = new Screener(game);
        List<Board> boards = new Arrangements(game)
                .stream().filter(board -> screener.screen(board).reachable()).toList();
        return new TestBoards(boards, "all " + boards.size() + " reachable boards");
    }

    /** Each line and near miss, full boards, and boards from play. */
    static TestBoards chosen(Game game, long seed) {
        Random random = new Random(seed);
        List<Shape> shapes = Shape.all(game);
        Set<Board> found = new LinkedHashSet<>();
        int missing = addShapes(game, shapes, random, found);
        String full = addFullBoards(game, shapes, random, found);
        int cells = game.size().cells();
        OngoingSampler.sample(game, Math.min(300, 20_000 / cells), seed, false)
                .forEach(play -> found.add(play.board()));
        found.addAll(Sampler.sample(game, Math.min(1000, 50_000 / cells), seed, Finding::reachable, false));
        return new TestBoards(
                List.copyOf(found),
                found.size() + " reachable boards (seed " + seed + "), with " + full
                        + "near misses and every winning line for each player"
                        + (missing == 0 ? "" : " but " + missing + " for which no game was found"));
    }

    /** Returns how many lines no game was found for. */
    private static int addShapes(Game game, List<Shape> shapes, Random random, Set<Board> found) {
        NearMisses nearMisses = new NearMisses(game, shapes);
        List<ShapePlayer> players = new ArrayList<>();
        for (Shape shape : shapes) {
            for (Player owner : Player.values()) {
                players.add(new ShapePlayer(game, shape, owner, new Random(random.nextLong())));
            }
        }
        List<Optional<Board>> boards = players.parallelStream()
                .map(player -> player.board().map(first -> plainest(first, player, nearMisses)))
                .toList();
        int missing = 0;
        for (int at = 0; at < players.size(); at++) {
            boards.get(at).ifPresent(found::add);
            missing += boards.get(at).isEmpty() && players.get(at).shape.kind() == Shape.Kind.LINE ? 1 : 0;
        }
        return missing;
    }

    /** A board that shows one trait at a time tells best which one a check trips over. */
    private static Board plainest(Board first, ShapePlayer player, NearMisses nearMisses) {
        Shape shape = player.shape;
        if (shape.mayWin() || first.stones() > MOST_STONES_OF_PLAIN_BOARD) {
            return first;
        }
        // Whatever crosses one kind of gap is also counted by a check that crosses both.
        int own = shape.gap().isPresent() ? 2 : 1;
        Board best = first;
        long fewest = kindsOn(first, nearMisses);
        for (int games = 1; games < MOST_GAMES && fewest > own; games++) {
            Board board = player.board().orElse(best);
            long kinds = kindsOn(board, nearMisses);
            if (kinds < fewest) {
                best = board;
                fewest = kinds;
            }
        }
        return best;
    }

    private static long kindsOn(Board board, NearMisses nearMisses) {
        Set<Trait> traits = nearMisses.on(board, Player.X);
        traits.addAll(nearMisses.on(board, Player.O));
        return traits.stream().map(Trait::fault).distinct().count();
    }

    /** Returns the words for those that it found. */
    private static String addFullBoards(Game game, List<Shape> shapes, Random random, Set<Board> found) {
        // Under gravity the last stone lands in the top row.
        List<List<Cell>> lines = shapes.stream()
                .filter(shape -> shape.kind() == Shape.Kind.LINE)
                .map(Shape::cells)
                .filter(cells -> !game.gravity() || cells.stream().anyMatch(cell -> cell.row() == game.height() - 1))
                .toList();
        List<Board> drawn = new ArrayList<>();
        List<Board> won = new ArrayList<>();
        for (Player first : game.first().players()) {
            FullBoards maker = new FullBoards(game.startedBy(first), random);
            for (int count = 0; count < FULL_BOARDS_OF_EACH_KIND; count++) {
                maker.drawn().ifPresent(drawn::add);
                maker.won(lines).ifPresent(won::add);
            }
        }
        found.addAll(drawn);
        found.addAll(won);
        return (drawn.isEmpty() ? "" : "draws, ") + (won.isEmpty() ? "" : "wins that fill the board, ");
    }
}
