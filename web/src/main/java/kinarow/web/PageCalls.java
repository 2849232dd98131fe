package kinarow.web;

import static kinarow.internal.JsonText.object;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Player;
import kinarow.Refutation;
import kinarow.Rule;
import kinarow.Size;
import kinarow.Verdict;
import kinarow.internal.JsonText;
import kinarow.internal.Words;
import kinarow.options.Advisor;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.VerdictJson;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the page asks of the core besides verdicts. Options come as names and values in turn, and answers are JSON. */
public final class PageCalls {
    private PageCalls() {}

    /** The game that some options come to, or a {@code message}. */
    @JSExport
    public static String game(String[] settings) {
        return Engine.answer(settings, given -> {
            Game game = given.choice().gameFor(given.choice().game().size());
            return JsonText.of(Pasted.rules(game));
        });
    }

    /** A game in words. */
    @JSExport
    public static String describe(String[] settings) {
        return Arguments.options(settings).choice().game().toString();
    }

    /** The board of an address: at the given size if it fits, or else at its own. */
    @JSExport
    public static String read(String text, int width, int height) {
        try {
            Board board = Paste.board(text, BoardReader.anySize(), new Size(width, height));
            return JsonText.of(object("width", board.width(), "height", board.height(), "cells", board.cells()));
        } catch (BoardFormatException e) {
            return VerdictJson.malformed(String.valueOf(e.getMessage()));
        }
    }

    /** What pasted text comes to in the game on screen, with the answers that the user has given about it. */
    @JSExport
    public static String paste(String text, String[] screen, String[] answers) {
        return Engine.answer(
                screen,
                given -> JsonText.of(Paste.of(text, given.choice().game())
                        .with(Arguments.map(answers))
                        .read()
                        .fields()));
    }

    /**
     * The options that would make an unreachable board reachable, each with the cells that it gives. The text is the paste that the
     * board came from, with its answers, or else the board itself.
     */
    @JSExport
    public static String hints(String pasted, String[] rules, String[] answers) {
        Map<String, String> settings = Arguments.map(rules);
        Paste paste = Paste.of(pasted, new Options(settings).choice().game()).with(Arguments.map(answers));
        paste.own().forEach(settings::putIfAbsent);
        settings.remove("first", "x");
        Options given = new Options(settings);
        List<Object> hints = new ArrayList<>();
        for (Offer offer : new Advisor(given)
                .addBoard(reader -> reader.read(paste.text()), 1)
                .hints(given.boards().read(paste.text()))) {
            Options other = given.with(offer.options());
            hints.add(object(
                    "options",
                    offer.options(),
                    "cells",
                    other.trueColours(other.boards().read(paste.text()).board()).cells()));
        }
        return JsonText.of(hints);
    }

    /** Each rule of the game with its words, and its state on a board that breaks the rules of these codes. */
    @JSExport
    public static String rules(String[] settings, String[] brokenCodes, boolean undecided) {
        Game game = Arguments.options(settings).choice().game();
        List<Rule> broken = new ArrayList<>(List.of(Rule.values()));
        broken.removeIf(rule -> !List.of(brokenCodes).contains(rule.code()));
        List<Object> rules = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            boolean checked = rule.isCheckedDespite(broken) && !(undecided && rule == Rule.NO_MOVE_ORDER);
            if (rule.appliesTo(game)) {
                rules.add(object(
                        "code",
                        rule.code(),
                        "explanation",
                        rule.explanation(),
                        "state",
                        broken.contains(rule) ? "broken" : checked ? "passed" : "unchecked"));
            }
        }
        return JsonText.of(rules);
    }

    @JSExport
    public static String example(String code) {
        return Rule.ofCode(code).orElseThrow().example().board().toString();
    }

    /** What {@code check --json} prints, for a canonical board, with each refutation in words under {@code lists}. A long search reports its share of the budget. */
    @JSExport
    public static String check(String board, String[] settings, ShareListener progress) {
        Game game = Arguments.options(settings).choice().game();
        Verdict verdict =
                game.check(board(board, game), steps -> progress.accept((double) steps / (double) game.maxSteps()));
        Map<String, Object> lists = new LinkedHashMap<>();
        for (Refutation refutation : Words.refutations(verdict)) {
            lists.put(
                    refutation.first().name(),
                    object(
                            "conclusion",
                            Words.conclusion(refutation),
                            "forwards",
                            refutation.direction() == Refutation.Direction.FORWARDS,
                            "attempts",
                            refutation.attempts().stream()
                                    .map(PageCalls::fields)
                                    .toList()));
        }
        return new VerdictJson().add(game, verdict, Map.of("lists", lists)).take();
    }

    /** A function from JavaScript. */
    @JSFunctor
    public interface ShareListener extends JSObject {
        void accept(double share);
    }

    /** Where the moves lead, for somebody who tries to build a board that has no move order. */
    @JSExport
    public static String attempt(String board, String[] settings, String first, boolean forwards, String[] moves) {
        Game game = Arguments.options(settings).choice().game();
        return JsonText.of(fields(Refutation.attempt(
                game,
                board(board, game),
                Player.valueOf(first),
                forwards ? Refutation.Direction.FORWARDS : Refutation.Direction.BACKWARDS,
                Stream.of(moves).map(Cell::parse).toList())));
    }

    private static Board board(String canonical, Game game) {
        return new Board(game.width(), game.height(), canonical.replace("/", ""));
    }

    private static Map<String, Object> fields(Refutation.Attempt attempt) {
        return object(
                "moves",
                attempt.moves(),
                "down",
                attempt.board().cells(),
                "cells",
                attempt.cells(),
                "reason",
                attempt.reason());
    }

    @JSExport
    public static String columnName(int column) {
        return Cell.columnName(column);
    }
}
