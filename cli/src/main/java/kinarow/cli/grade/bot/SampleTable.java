package kinarow.cli.grade.bot;

import java.util.List;
import java.util.Locale;
import kinarow.json.Fields;
import kinarow.wording.Prose;

/** How a bot did on the parts of a sample: by phase, or where the outcome is out of reach by distance. */
record SampleTable(Syllabus syllabus, List<Answer> answers) {
    private static final String ROW = "%-9s %6s %10s %10s %7s";
    private static final String BEST_COLUMNS = " %11s %7s";

    /** Such as {@code kept the outcome in 8 of 40 positions (20% ± 15)}. */
    String claim() {
        String what = syllabus.isSolved() ? "kept the outcome" : "found the win or avoided the loss";
        long kept = answers.stream().filter(answer -> !answer.isFault()).count();
        return what + " in " + kept + " of " + Prose.count(answers.size(), "position") + " ("
                + new Phase("", answers).kept() + ")";
    }

    String text() {
        boolean isSolved = syllabus.isSolved();
        StringBuilder text = new StringBuilder(row(
                isSolved ? "phase" : "distance",
                "stones",
                "positions",
                isSolved ? "kept" : "seen",
                "random",
                "best move",
                "random"));
        List<Phase> phases = isSolved ? Phase.of(syllabus.game(), answers) : Phase.byDistance(answers);
        for (Phase phase : phases) {
            Phase.Rate kept = phase.kept();
            Phase.Rate best = phase.best();
            text.append(row(
                    phase.name(), phase.stones(), phase.answers().size(), kept, kept.chance(), best, best.chance()));
        }
        return text.toString();
    }

    private String row(Object... cells) {
        return String.format(Locale.ROOT, ROW + (syllabus.isSolved() ? BEST_COLUMNS : "") + "\n", cells);
    }

    Fields fields() {
        return new Fields()
                .with("phases", fields("phase", Phase.of(syllabus.game(), answers)))
                .withIf(!syllabus.isSolved(), "distances", fields("distance", Phase.byDistance(answers)));
    }

    private List<Fields> fields(String key, List<Phase> parts) {
        return parts.stream()
                .map(part -> new Fields()
                        .with(key, part.name())
                        .with("positions", part.answers().size())
                        .with("kept", part.kept().fields())
                        .withIf(syllabus.isSolved(), "best", part.best().fields()))
                .toList();
    }
}
