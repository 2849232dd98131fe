package kinarow.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Nearest;
import kinarow.Refutation;
import kinarow.Replay;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.internal.Quote;
import kinarow.internal.Words;

/** The one JSON form of a verdict: a single line, in ASCII. */
public final class VerdictJson {
    private VerdictJson() {}

    public static String of(Game game, Verdict verdict) {
        StringBuilder json =
                new StringBuilder("{\"board\":\"").append(verdict.board()).append('"');
        field(json, "verdict", Words.name(verdict));
        if (verdict instanceof Verdict.Reachable reachable) {
            reachable(json, game, reachable);
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            String separator = ",\"violations\":[";
            for (Violation violation : unreachable.violations()) {
                json.append(separator)
                        .append("{\"rule\":\"")
                        .append(violation.rule().code())
                        .append('"');
                field(json, "message", violation.message());
                cells(json, "cells", violation.cells());
                refutations(json, violation.refutations());
                json.append('}');
                separator = ",";
            }
            json.append(']');
            nearest(json, unreachable.nearest());
        } else if (verdict instanceof Verdict.Undecided undecided) {
            json.append(",\"steps\":").append(undecided.steps());
        }
        return json.append('}').toString();
    }

    /** A legal replay has the form of a reachable board. */
    public static String of(Game game, Replay replay) {
        if (replay instanceof Replay.Illegal illegal) {
            StringBuilder json =
                    new StringBuilder("{\"board\":\"").append(illegal.board()).append('"');
            field(json, "verdict", "illegal");
            json.append(",\"moveNumber\":").append(illegal.number());
            field(json, "move", illegal.move().toString());
            field(json, "message", illegal.reason());
            return json.append('}').toString();
        }
        return of(game, ((Replay.Legal) replay).result());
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

    private static void reachable(StringBuilder json, Game game, Verdict.Reachable verdict) {
        field(json, "first", verdict.first().name());
        field(json, "status", verdict.status().name().toLowerCase(Locale.ROOT));
        if (verdict.winner().isPresent()) {
            field(json, "winner", verdict.winner().get().name());
            cells(json, "winningCells", verdict.winningCells());
        }
        if (verdict.toMove().isPresent()) {
            field(json, "toMove", verdict.toMove().get().name());
        }
        cells(json, "moves", verdict.moves());
        Optional<String> columns = Words.columnDigits(game, verdict.moves());
        if (columns.isPresent()) {
            field(json, "columns", columns.get());
        }
    }

    private static void refutations(StringBuilder json, List<Refutation> refutations) {
        String separator = ",\"refutations\":[";
        for (Refutation refutation : refutations) {
            json.append(separator)
                    .append("{\"first\":\"")
                    .append(refutation.first())
                    .append('"');
            field(json, "direction", Words.direction(refutation));
            json.append(",\"positions\":[");
            for (List<Integer> position : refutation.positions()) {
                json.append('[');
                position.forEach(height -> json.append((int) height).append(','));
                json.setLength(json.length() - 1);
                json.append("],");
            }
            json.setLength(json.length() - 1);
            json.append("]}");
            separator = ",";
        }
        json.append(refutations.isEmpty() ? "" : "]");
    }

    private static void nearest(StringBuilder json, List<Nearest> boards) {
        String separator = ",\"nearest\":[";
        for (Nearest nearest : boards) {
            json.append(separator);
            int start = json.length();
            nearest.move().ifPresent(move -> field(json, "move", move.toString()));
            cells(json, "cells", nearest.cells());
            json.append('}').setCharAt(start, '{');
            separator = ",";
        }
        json.append(boards.isEmpty() ? "" : "]");
    }

    private static void field(StringBuilder json, String key, String value) {
        json.append(",\"").append(key).append("\":").append(Quote.json(value));
    }

    private static void cells(StringBuilder json, String key, List<Cell> cells) {
        json.append(",\"").append(key).append("\":[");
        String separator = "\"";
        for (Cell cell : cells) {
            json.append(separator).append(cell).append('"');
            separator = ",\"";
        }
        json.append(']');
    }
}
