package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kinarow.Play;
import kinarow.Player;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.FaultText;
import kinarow.cli.grade.Report;
import kinarow.json.Fields;
import kinarow.text.Drawing;
import kinarow.wording.Prose;

/**
 * What was found about a bot.
 *
 * @param answers its worst for each position that it got to
 * @param standings those of each side, where every position was asked
 */
record BotReport(
        Syllabus syllabus,
        List<Answer> answers,
        Map<Player, Standing> standings,
        List<OwnGames.Loss> losses,
        BotFaults faults,
        boolean varies)
        implements Report {
    private static final String ROW = "%-8s %7s %10s %10s %7s";
    private static final String BEST_COLUMNS = " %11s %7s";

    @Override
    public boolean isWrong() {
        return !faults.all.isEmpty();
    }

    @Override
    public boolean isComplete() {
        return untried() == 0;
    }

    private int untried() {
        return syllabus.questions().size() - answers.size();
    }

    /** The one claim about the bot. */
    private String headline() {
        if (!syllabus.isWhole()) {
            String what = syllabus.isSolved() ? "kept the outcome" : "found the quick win or avoided the quick loss";
            long kept = answers.stream().filter(answer -> !answer.isFault()).count();
            return what + " in " + kept + " of " + Prose.count(answers.size(), "position") + " ("
                    + new Phase("", answers).kept() + ")";
        }
        Map<Standing, List<String>> sides = new LinkedHashMap<>();
        standings.forEach((side, standing) ->
                sides.computeIfAbsent(standing, key -> new ArrayList<>()).add("as " + side));
        List<String> claims = new ArrayList<>();
        sides.forEach((standing, names) -> claims.add(standing.claim(String.join(" or ", names))));
        return String.join("; ", claims);
    }

    private boolean hasProof() {
        return standings.containsValue(Standing.UNBEATABLE);
    }

    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder();
        text.append("The bot " + headline() + ".\n")
                .append(hasProof() ? "The proof rests on this: that it always answers as it did here.\n" : "")
                .append(syllabus.game() + "\n");
        losses.forEach(loss -> text.append("\n" + inWords(loss)));
        text.append("\n" + scope() + ": " + totals() + "\n");
        if (!syllabus.isWhole()) {
            text.append("\n" + table());
        }
        text.append(FaultText.of(faults.all));
        notes().forEach(note -> text.append("\nnote: " + note));
        return text + (notes().isEmpty() ? "" : "\n");
    }

    private static String inWords(OwnGames.Loss loss) {
        Play end = loss.end();
        String cause = loss.fault()
                .map(fault ->
                        "It lost at move " + (fault.question().board().stones() + 1) + ": " + fault.inWords() + ".\n")
                .orElse("");
        if (end.moves().isEmpty()) {
            return "As " + loss.side() + ", it makes no first move. " + cause;
        }
        return "As " + loss.side() + ", the shortest game that beats it is " + Prose.all(end.moves()) + ":\n\n"
                + Drawing.of(end.board(), end.winningCells()) + (cause.isEmpty() ? "" : "\n" + cause);
    }

    private String scope() {
        int planned = syllabus.questions().size();
        String all = syllabus.isWhole()
                ? "all " + planned + " unfinished positions"
                : "a sample of " + Prose.count(planned, "position") + " (seed "
                        + syllabus.seed().getAsLong() + ")";
        String side = syllabus.sides().size() == 1 ? " with " + syllabus.sides().get(0) + " to move" : "";
        return "tried " + (answers.size() < planned ? answers.size() + " of " : "") + all + side;
    }

    private String totals() {
        String legalFaults = syllabus.isSolved() ? Prose.count(blunders(), "blunder") : blunders() + " missed";
        return faults.all.isEmpty() ? "no fault" : legalFaults + ", " + unanswered() + " without a legal move";
    }

    private String table() {
        StringBuilder text = new StringBuilder(row(
                "phase",
                "stones",
                "positions",
                syllabus.isSolved() ? "kept" : "taken",
                "random",
                "best move",
                "random"));
        for (Phase phase : Phase.of(syllabus.game(), answers)) {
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

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!syllabus.isSolved()) {
            notes.add("past 64 cells, only legality, and wins and losses within 8 moves, are judged");
        }
        if (varies) {
            notes.add("it varies: asked about a position again, it answered otherwise");
        }
        faults.onlySide.ifPresent(side -> notes.add("it has no fault as " + side
                + "; if it plays only that side, give --as " + side.name().toLowerCase(Locale.ROOT)));
        long slowerWins = answers.stream().filter(Answer::isSlowerWin).count();
        if (slowerWins > 0) {
            notes.add("in " + Prose.count(slowerWins, "position")
                    + " it wins more slowly than it could, which is no fault");
        }
        return notes;
    }

    private long unanswered() {
        return answers.stream().filter(answer -> answer.move().isEmpty()).count();
    }

    private long blunders() {
        return answers.stream().filter(Answer::isFault).count() - unanswered();
    }

    @Override
    public String summary() {
        return headline()
                + (hasProof() ? ", if it always answers as it did" : "")
                + (faults.all.isEmpty()
                        ? ""
                        : "; "
                                + FaultText.summary(
                                        faults.all.stream().map(Fault::title).toList()));
    }

    @Override
    public List<String> faultNames() {
        return faults.all.stream().map(Fault::name).toList();
    }

    @Override
    public Fields fields() {
        Fields fields = new Fields()
                .with("game", syllabus.game())
                .with("positions", answers.size())
                .with("unanswered", unanswered())
                .with("blunders", blunders())
                .with(
                        "losses",
                        losses.stream()
                                .map(loss -> new Fields()
                                        .with("as", loss.side())
                                        .with("moves", loss.end().moves()))
                                .toList())
                .with("varies", varies)
                .with("diagnosis", summary())
                .with("faults", FaultText.fields(faults.all))
                .withIf(untried() > 0, "untried", untried());
        syllabus.seed()
                .ifPresent(seed -> fields.with("seed", seed)
                        .with(
                                "phases",
                                Phase.of(syllabus.game(), answers).stream()
                                        .map(this::fields)
                                        .toList()));
        return fields;
    }

    private Fields fields(Phase phase) {
        return new Fields()
                .with("phase", phase.name())
                .with("positions", phase.answers().size())
                .with("kept", phase.kept().fields())
                .withIf(syllabus.isSolved(), "best", phase.best().fields());
    }
}
