package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import kinarow.Cell;
import kinarow.Game;
import kinarow.json.Fields;

/** How a bot did on the positions of a sample that lie in one part of the game, or at one distance from a win. */
record Phase(String name, List<Answer> answers) {
    private static final List<String> THIRDS = List.of("opening", "middle", "end");

    /** For a margin that holds in 95 samples of 100. */
    private static final double DEVIATIONS = 1.96;

    /** The thirds of the game that have positions, and then all together. */
    static List<Phase> of(Game game, List<Answer> answers) {
        List<Phase> phases = new ArrayList<>();
        for (int third = 0; third < THIRDS.size(); third++) {
            int own = third;
            phases.add(new Phase(
                    THIRDS.get(third),
                    answers.stream()
                            .filter(answer -> 3
                                            * answer.question().board().stones()
                                            / game.size().cells()
                                    == own)
                            .toList()));
        }
        phases.add(new Phase("all", answers));
        phases.removeIf(phase -> phase.answers.isEmpty());
        return phases;
    }

    /** The distances that have positions, the nearest first, and then all together. */
    static List<Phase> byDistance(List<Answer> answers) {
        Map<Integer, List<Answer>> groups = new TreeMap<>();
        answers.forEach(answer -> groups.computeIfAbsent(answer.question().distance(), distance -> new ArrayList<>())
                .add(answer));
        List<Phase> parts = new ArrayList<>();
        groups.forEach((distance, own) ->
                parts.add(new Phase((distance % 2 == 1 ? "win in " : "loss in ") + distance, own)));
        if (!answers.isEmpty()) {
            parts.add(new Phase("all", answers));
        }
        return parts;
    }

    /** A share of the positions, its margin of error, and what random play would score. */
    record Rate(double share, double margin, double byChance) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.0f%% ± %.0f", 100 * share, 100 * margin);
        }

        String chance() {
            return String.format(Locale.ROOT, "%.0f%%", 100 * byChance);
        }

        Fields fields() {
            return new Fields()
                    .with("share", rounded(share))
                    .with("margin", rounded(margin))
                    .with("random", rounded(byChance));
        }

        private static double rounded(double number) {
            return (double) Math.round(1000 * number) / 1000;
        }
    }

    Rate kept() {
        return rate(answer -> !answer.isFault(), Question::sound);
    }

    Rate best() {
        return rate(Answer::isBest, Question::best);
    }

    /** The margin reaches to the further end of Wilson's interval, which is not 0 even where every answer is alike. */
    private Rate rate(Predicate<Answer> isGood, Function<Question, List<Cell>> goodMoves) {
        double count = answers.size();
        double share = (double) answers.stream().filter(isGood).count() / count;
        double spread = DEVIATIONS * DEVIATIONS / count;
        double centre = (share + spread / 2) / (1 + spread);
        double half = Math.sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
        double byChance = answers.stream()
                .map(Answer::question)
                .mapToDouble(question -> question.chanceOf(goodMoves.apply(question)))
                .average()
                .orElseThrow();
        return new Rate(share, half + Math.abs(centre - share), byChance);
    }

    String stones() {
        IntSummaryStatistics stones = answers.stream()
                .mapToInt(answer -> answer.question().board().stones())
                .summaryStatistics();
        return stones.getMin() + "-" + stones.getMax();
    }
}
