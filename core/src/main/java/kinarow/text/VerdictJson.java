package kinarow.text;

import static kinarow.internal.JsonText.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kinarow.Board;
import kinarow.Game;
import kinarow.Nearest;
import kinarow.Refutation;
import kinarow.Replay;
import kinarow.Status;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.internal.JsonText;
import kinarow.internal.Words;

/**
 * The one JSON form of a verdict: a single line, in ASCII. An instance writes many to one buffer, on one thread. Further fields may be
 * text, numbers, booleans, or lists or maps of those.
 */
public final class VerdictJson {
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
            addReasons(unreachable);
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
        json.append("{\"board\":\"").append(board).append('"');
        word("verdict", verdict);
    }

    /** A field whose key and value need no escapes. */
    private void word(String key, String value) {
        json.append(",\"").append(key).append("\":\"").append(value).append('"');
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
        Status status = proof.status();
        word("first", proof.first().name());
        word("status", status == Status.WON ? "won" : status == Status.DRAW ? "draw" : "ongoing");
        if (status == Status.WON) {
            word("winner", proof.winner().orElseThrow().name());
            field("winningCells", proof.winningCells());
        } else if (status == Status.ONGOING) {
            word("toMove", proof.toMove().orElseThrow().name());
        }
        field("moves", proof.moves());
        if (Words.hasColumnDigits(game)) {
            word("columns", Words.columnDigits(proof.moves()));
        }
    }

    private void addReasons(Verdict.Unreachable verdict) {
        List<Object> violations = new ArrayList<>();
        for (Violation violation : verdict.violations()) {
            Map<String, Object> reason =
                    object("rule", violation.rule().code(), "message", violation.message(), "cells", violation.cells());
            List<Object> refutations = new ArrayList<>();
            for (Refutation each : violation.refutations()) {
                refutations.add(object(
                        "first", each.first(), "direction", Words.direction(each), "positions", each.positions()));
                reason.put("refutations", refutations);
            }
            violations.add(reason);
        }
        field("violations", violations);
        List<Object> guesses = new ArrayList<>();
        for (Nearest nearest : verdict.nearest()) {
            guesses.add(nearest.move()
                    .map(move -> object("move", move, "cells", nearest.cells()))
                    .orElse(object("cells", nearest.cells())));
        }
        if (!guesses.isEmpty()) {
            field("nearest", guesses);
        }
    }
}
