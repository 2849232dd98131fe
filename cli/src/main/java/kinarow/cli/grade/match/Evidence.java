package kinarow.cli.grade.match;

import java.util.List;
import java.util.Locale;

/**
 * What pairs of games show about two players. The two games of a pair share an opening, so only pairs are independent.
 *
 * @param leads for each pair, the first player's wins less their losses: from -2 to 2
 */
public record Evidence(List<Integer> leads) {
    private static final double MOST_CHANCE = 0.05;

    /** For a margin that holds in 95 matches of 100. */
    private static final double DEVIATIONS = 1.96;

    /** 1 if the first player is shown to be stronger, -1 if the second is, and else 0. */
    public int verdict() {
        return chanceBetweenEquals() <= MOST_CHANCE ? Integer.signum(lead()) : 0;
    }

    private int lead() {
        return leads.stream().mapToInt(Integer::intValue).sum();
    }

    /**
     * Between equal players each pair could as well have gone the other way. This is the exact chance that tossing a
     * coin for each would give either of them so large a lead.
     */
    private double chanceBetweenEquals() {
        int total = leads.stream().mapToInt(Math::abs).sum();
        // The chance that the pairs which go to the first player add up to each number.
        double[] chances = new double[total + 1];
        chances[0] = 1;
        for (int lead : leads) {
            int size = Math.abs(lead);
            for (int sum = total; sum >= 0 && size > 0; sum--) {
                chances[sum] = (chances[sum] + (sum >= size ? chances[sum - size] : 0)) / 2;
            }
        }
        int seen = Math.abs(lead());
        double chance = 0;
        for (int sum = 0; sum <= total; sum++) {
            chance += Math.abs(2 * sum - total) >= seen ? chances[sum] : 0;
        }
        return chance;
    }

    /**
     * The first player's share of the points, as in {@code 62% ± 8}. The margin allows for one more pair won and one
     * lost, so that it is not 0 where all pairs went alike.
     */
    String score() {
        if (leads.isEmpty()) {
            return "none";
        }
        double mean = (double) lead() / leads.size();
        double squares = (2 - mean) * (2 - mean) + (2 + mean) * (2 + mean);
        for (int lead : leads) {
            squares += (lead - mean) * (lead - mean);
        }
        double margin = DEVIATIONS * Math.sqrt(squares) / (leads.size() + 2);
        return String.format(Locale.ROOT, "%.0f%% ± %.0f", 50 + 25 * mean, 25 * margin);
    }
}
