package kinarow.text;

import java.util.List;
import java.util.Optional;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Nearest;
import kinarow.Refutation;
import kinarow.Replay;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import org.jspecify.annotations.Nullable;

/** The one JSON form of a verdict: a single line, in ASCII. Many can be appended to one buffer. */
public final class VerdictJson {
    /** Each name of a cell with its quotes and a comma, for boards up to Go's size. */
    private static final int NAMED_SIDE = 19;

    private static final @Nullable String[] NAMES = new String[NAMED_SIDE * NAMED_SIDE];

    private VerdictJson() {}

    public static String of(Game game, Verdict verdict) {
        return append(new StringBuilder(), game, verdict).toString();
    }

    /** A legal replay has the form of a reachable board. */
    public static String of(Game game, Replay replay) {
        if (!(replay instanceof Replay.Illegal illegal)) {
            return of(game, ((Replay.Legal) replay).result());
        }
        StringBuilder json = open(new StringBuilder(), illegal.board());
        json.append(",\"verdict\":\"illegal\",\"moveNumber\":").append(illegal.number());
        field(json, "move", illegal.move().toString());
        field(json, "message", illegal.reason());
        return json.append('}').toString();
    }

    public static StringBuilder append(StringBuilder json, Game game, Verdict verdict) {
        open(json, verdict.board());
        if (verdict instanceof Verdict.Reachable reachable) {
            reachable(json, game, reachable);
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            unreachable(json, unreachable);
        } else if (verdict instanceof Verdict.Undecided undecided) {
            json.append(",\"verdict\":\"undecided\",\"steps\":").append(undecided.steps());
        }
        return json.append('}');
    }

    public static String malformed(String message) {
        return "{\"verdict\":\"malformed\",\"message\":" + Quote.json(message) + "}";
    }

    /** Adds the place in a file to the object that the text ends with. */
    public static void addPlace(StringBuilder json, String file, long line) {
        json.setLength(json.length() - 1);
        field(json, "file", file);
        json.append(",\"line\":").append(line).append('}');
    }

    /** Adds a record's label to the object that the text ends with. */
    public static void addLabel(StringBuilder json, String label, boolean mislabelled) {
        json.setLength(json.length() - 1);
        field(json, "label", label);
        json.append(mislabelled ? ",\"mislabelled\":true}" : "}");
    }

    private static StringBuilder open(StringBuilder json, Board board) {
        return json.append("{\"board\":\"").append(board.toString()).append('"');
    }

    private static void reachable(StringBuilder json, Game game, Verdict.Reachable verdict) {
        json.append(",\"verdict\":\"reachable\",\"first\":\"")
                .append(verdict.first().symbol());
        switch (verdict.status()) {
            case WON -> {
                json.append("\",\"status\":\"won\",\"winner\":\"")
                        .append(verdict.winner().orElseThrow().symbol());
                cells(json.append("\",\"winningCells\":"), verdict.winningCells());
            }
            case DRAW -> json.append("\",\"status\":\"draw\"");
            case ONGOING ->
                json.append("\",\"status\":\"ongoing\",\"toMove\":\"")
                        .append(verdict.toMove().orElseThrow().symbol())
                        .append('"');
        }
        cells(json.append(",\"moves\":"), verdict.moves());
        Optional<String> columns = Words.columnDigits(game, verdict.moves());
        if (columns.isPresent()) {
            json.append(",\"columns\":\"").append(columns.get()).append('"');
        }
    }

    private static void unreachable(StringBuilder json, Verdict.Unreachable verdict) {
        json.append(",\"verdict\":\"unreachable\",\"violations\":[");
        for (Violation violation : verdict.violations()) {
            json.append("{\"rule\":\"").append(violation.rule().code()).append('"');
            field(json, "message", violation.message());
            cells(json.append(",\"cells\":"), violation.cells());
            if (!violation.refutations().isEmpty()) {
                refutations(json, violation.refutations());
            }
            json.append("},");
        }
        close(json);
        if (!verdict.nearest().isEmpty()) {
            json.append(",\"nearest\":[");
            for (Nearest nearest : verdict.nearest()) {
                json.append(
                        nearest.move().isPresent()
                                ? "{\"move\":\"" + nearest.move().get() + "\","
                                : "{");
                cells(json.append("\"cells\":"), nearest.cells());
                json.append("},");
            }
            close(json);
        }
    }

    private static void refutations(StringBuilder json, List<Refutation> refutations) {
        json.append(",\"refutations\":[");
        for (Refutation refutation : refutations) {
            json.append("{\"first\":\"").append(refutation.first().symbol()).append('"');
            field(json, "direction", Words.direction(refutation));
            json.append(",\"positions\":[");
            for (List<Integer> position : refutation.positions()) {
                json.append('[');
                for (int height : position) {
                    json.append(height).append(',');
                }
                close(json).append(',');
            }
            close(json).append("},");
        }
        close(json);
    }

    private static void field(StringBuilder json, String key, String value) {
        Quote.json(json.append(",\"").append(key).append("\":"), value);
    }

    private static void cells(StringBuilder json, List<Cell> cells) {
        json.append('[');
        for (Cell cell : cells) {
            int slot = Math.max(cell.column(), cell.row()) < NAMED_SIDE ? cell.row() * NAMED_SIDE + cell.column() : -1;
            String name = slot < 0 ? null : NAMES[slot];
            if (name == null) {
                name = "\"" + cell + "\",";
                if (slot >= 0) {
                    NAMES[slot] = name; // Threads may race, but write equal strings.
                }
            }
            json.append(name);
        }
        close(json);
    }

    /** Ends a list whose items each end in a comma. */
    private static StringBuilder close(StringBuilder json) {
        json.setLength(json.length() - (json.charAt(json.length() - 1) == ',' ? 1 : 0));
        return json.append(']');
    }
}
