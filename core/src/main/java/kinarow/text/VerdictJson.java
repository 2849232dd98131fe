package kinarow.text;

import java.util.List;
import java.util.Map;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Nearest;
import kinarow.Refutation;
import kinarow.Replay;
import kinarow.Status;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.json.Fields;
import kinarow.json.JsonText;
import kinarow.report.Words;

/**
 * The one JSON form of a verdict: a single line, in ASCII. An instance writes many to one buffer, on one thread.
 * Further fields may be text, numbers, booleans, or lists or maps of those.
 */
public final class VerdictJson {
    private static final int LONGEST_CELL = "\"cv100\",".length();

    private final StringBuilder json = new StringBuilder();

    public static String of(Game game, Verdict verdict) {
        return new VerdictJson().add(game, verdict).take();
    }

    public static String of(Game game, Replay replay) {
        return new VerdictJson().add(game, replay).take();
    }

    public static String malformed(String message) {
        return new VerdictJson().addMalformed(message).take();
    }

    public VerdictJson add(Game game, Verdict verdict) {
        return add(game, verdict, Map.of());
    }

    /** Adds an object that ends in further fields. */
    public VerdictJson add(Game game, Verdict verdict, Map<String, ?> more) {
        open(verdict.board(), Words.name(verdict));
        if (verdict instanceof Verdict.Reachable reachable) {
            addProof(game, reachable);
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            field(
                    "violations",
                    unreachable.violations().stream().map(VerdictJson::fields).toList());
            if (!unreachable.nearest().isEmpty()) {
                field(
                        "nearest",
                        unreachable.nearest().stream().map(VerdictJson::fields).toList());
            }
        } else if (verdict instanceof Verdict.Undecided undecided) {
            field("steps", undecided.steps());
        }
        return close(more);
    }

    public VerdictJson add(Game game, Replay replay) {
        return add(game, replay, Map.of());
    }

    /** A legal replay has the form of a reachable board. */
    public VerdictJson add(Game game, Replay replay, Map<String, ?> more) {
        if (!(replay instanceof Replay.Illegal illegal)) {
            return add(game, ((Replay.Legal) replay).result(), more);
        }
        open(illegal.board(), "illegal");
        return field("moveNumber", illegal.number())
                .field("move", illegal.move())
                .field("message", illegal.reason())
                .close(more);
    }

    public VerdictJson addMalformed(String message) {
        return addMalformed(message, Map.of());
    }

    public VerdictJson addMalformed(String message, Map<String, ?> more) {
        json.append("{\"verdict\":\"malformed\"");
        return field("message", message).close(more);
    }

    public VerdictJson endLine() {
        json.append('\n');
        return this;
    }

    /** What has been added since the last call. */
    public String take() {
        String text = json.toString();
        json.setLength(0);
        return text;
    }

    private void open(Board board, String verdict) {
        json.append("{\"board\":\"")
                .append(board)
                .append("\",\"verdict\":\"")
                .append(verdict)
                .append('"');
    }

    /** Most of a proof is cells, whose names need no escapes, and mostly no string of their own. */
    private static String cells(List<Cell> cells) {
        if (cells.isEmpty()) {
            return "[]";
        }
        char[] text = new char[1 + LONGEST_CELL * cells.size()];
        text[0] = '[';
        int at = 1;
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            text[at++] = '"';
            if (cell.column() < 26 && cell.row() < 9) {
                text[at++] = (char) ('a' + cell.column());
                text[at++] = (char) ('1' + cell.row());
            } else {
                String name = cell.toString();
                name.getChars(0, name.length(), text, at);
                at += name.length();
            }
            text[at++] = '"';
            text[at++] = ',';
        }
        text[at - 1] = ']';
        return new String(text, 0, at);
    }

    private VerdictJson field(String key, Object value) {
        JsonText.append(JsonText.append(json.append(','), key).append(':'), value);
        return this;
    }

    private VerdictJson close(Map<String, ?> more) {
        more.forEach(this::field);
        json.append('}');
        return this;
    }

    private void addProof(Game game, Verdict.Reachable proof) {
        json.append(",\"first\":\"").append(proof.first().symbol()).append('"');
        Status status = proof.status();
        if (status == Status.WON) {
            char winner = proof.winner().orElseThrow().symbol();
            json.append(",\"status\":\"won\",\"winner\":\"").append(winner).append('"');
            json.append(",\"winningCells\":").append(cells(proof.winningCells()));
        } else if (status == Status.ONGOING) {
            char toMove = proof.toMove().orElseThrow().symbol();
            json.append(",\"status\":\"ongoing\",\"toMove\":\"").append(toMove).append('"');
        } else {
            json.append(",\"status\":\"draw\"");
        }
        json.append(",\"moves\":").append(cells(proof.moves()));
        if (Words.hasColumnDigits(game)) {
            json.append(",\"columns\":\"")
                    .append(Words.columnDigits(proof.moves()))
                    .append('"');
        }
    }

    private static Fields fields(Violation violation) {
        Fields fields = new Fields()
                .with("rule", violation.rule().code())
                .with("message", violation.message())
                .with("cells", new JsonText.Raw(cells(violation.cells())));
        if (!violation.refutations().isEmpty()) {
            fields.with(
                    "refutations",
                    violation.refutations().stream().map(VerdictJson::fields).toList());
        }
        return fields;
    }

    private static Fields fields(Refutation refutation) {
        return new Fields()
                .with("first", refutation.first())
                .with("direction", Words.direction(refutation))
                .with("positions", refutation.positions());
    }

    private static Fields fields(Nearest nearest) {
        return new Fields().with("move", nearest.move()).with("cells", nearest.cells());
    }
}
