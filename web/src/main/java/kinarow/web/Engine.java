package kinarow.web;

import java.util.ArrayList;
import java.util.List;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Rule;
import kinarow.Size;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.internal.Quote;
import kinarow.internal.Words;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import kinarow.text.VerdictJson;
import org.teavm.jso.JSExport;

/** What the page's script may ask of the core. TeaVM compiles it to JavaScript. Every answer is JSON. */
public final class Engine {
    /** The search runs on the page's only thread, so beyond Connect Four's size it gets a fraction of a second. */
    private static final int SMALL_BUDGET = 100_000;

    private Engine() {}

    /** The verdict on a board of X, O and '.' cells, as {@code check --json} gives it, with words for the page. */
    @JSExport
    public static String check(
            int width, int height, int k, boolean gravity, boolean exact, String first, String cells) {
        long steps = gravity && width <= 7 && height <= 6 ? Game.DEFAULT_MAX_STEPS : SMALL_BUDGET;
        Starter starter = first.equals("either") ? Starter.EITHER : first.equals("o") ? Starter.O : Starter.X;
        Game game = Game.of(width, height, k)
                .withGravity(gravity)
                .withExact(exact)
                .withFirst(starter)
                .withMaxSteps(steps);
        Verdict verdict = game.check(new Board(width, height, cells));
        return "{\"game\":" + Quote.json(game.toString()) + ",\"headline\":" + Quote.json(Words.headline(verdict))
                + ",\"result\":" + VerdictJson.of(game, verdict) + "}";
    }

    /** Reads any notation: at the given size if it fits, else at its own. Blank symbols mean the built-in ones. */
    @JSExport
    public static String read(String text, int width, int height, String symbols, String order) {
        try {
            BoardReader reader = BoardReader.anySize();
            reader = symbols.isEmpty() ? reader : reader.withSymbols(Symbols.parse(symbols));
            for (Order candidate : Order.values()) {
                reader = candidate.code().equals(order) ? reader.withOrder(candidate) : reader;
            }
            Board board = read(reader, text, width, height);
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
