package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.FaultText;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.player.MoveCounts;
import kinarow.json.Fields;
import kinarow.text.Drawing;
import kinarow.wording.Prose;

/**
 * What was found about a bot.
 *
 * @param syllabus has no question if the bot cannot be put into the middle of a game
 * @param answers its worst for each position that it got to
 * @param standings lacks a side that was not played, since it is lost from the start
 * @param duels empty where every position was asked
 */
record BotReport(
        Syllabus syllabus,
        List<Answer> answers,
        Map<Player, Standing> standings,
        List<Loss> losses,
        List<Duels> duels,
        BotFaults faults,
        boolean varies)
        implements Report {
    @Override
    public boolean isWrong() {
        return !faults.all.isEmpty()
                || standings.containsValue(Standing.BEATEN)
                || inGames().blunders() > 0;
    }

    @Override
    public boolean isComplete() {
        return untried() == 0;
    }

    private int untried() {
        return syllabus.questions().size() - answers.size();
    }

    private boolean needsHistory() {
        return syllabus.questions().isEmpty() && !syllabus.isWhole();
    }

    private boolean hasTable() {
        return !syllabus.isWhole() && !answers.isEmpty();
    }

    private SampleTable table() {
        return new SampleTable(syllabus, answers);
    }

    private MoveCounts inGames() {
        List<JudgedMove> moves =
                duels.stream().flatMap(each -> each.moves().stream()).toList();
        return MoveCounts.of(moves);
    }

    private int games() {
        return duels.stream().mapToInt(each -> each.games().size()).sum();
    }

    /** The one claim about the bot. */
    private String headline() {
        Map<Standing, List<String>> sides = new LinkedHashMap<>();
        standings.forEach((side, standing) ->
                sides.computeIfAbsent(standing, key -> new ArrayList<>()).add("as " + side));
        List<String> claims = new ArrayList<>();
        sides.forEach((standing, names) -> claims.add(standing.claim(String.join(" or ", names))));
        return claims.isEmpty() ? table().claim() : String.join("; ", claims);
    }

    private boolean hasProof() {
        return standings.containsValue(Standing.UNBEATABLE);
    }

    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder("The bot " + headline() + ".\n")
                .append(hasProof() ? "The proof rests on this: that it always answers as it did here.\n" : "")
                .append(syllabus.game() + "\n");
        losses.forEach(loss -> text.append("\n" + inWords(loss)));
        if (games() > 0) {
            text.append("\nplayed " + Prose.count(games(), "game") + " against the level perfect: " + inGames() + "\n");
        }
        if (!needsHistory()) {
            text.append((games() > 0 ? "" : "\n") + scope() + ": " + totals() + "\n");
        }
        if (hasTable()) {
            text.append((standings.isEmpty() ? "" : "It " + table().claim() + ".\n") + "\n" + table().text());
        }
        text.append(FaultText.of(faults.all));
        notes().forEach(note -> text.append("\nnote: " + note));
        return text + (notes().isEmpty() ? "" : "\n");
    }

    private String inWords(Loss loss) {
        Play end = loss.end();
        String cause = loss.cause().isEmpty() ? "" : loss.cause() + "\n";
        if (end.moves().isEmpty()) {
            return "As " + loss.side() + ", it makes no first move. " + cause;
        }
        return "As " + loss.side() + (syllabus.isWhole() ? ", the shortest" : ", a") + " game that beats it is "
                + Prose.all(end.moves()) + ":\n\n" + Drawing.of(end.board(), end.winningCells())
                + (cause.isEmpty() ? "" : "\n" + cause);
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
        boolean isClean = faults.all.isEmpty() && (syllabus.isWhole() || !isWrong());
        return isClean ? "no fault" : legalFaults + ", " + unanswered() + " without a legal move";
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        syllabus.sides().stream()
                .filter(side -> !standings.containsKey(side))
                .forEach(
                        side -> notes.add("it played no game as " + side + ", since that side is lost from the start"));
        if (needsHistory()) {
            notes.add("it plays its own games, but fails when it is put into the middle of one;"
                    + " it needs the game's history, so it got no sample");
        } else if (!syllabus.isSolved()) {
            notes.add("past 64 cells, only legality, and wins and losses within 8 moves, are judged in the sample");
        }
        if (varies) {
            notes.add("it varies: asked about a position again, it answered otherwise");
        }
        faults.onlySide.ifPresent(side -> notes.add("all of its faults are as " + side.opponent()
                + "; if it plays only " + side + ", give --as " + side.name().toLowerCase(Locale.ROOT)));
        long slowerWins = answers.stream().filter(Answer::isSlowerWin).count();
        if (slowerWins > 0) {
            notes.add("in " + Prose.count(slowerWins, "position")
                    + " it wins more slowly than it could, which is not held against it");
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
        List<String> parts = new ArrayList<>();
        parts.add(headline() + (hasProof() ? ", if it always answers as it did" : ""));
        if (hasTable() && !standings.isEmpty()) {
            parts.add(table().claim());
        }
        if (!faults.all.isEmpty()) {
            parts.add(FaultText.summary(faults.all.stream().map(Fault::title).toList()));
        }
        return String.join("; ", parts);
    }

    @Override
    public List<String> faultNames() {
        return faults.all.stream().map(Fault::name).toList();
    }

    @Override
    public Fields fields() {
        List<Fields> lost = losses.stream()
                .map(loss -> new Fields()
                        .with("as", loss.side())
                        .with("moves", loss.end().moves())
                        .withIf(!loss.cause().isEmpty(), "cause", loss.cause()))
                .toList();
        Fields fields = new Fields()
                .with("game", syllabus.game())
                .with("positions", answers.size())
                .with("unanswered", unanswered())
                .with("blunders", blunders())
                .with("losses", lost)
                .with("varies", varies)
                .with("diagnosis", summary())
                .with("faults", FaultText.fields(faults.all))
                .withIf(untried() > 0, "untried", untried())
                .withIf(needsHistory(), "needsHistory", true);
        syllabus.seed()
                .ifPresent(seed -> fields.with("games", games())
                        .with("inGames", inGames().fields())
                        .with("seed", seed)
                        .putAll(table().fields()));
        return fields;
    }
}
