package kinarow.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Rule;
import kinarow.Size;
import kinarow.Starter;
import kinarow.internal.Quote;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Order;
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

    /** Reads any notation: at the given size if it fits, else at its own. Blank symbols mean the built-in ones. */
    @JSExport
    public static String read(String text, int width, int height, String symbols, String order) {
        try {
            BoardReader reader = BoardReader.anySize();
            reader = symbols.isEmpty() ? reader : reader.withSymbols(Symbols.parse(symbols));
            Board board = read(reader.withOrder(Order.parse(order)), text, width, height);
            return "{\"width\":" + board.width() + ",\"height\":" + board.height() + ",\"cells\":\"" + board.cells()
                    + "\"}";
        } catch (BoardFormatException e) {
            return VerdictJson.malformed(e.getMessage() + remedy(e));
        } catch (IllegalArgumentException e) {
            return VerdictJson.malformed(String.valueOf(e.getMessage()));
        }
    }

    private static Board read(BoardReader reader, String text, int width, int height) {
        try {
            return reader.withSize(width, height).read(text).board();
        } catch (BoardFormatException atThisSize) {
            Board board = reader.read(text).board();
            if (board.height() == 1) {
                throw atThisSize;
            }
            return board;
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
        List<String> games = new ArrayList<>();
        for (Game game : Game.standard()) {
            games.add("{\"width\":" + game.width() + ",\"height\":" + game.height() + ",\"k\":" + game.k()
                    + ",\"gravity\":" + game.gravity() + "}");
        }
        return "[" + String.join(",", games) + "]";
    }

    /** Each rule that a single board can break, with its words and an example. */
    @JSExport
    public static String rules() {
        List<String> rules = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            if (rule != Rule.STONE_CHANGED && rule != Rule.NOT_ONE_MOVE) {
                rules.add("{\"code\":\"" + rule.code() + "\",\"explanation\":" + Quote.json(rule.explanation())
                        + ",\"example\":\"" + rule.example().board() + "\"}");
            }
        }
        return "[" + String.join(",", rules) + "]";
    }

    @JSExport
    public static String columnName(int column) {
        return Cell.columnName(column);
    }
}
