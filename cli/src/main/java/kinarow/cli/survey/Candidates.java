package kinarow.cli.survey;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import kinarow.Board;
import kinarow.Game;
import kinarow.Player;

/**
 * The arrangements that are worth counting: stones in numbers that turns allow and, under gravity, none floating. It
 * knows how many there are and draws them uniformly. Sizes are kept as logarithms, since 100x100 has about 10^4770.
 */
public final class Candidates {
    private record Group(int xs, int os, double logSize) {}

    private final Game game;
    private final int cells;
    private final List<Group> groups = new ArrayList<>();
    private final double largest;

    /** Running totals of the groups' sizes, as multiples of the largest. */
    private final double[] totals;

    /** Under gravity, the ways to stack so many stones in so many columns. */
    private final double[][] stackings;

    public Candidates(Game game, int maxStones) {
        this.game = game;
        cells = game.width() * game.height();
        stackings = game.gravity() ? stackings(game, maxStones) : new double[0][];
        double[] logFactorial = new double[cells + 1];
        for (int n = 1; n <= cells; n++) {
            logFactorial[n] = logFactorial[n - 1] + StrictMath.log(n);
        }
        for (int stones = 0; stones <= maxStones; stones++) {
            double shapes = game.gravity()
                    ? StrictMath.log(stackings[game.width()][stones])
                    : logFactorial[cells] - logFactorial[stones] - logFactorial[cells - stones];
            for (int xs = stones / 2; xs <= (stones + 1) / 2; xs++) {
                if (turnsAllow(game, xs, stones - xs)) {
                    double colourings = logFactorial[stones] - logFactorial[xs] - logFactorial[stones - xs];
                    groups.add(new Group(xs, stones - xs, shapes + colourings));
                }
            }
        }
        largest = groups.stream().mapToDouble(Group::logSize).max().orElseThrow();
        totals = new double[groups.size()];
        for (int i = 0; i < totals.length; i++) {
            totals[i] = (i == 0 ? 0 : totals[i - 1]) + StrictMath.exp(groups.get(i).logSize - largest);
        }
    }

    /** Only a filter, to spare the checker the arrangements that it would refuse at a glance. */
    static boolean turnsAllow(Game game, int xs, int os) {
        return game.first().allows(Player.X, xs - os) || game.first().allows(Player.O, os - xs);
    }

    private static double[][] stackings(Game game, int maxStones) {
        double[][] ways = new double[game.width() + 1][maxStones + 1];
        ways[0][0] = 1;
        for (int columns = 1; columns <= game.width(); columns++) {
            for (int stones = 0; stones <= maxStones; stones++) {
                for (int height = 0; height <= Math.min(stones, game.height()); height++) {
                    ways[columns][stones] += ways[columns - 1][stones - height];
                }
            }
        }
        return ways;
    }

    /** How many there are, to about ten digits. */
    public BigDecimal size() {
        double digits = (largest + StrictMath.log(totals[totals.length - 1])) / StrictMath.log(10);
        return new BigDecimal(StrictMath.pow(10, digits - Math.floor(digits)), MathContext.DECIMAL64)
                .scaleByPowerOfTen((int) Math.floor(digits));
    }

    Board draw(Random random) {
        int found = Arrays.binarySearch(totals, random.nextDouble() * totals[totals.length - 1]);
        Group group = groups.get(found >= 0 ? found : -found - 1);
        char[] board = new char[cells];
        int xsLeft = group.xs;
        int left = group.xs + group.os;
        for (int column = 0; column < game.width(); column++) {
            int height = game.gravity() ? drawHeight(random, game.width() - column, left) : 0;
            for (int row = 0; row < game.height(); row++) {
                boolean filled =
                        game.gravity() ? row < height : random.nextInt(cells - column * game.height() - row) < left;
                char symbol = !filled ? Board.EMPTY : random.nextInt(left--) < xsLeft ? 'X' : 'O';
                xsLeft -= symbol == 'X' ? 1 : 0;
                board[(game.height() - 1 - row) * game.width() + column] = symbol;
            }
        }
        return new Board(game.width(), game.height(), new String(board));
    }

    private int drawHeight(Random random, int columns, int stones) {
        double pick = random.nextDouble() * stackings[columns][stones];
        int height = 0;
        while (height < Math.min(stones, game.height()) && pick >= stackings[columns - 1][stones - height]) {
            pick -= stackings[columns - 1][stones - height];
            height++;
        }
        return height;
    }
}
