package kinarow.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Refutation;
import kinarow.Rule;
import kinarow.Size;
import kinarow.Starter;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Reading;
import kinarow.text.Symbols;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * The core as TeaVM compiles it to JavaScript. Every answer is JSON. The module {@code kinarow.js} wraps the first two
 * functions; the rest give the page its boards and its words.
 */
public final class Engine {
    private Engine() {}

    /** What {@code check --json} prints. The earlier board, if any, is one move before or any number. */
    @JSExport
    public static String check(String text, @Nullable String earlier, boolean oneMove, Settings settings) {
        return answer(settings, request -> {
            Board board = request.boards.read(text).board();
            Game game = request.choice.gameFor(board.size());
            if (earlier == null) {
                return VerdictJson.of(game, game.check(board));
            }
            Board before;
            try {
                before = request.boards
                        .withSize(board.width(), board.height())
                        .read(earlier)
                        .board();
            } catch (BoardFormatException e) {
                return VerdictJson.malformed("the earlier board, " + e.getMessage() + option(e));
            }
            return VerdictJson.of(game, oneMove ? game.checkMove(before, board) : game.checkAfter(before, board));
        });
    }

    /** What {@code replay --json} prints. */
    @JSExport
    public static String replay(String text, Settings settings) {
        return answer(settings, request -> {
            Game game = request.choice.game();
            return VerdictJson.of(game, game.replay(request.moves.read(text).cells()));
        });
    }

    /** A bad option is the programmer's fault, and bad input the client's. */
    private static String answer(Settings settings, Function<Request, String> job) {
        Request request;
        try {
            request = new Request(settings);
        } catch (IllegalArgumentException e) {
            return "{\"badOption\":" + Quote.json(String.valueOf(e.getMessage())) + "}";
        }
        try {
            return job.apply(request);
        } catch (IllegalArgumentException e) {
            return VerdictJson.malformed(
                    e.getMessage() + (e instanceof BoardFormatException fault ? option(fault) : ""));
        }
    }

    private static String option(BoardFormatException fault) {
        return switch (fault.kind()) {
            case OTHER_SYMBOLS ->
                "; if its symbols are its own, give the option symbols: "
                        + Quote.json(fault.choices().get(0));
            case OTHER_GAME -> "; say how many in a row win with the option k";
            case OPEN_SIZE ->
                "; give the options k and size, such as "
                        + Quote.json(fault.choices().get(0));
            case OTHER_ORDER -> "; if its rows are the game's columns, give the option order";
            case OPEN_BASE -> "; say where numbers start with the option base";
            case MOVE_LIST -> "; replay plays one";
            default -> "";
        };
    }

    /** A game in words. */
    @JSExport
    public static String describe(int width, int height, int k, boolean gravity, boolean exact, String first) {
        return Game.of(width, height, k)
                .withGravity(gravity)
                .withExact(exact)
                .withFirst(Starter.parse(first))
                .toString();
    }

    /**
     * Reads a board for the page: at the given size if it fits, else at its own. A refusal has its kind, so that the page
     * can tell a list of moves.
     */
    @JSExport
    public static String read(String text, int width, int height, String symbols, String order) {
        try {
            BoardReader reader = BoardReader.anySize().withOrder(Order.parse(order));
            Reading reading =
                    read(symbols.isEmpty() ? reader : reader.withSymbols(Symbols.parse(symbols)), text, width, height);
            Board board = reading.board();
            return "{\"width\":" + board.width() + ",\"height\":" + board.height() + ",\"cells\":\"" + board.cells()
                    + "\",\"digits\":" + reading.symbols().x().equals("1") + "}";
        } catch (BoardFormatException e) {
            return "{\"kind\":\"" + e.kind() + "\",\"message\":" + Quote.json(e.getMessage() + remedy(e)) + "}";
        } catch (IllegalArgumentException e) {
            return VerdictJson.malformed(String.valueOf(e.getMessage()));
        }
    }

