package kinarow.cli.grade;

import java.util.List;
import kinarow.json.Fields;
import kinarow.text.Drawing;
import kinarow.wording.Quote;

/** The faults of a bot or a win check, for people and as JSON. */
public final class FaultText {
    private static final int MOST_TRAITS = 3;

    private FaultText() {}

    /** Each under its number, with its example drawn. */
    public static String of(List<Fault> faults) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < faults.size(); at++) {
            Fault fault = faults.get(at);
            Fault.Example example = fault.example();
            text.append("\n" + (at + 1) + ". " + fault.title() + "\n");
            if (fault.count() > 1 && !fault.shared().isEmpty()) {
                List<String> traits = fault.shared().stream().limit(MOST_TRAITS).toList();
                text.append("   In all of them " + String.join(", and ", traits) + ".\n");
            }
            text.append("   " + example.choice() + " is "
                            + Quote.shortened(example.board().toString(), 300))
                    .append(", where " + example.conduct() + ":\n\n")
                    .append(Drawing.of(example.board(), example.marked()).indent(3));
        }
        return text.toString();
    }

    /** The first title, with how many more there are. */
    public static String summary(List<String> titles) {
        return titles.get(0) + (titles.size() > 1 ? " (and " + (titles.size() - 1) + " more)" : "");
    }

    public static List<Fields> fields(List<Fault> faults) {
        return faults.stream()
                .map(fault -> new Fields()
                        .with("kind", fault.kind().code)
                        .with("count", fault.count())
                        .with("message", fault.title())
                        .with("shared", fault.shared())
                        .with("board", fault.example().board())
                        .with("conduct", fault.example().conduct()))
                .toList();
    }
}
