package kinarow.text;

import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Nearest;
import kinarow.Player;
import kinarow.Refutation;
import kinarow.Replay;
import kinarow.Screener;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.internal.JsonText;
import kinarow.internal.Masks;
import kinarow.internal.Quote;
import kinarow.internal.Words;

/** The one JSON form of a verdict: a single line, in ASCII. An instance writes many to one buffer, on one thread. */
public final class VerdictJson {
    private final JsonText json = new JsonText();
    private String file = "";
    private String place = "";
    private Board empty = Board.empty(1, 1);
    private String emptyText = ".";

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
        open(verdict.board());
        if (verdict instanceof Verdict.Reachable reachable) {
            reachable(
                    game,
                    new Screener.Proof(
                            Finding.of(reachable), reachable.first(), reachable.moves(), reachable.winningCells()),
                    reachable.toMove().orElse(Player.X));
        } else if (verdict instanceof Verdict.Unreachable unreachable) {
            unreachable(unreachable);
        } else if (verdict instanceof Verdict.Undecided undecided) {
            json.raw("\",\"verdict\":\"undecided\",\"steps\":").number(undecided.steps());
        }
        json.raw('}');
        return this;
    }

    /** Adds a board from its masks, with the proof that a screener found for them. */
    public VerdictJson add(Game game, long[] masks, int from, Screener.Proof proof) {
        if (empty.width() != game.width() || empty.height() != game.height()) {
            empty = Board.empty(game.width(), game.height());
            emptyText = empty.toString();
        }
        int start = json.raw("{\"board\":\"").length();
        json.raw(emptyText);
        int words = Masks.words(game.width(), game.height());
        for (int word = 0; word < words; word++) {
            json.place(masks[from + word], masks[from + words + word], start + 64 * word);
        }
        reachable(
                game,
                proof,
                proof.moves().size() % 2 == 0 ? proof.first() : proof.first().opponent());
        json.raw('}');
        return this;
    }

    /** A legal replay has the form of a reachable board. */
    public VerdictJson add(Game game, Replay replay) {
        if (!(replay instanceof Replay.Illegal illegal)) {
            return add(game, ((Replay.Legal) replay).result());
        }
        open(illegal.board());
        json.raw("\",\"verdict\":\"illegal\",\"moveNumber\":").number(illegal.number());
        json.raw(",\"move\":").string(illegal.move().toString());
        json.raw(",\"message\":").string(illegal.reason()).raw('}');
        return this;
    }

    public VerdictJson addMalformed(String message) {
        json.raw("{\"verdict\":\"malformed\",\"message\":").string(message).raw('}');
        return this;
    }

    /** Adds a field to the last object. The value may be text, a number, a boolean, or a list or map of those. */
    public VerdictJson addField(String key, Object value) {
        boolean endedLine = json.reopen();
        json.raw(',').string(key).raw(':').value(value).raw(endedLine ? "}\n" : "}");
        return this;
    }

    /** Adds a record's label to the last object. */
    public void addLabel(String label, boolean mislabelled) {
        addField("label", label);
        if (mislabelled) {
            addField("mislabelled", true);
        }
    }

    /** Adds its place in a file to the last object, and ends the line. */
    public void addPlace(String file, long line) {
        if (place.isEmpty() || !file.equals(this.file)) {
            this.file = file;
            place = ",\"file\":" + Quote.json(file) + ",\"line\":";
        }
        json.reopen();
        json.raw(place).number(line).raw('}').raw('\n');
    }

    /** What has been added since the last call. */
    public String take() {
        return json.take();
    }

    private void open(Board board) {
        json.raw("{\"board\":\"").board(board);
    }

    private void reachable(Game game, Screener.Proof proof, Player toMove) {
        json.raw("\",\"verdict\":\"reachable\",\"first\":\"").raw(proof.first().symbol());
        switch (proof.finding().status().orElseThrow()) {
            case ONGOING ->
                json.raw("\",\"status\":\"ongoing\",\"toMove\":\"")
                        .raw(toMove.symbol())
                        .raw('"');
            case DRAW -> json.raw("\",\"status\":\"draw\"");
            case WON -> {
                json.raw("\",\"status\":\"won\",\"winner\":\"")
                        .raw(proof.finding().winner().orElseThrow().symbol());
                json.raw("\",\"winningCells\":").cells(proof.winningCells());
            }
        }
        List<Cell> moves = proof.moves();
        json.raw(",\"moves\":").cells(moves);
        if (Words.hasColumnDigits(game)) {
            json.raw(",\"columns\":\"").columnDigits(moves).raw('"');
        }
    }

    private void unreachable(Verdict.Unreachable verdict) {
        json.raw("\",\"verdict\":\"unreachable\",\"violations\":[");
        for (Violation violation : verdict.violations()) {
            json.raw("{\"rule\":\"").raw(violation.rule().code());
            json.raw("\",\"message\":").string(violation.message());
            json.raw(",\"cells\":").cells(violation.cells());
            if (!violation.refutations().isEmpty()) {
                refutations(violation.refutations());
            }
            json.raw("},");
        }
        json.end(']');
        if (!verdict.nearest().isEmpty()) {
            json.raw(",\"nearest\":[");
            for (Nearest nearest : verdict.nearest()) {
                json.raw(
                        nearest.move().isPresent()
                                ? "{\"move\":\"" + nearest.move().get() + "\","
                                : "{");
                json.raw("\"cells\":").cells(nearest.cells()).raw("},");
            }
            json.end(']');
        }
    }

    private void refutations(List<Refutation> refutations) {
        json.raw(",\"refutations\":[");
        for (Refutation refutation : refutations) {
            json.raw("{\"first\":\"").raw(refutation.first().symbol());
            json.raw("\",\"direction\":\"").raw(Words.direction(refutation));
            json.raw("\",\"positions\":").value(refutation.positions()).raw("},");
        }
        json.end(']');
    }
}