    private static Reading read(BoardReader reader, String text, int width, int height) {
        try {
            return reader.withSize(width, height).read(text);
        } catch (BoardFormatException atThisSize) {
            Reading reading = reader.read(text);
            if (reading.board().height() == 1) {
                throw atThisSize;
            }
            return reading;
        }
    }

    private static String remedy(BoardFormatException fault) {
        return switch (fault.kind()) {
            case OTHER_SYMBOLS ->
                "; if its symbols are its own, enter " + fault.choices().get(0) + " under Own symbols";
            case OPEN_SIZE ->
                "; choose a custom game of its size first, such as "
                        + fault.choices().get(0);
            default -> "";
        };
    }

    /** The game that a board of this size is, as the keys of an address name it. Blank and 0 name nothing. */
    @JSExport
    public static String game(String name, int k, int width, int height) {
        try {
            GameChoice choice =
                    name.isEmpty() ? GameChoice.open() : GameChoice.open().withName(name);
            Size size = new Size(width, height);
            Game game = (k == 0 ? choice : choice.withK(k)).withSize(size).gameFor(size);
            return "{\"k\":" + game.k() + ",\"gravity\":" + game.gravity() + "}";
        } catch (IllegalArgumentException e) {
            return VerdictJson.malformed(String.valueOf(e.getMessage()));
        }
    }

    /** The standard games, smallest first. */
    @JSExport
    public static String games() {
        return array(
                Game.standard(),
                game -> "{\"width\":" + game.width() + ",\"height\":" + game.height() + ",\"k\":" + game.k()
                        + ",\"gravity\":" + game.gravity() + "}");
    }

    /** Each rule of the game with its words, an example, and its state on a board that breaks the rules of these codes. */
    @JSExport
    public static String rules(Settings settings, String brokenCodes, boolean undecided) {
        Game game = new Request(settings).choice.game();
        List<Rule> rules = new ArrayList<>(List.of(Rule.values()));
        rules.removeIf(rule -> !rule.appliesTo(game));
        List<Rule> broken = new ArrayList<>(rules);
        broken.removeIf(rule -> !brokenCodes.contains(rule.code()));
        return array(rules, rule -> {
            boolean checked = rule.isCheckedDespite(broken) && !(undecided && rule == Rule.NO_MOVE_ORDER);
            return "{\"code\":\"" + rule.code() + "\",\"explanation\":" + Quote.json(rule.explanation())
                    + ",\"state\":\"" + (broken.contains(rule) ? "broken" : checked ? "passed" : "unchecked") + "\"}";
        });
    }

    @JSExport
    public static String example(String code) {
        return Rule.ofCode(code).orElseThrow().example().board().toString();
    }

    /** The attempts of a board's refutation of that number. */
    @JSExport
    public static String attempts(String board, Settings settings, int number) {
        return array(refutation(board, settings, number).attempts(), Engine::json);
    }

    /** Where the moves lead, for somebody who tries to build a board that has a refutation. */
    @JSExport
    public static String attempt(String board, Settings settings, int number, boolean forwards, String moves) {
        List<Cell> cells = new Request(settings).moves.read(moves).cells();
        return json(refutation(board, settings, number)
                .after(forwards ? Refutation.Direction.FORWARDS : Refutation.Direction.BACKWARDS, cells));
    }

    private static Refutation refutation(String board, Settings settings, int number) {
        Request request = new Request(settings);
        return Words.refutations(
                        request.choice.game().check(request.boards.read(board).board()))
                .get(number);
    }

    private static String json(Refutation.Attempt attempt) {
        return "{\"moves\":" + array(attempt.moves(), cell -> "\"" + cell + "\"") + ",\"down\":\""
                + attempt.board().cells() + "\",\"cells\":" + array(attempt.cells(), cell -> "\"" + cell + "\"")
                + ",\"reason\":" + Quote.json(attempt.reason()) + "}";
    }

    private static <T> String array(List<T> items, Function<T, String> json) {
        List<String> texts = new ArrayList<>();
        items.forEach(item -> texts.add(json.apply(item)));
        return "[" + String.join(",", texts) + "]";
    }

    @JSExport
    public static String columnName(int column) {
        return Cell.columnName(column);
    }
}
