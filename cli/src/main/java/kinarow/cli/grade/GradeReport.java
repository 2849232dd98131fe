package kinarow.cli.grade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.Fault.Cause;
import kinarow.cli.io.VerdictText;
import kinarow.internal.Quote;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;

/** A diagnosis for people, or as JSON. */
public final class GradeReport {
    private final Game game;
    private final Diagnosis diagnosis;
    private final @Nullable Long seed;

    /** The seed is null if every arrangement was tried. */
    public GradeReport(Game game, Diagnosis diagnosis, @Nullable Long seed) {
        this.game = game;
        this.diagnosis = diagnosis;
        this.seed = seed;
    }

    public String text(boolean colour) {
        StringBuilder text = new StringBuilder(game + "\n");
        text.append(
                seed == null
                        ? "tried all " + diagnosis.boards + " arrangements"
                        : "tried a sample of " + diagnosis.boards + " boards (seed " + seed + ")");
        if (diagnosis.isFlawless()) {
            return text + ": every answer is right" + (seed == null ? "" : ", though a sample cannot prove the rest")
                    + "\n";
        }
        text.append(": " + diagnosis.wronglyAccepted() + " wrongly accepted, " + diagnosis.wronglyRejected()
                + " wrongly rejected\n");
        List<String> everywhere = diagnosis.sharedByAllAccepted();
        if (!everywhere.isEmpty()) {
            text.append("Every wrongly accepted board has " + everywhere.get(0) + ": is that line checked?\n");
        }
        List<Fault> shown = new ArrayList<>();
        List<Fault> implied = new ArrayList<>();
        for (Fault fault : diagnosis.faults()) {
            boolean follows =
                    shown.stream().anyMatch(other -> other.wronglyAccepted() && fault.causes.containsAll(other.causes));
            (follows ? implied : shown).add(fault);
        }
        for (Fault fault : shown) {
            text.append("\n" + (shown.indexOf(fault) + 1) + ". " + title(fault) + "\n")
                    .append(detail(fault, colour).indent(3).replaceAll("(?m)^ +$", ""));
        }
        if (!implied.isEmpty()) {
            text.append("\nAlso accepted, each breaking a rule above together with others:\n");
            implied.forEach(fault -> text.append("   " + boards(fault.count) + ": " + causes(fault) + ", such as "
                    + Quote.shortened(fault.example.toString(), 60) + "\n"));
        }
        return text.toString();
    }

    public String json() {
        List<String> faults = new ArrayList<>();
        for (Fault fault : diagnosis.faults()) {
            List<String> players = fault.causes.stream()
                    .filter(cause -> cause.player() != null)
                    .map(cause -> String.valueOf(cause.player()))
                    .distinct()
                    .toList();
            faults.add("{\"kind\":\"" + (fault.wronglyAccepted() ? "wronglyAccepted" : "wronglyRejected") + "\""
                    + ",\"rules\":"
                    + array(fault.causes.stream()
                            .map(cause -> cause.rule().code())
                            .toList())
                    + ",\"players\":" + array(players)
                    + ",\"count\":" + fault.count
                    + ",\"shared\":" + array(fault.shared)
                    + ",\"message\":" + Quote.json(title(fault))
                    + ",\"example\":" + VerdictJson.of(game, game.check(fault.example)) + "}");
        }
        return "{\"game\":" + Quote.json(game.toString()) + ",\"boards\":" + diagnosis.boards
                + ",\"sample\":" + (seed == null ? "false" : "true,\"seed\":" + seed)
                + ",\"wronglyAccepted\":" + diagnosis.wronglyAccepted()
                + ",\"wronglyRejected\":" + diagnosis.wronglyRejected()
                + ",\"faults\":[" + String.join(",", faults) + "]}\n";
    }

    private static String title(Fault fault) {
        if (fault.wronglyAccepted()) {
            return "not enforced: " + causes(fault) + "; " + boards(fault.count) + " wrongly accepted";
        }
        return "legal but refused: " + boards(fault.count) + " ("
                + fault.shared.stream().limit(3).collect(Collectors.joining("; ")) + ")";
    }

    private String detail(Fault fault, boolean colour) {
        StringBuilder text = new StringBuilder();
        fault.causes.forEach(cause -> text.append(cause.rule().explanation()).append('\n'));
        if (fault.wronglyAccepted()
                && fault.count > 1
                && !fault.shared.isEmpty()
                && diagnosis.sharedByAllAccepted().isEmpty()) {
            text.append("All of these have " + fault.shared.iterator().next() + ".\n");
        }
        text.append("The smallest is " + fault.example + ":\n\n");
        return text + VerdictText.of(game, game.check(fault.example), colour);
    }

    private static String causes(Fault fault) {
        return fault.causes.stream().map(GradeReport::cause).collect(Collectors.joining(" and "));
    }

    private static String cause(Cause cause) {
        Player player = cause.player();
        if (player == null) {
            return cause.rule().code();
        }
        return cause.rule().code()
                + switch (cause.rule()) {
                    case TURN_COUNT -> " when " + player + " has too many stones";
                    default -> " when " + player + " has the line";
                };
    }

    private static String boards(int count) {
        return count + (count == 1 ? " board" : " boards");
    }

    private static String array(Collection<String> texts) {
        return texts.stream().map(Quote::json).collect(Collectors.joining(",", "[", "]"));
    }
}
