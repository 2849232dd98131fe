package kinarow.cli.grade.validator;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.FaultText;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.validator.Diagnosis.Item;
import kinarow.cli.io.VerdictText;
import kinarow.json.Fields;
import kinarow.json.JsonText;
import kinarow.text.VerdictJson;
import kinarow.wording.Prose;
import kinarow.wording.Quote;

/**
 * A diagnosis for people, or as JSON.
 *
 * @param seed empty if the boards are all the arrangements
 * @param planned how many boards there were to try; fewer were tried if it crashed too often
 */
record ValidatorReport(Game game, Diagnosis diagnosis, OptionalLong seed, int tried, int planned) implements Report {
    @Override
    public boolean isWrong() {
        return diagnosis.mistakes() > 0;
    }

    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder(game + "\n");
        String all = seed.isEmpty()
                ? "all " + planned + " arrangements"
                : "a sample of " + boards(planned) + " (seed " + seed.getAsLong() + ")";
        text.append("tried " + (tried < planned ? "the first " + tried + " of " : "") + all);
        if (!isWrong()) {
            return text + ": every answer is right" + (seed.isEmpty() ? "" : ", though a sample cannot prove the rest")
                    + "\n";
        }
        text.append(": " + diagnosis.accepted + " wrongly accepted, " + diagnosis.rejected + " wrongly rejected")
                .append(diagnosis.unanswered == 0 ? "\n" : ", " + diagnosis.unanswered + " not answered\n");
        diagnosis.questions.forEach(question -> text.append(question + "\n"));
        for (int at = 0; at < diagnosis.main.size(); at++) {
            Item item = diagnosis.main.get(at);
            text.append("\n" + (at + 1) + ". " + title(item) + "\n")
                    .append(detail(item, colour).indent(3).replaceAll("(?m)^ +$", ""));
        }
        if (!diagnosis.implied.isEmpty()) {
            text.append("\nAlso accepted, each breaking a rule above together with others:\n");
        }
        for (Item item : diagnosis.implied) {
            text.append("   " + boards(item.fault().count()) + ": " + Cause.listed(item.causes()) + ", such as "
                    + Quote.shortened(inBothForms(item.fault().example().board()), 140) + "\n");
        }
        return text.toString();
    }

    @Override
    public String summary() {
        return isWrong()
                ? FaultText.summary(diagnosis.main.stream().map(this::title).toList())
                : "right";
    }

    @Override
    public List<String> faultNames() {
        return diagnosis.names;
    }

    @Override
    public Fields fields() {
        return new Fields()
                .with("game", game)
                .with("boards", tried)
                .with("sample", seed.isPresent())
                .with("seed", seed.stream().boxed().findFirst())
                .with("wronglyAccepted", diagnosis.accepted)
                .with("wronglyRejected", diagnosis.rejected)
                .with("faults", diagnosis.all.stream().map(this::fields).toList())
                .with("unanswered", diagnosis.unanswered)
                .with("diagnosis", summary())
                .withIf(tried < planned, "untried", planned - tried);
    }

    private Fields fields(Item item) {
        Board example = item.fault().example().board();
        Stream<String> rules = item.causes().stream().map(cause -> cause.rule().code());
        Stream<Player> players = item.causes().stream().flatMap(cause -> Stream.ofNullable(cause.player()));
        return new Fields()
                .with("kind", item.fault().kind().code)
                .with("rules", rules.toList())
                .with("players", players.distinct().toList())
                .with("count", item.fault().count())
                .with("shared", item.fault().shared())
                .with("message", title(item))
                .with("rows", new JsonText.Raw(rows(example)))
                .with("example", new JsonText.Raw(VerdictJson.of(game, game.check(example))));
    }

    private String title(Item item) {
        Fault fault = item.fault();
        String conduct = fault.example().conduct();
        // The first few boards share traits that have nothing to do with the fault.
        String traits = fault.shared().isEmpty() || tried < planned
                ? ""
                : fault.shared().stream().limit(3).collect(Collectors.joining("; ", " (", ")"));
        return switch (fault.kind()) {
            case WRONGLY_ACCEPTED -> fault.name() + "; " + boards(fault.count()) + " wrongly accepted";
            case WRONGLY_REJECTED -> "legal but refused: " + boards(fault.count()) + traits;
            case KEEPS_STATE -> fault.name() + ", unless answers are random: on one board the solution " + conduct;
            case NOT_INITIALISED -> fault.name() + ": on one board the solution " + conduct;
            default -> "no answer: " + boards(fault.count()) + traits + "; on the smallest the solution " + conduct;
        };
    }

    private String detail(Item item, boolean colour) {
        Board example = item.fault().example().board();
        String remedy = switch (item.fault().kind()) {
            case KEEPS_STATE -> "Look for static fields or global variables, and set them afresh in each call.";
            case NOT_INITIALISED -> "Give each variable and array a value where it is declared.";
            default -> "";
        };
        if (!remedy.isEmpty()) {
            return remedy + "\nUntil then the other mistakes show nothing about the rules.\nThe board is "
                    + inBothForms(example) + ".\n";
        }
        StringBuilder text = new StringBuilder();
        item.blamed().forEach(cause -> text.append(cause.rule().explanation()).append('\n'));
        text.append(item.shared().isEmpty() ? "" : "All of these have " + item.shared() + ".\n");
        text.append("The smallest is " + inBothForms(example) + ":\n\n");
        return text + VerdictText.of(game, game.check(example), colour);
    }

    private static String inBothForms(Board board) {
        return board + ", or " + rows(board);
    }

    /** As LeetCode's test box takes a board. */
    private static String rows(Board board) {
        return JsonText.of(List.of(board.toString().replace('.', ' ').split("/", -1)));
    }

    private static String boards(int count) {
        return Prose.count(count, "board");
    }
}
