package kinarow.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Size;
import kinarow.internal.Words;
import kinarow.options.Advisor;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardFormatException.Kind;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Text in the page's paste box: a board or a list of moves, perhaps after options as the command line takes them.
 *
 * @param text without its options
 * @param screen the game on screen
 * @param own the options of the text, and the user's answers about it
 */
record Paste(String text, Game screen, Map<String, String> own) {
    private static final List<String> WITH_VALUES = List.of("game", "size", "k", "first", "symbols", "order", "base");
    private static final List<String> USUAL_K = List.of("3", "4", "5", "6");

    /** The answer to whether the text is a {@code board} or {@code moves}. */
    private static final String AS = "as";

    /** Text that names its game has all its own rules, and takes none from the screen. */
    static Paste of(String input, Game screen) {
        Map<String, String> own = new LinkedHashMap<>();
        String rest = input;
        while (isOption(firstWord(rest))) {
            String name = firstWord(rest).substring(2);
            rest = afterFirstWord(rest);
            own.put(name, WITH_VALUES.contains(name) ? firstWord(rest) : "");
            rest = WITH_VALUES.contains(name) ? afterFirstWord(rest) : rest;
        }
        own.putIfAbsent(
                "first",
                new Options(own).namesGame() || own.containsKey("relative")
                        ? "x"
                        : screen.first().name());
        return new Paste(rest, screen, own);
    }

    private static boolean isOption(String word) {
        return word.startsWith("--")
                && (WITH_VALUES.contains(word.substring(2)) || Options.FLAGS.contains(word.substring(2)));
    }

    private static String firstWord(String text) {
        StringTokenizer words = new StringTokenizer(text);
        return words.hasMoreTokens() ? words.nextToken() : "";
    }

    private static String afterFirstWord(String text) {
        return text.substring(Math.min(
                text.length(), text.indexOf(firstWord(text)) + firstWord(text).length() + 1));
    }

    Paste with(Map<String, String> answers) {
        Map<String, String> all = new LinkedHashMap<>(own);
        all.putAll(answers);
        return new Paste(text, screen, all);
    }

    private Options given() {
        return new Options(own);
    }

    /** The game that is named, or else the one on screen. */
    private Game game() {
        Game named = given().choice().game();
        return given().namesGame() ? named : screen.withFirst(named.first()).withExact(screen.exact() || named.exact());
    }

    /** At the given size if it fits, or else at its own. A single row is no board of a size of its own. */
    static Board board(String text, BoardReader reader, Size size) {
        try {
            return reader.withSize(size.width(), size.height()).read(text).board();
        } catch (BoardFormatException atThisSize) {
            Board board = reader.read(text).board();
            if (board.height() == 1) {
                throw atThisSize;
            }
            return board;
        }
    }

    Pasted read() {
        if ("moves".equals(own.get(AS))) {
            return moves();
        }
        Options given = given();
        Board board;
        try {
            board = given.trueColours(
                    board(text, given.boards().withGame(given.choice().withK(1)), game().size()));
        } catch (BoardFormatException fault) {
            return withoutBoard(fault);
        }
        if (board.size().equals(screen.size()) && !given.namesGame()) {
            return new Pasted.Settled(game(), board, List.of());
        } else if (!own.containsKey(AS) && !board.size().equals(game().size()) && replay() instanceof Replay.Legal) {
            return ask(
                    "this could be a list of moves, or a board of another game", each(AS, List.of("moves", "board")));
        } else if (given.choice().objection(board.size()).isEmpty()) {
            return new Pasted.Settled(given.choice().gameFor(board.size()), board, List.of());
        }
        Reading asRows = given.boards().withGame(given.choice().withK(1)).read(text);
        List<Map<String, String>> answers = options(new Advisor(given)
                .addBoard(reader -> reader.read(text), 1)
                .readings(asRows.symbols(), asRows.form() != Reading.Form.LABELLED, 0));
        answers.addAll(each("k", USUAL_K));
        return ask("a " + board.size() + " board is of no standard game, so say how many in a row win", answers);
    }

    private Pasted withoutBoard(BoardFormatException fault) {
        if (fault.kind() == Kind.MOVE_LIST || isMoveList()) {
            return moves();
        } else if (fault.kind() == Kind.OTHER_SYMBOLS && !own.containsKey("symbols")) {
            return ask(
                    fault.getMessage() + "; if its symbols are its own, say what they mean",
                    each("symbols", fault.choices()));
        }
        List<Map<String, String>> answers = options(otherGames());
        answers.addAll(each("size", fault.kind() == Kind.OPEN_SIZE ? fault.choices() : List.of()));
        return ask(String.valueOf(fault.getMessage()), answers);
    }

    /** Numbers that are all 0, 1 or 2 may be a board with a mistake in it, unless they fit the game as moves. */
    private boolean isMoveList() {
        MoveReader.Base base = given().moves().baseOf(text);
        boolean couldBeCells = text.chars().noneMatch(c -> Character.isLetter(c) || (c > '2' && c <= '9'));
        return couldBeCells
                ? replay() instanceof Replay.Legal || (game().gravity() && replay() != null)
                : base != MoveReader.Base.NONE || replay() != null;
    }

    /** A list that fails early in the game on screen, and is legal in one other, is of that game. Otherwise the user is asked. */
    private Pasted moves() {
        if (replay() instanceof Replay.Legal legal) {
            return new Pasted.Settled(
                    game(), legal.result().board(), legal.result().moves());
        }
        List<Offer> others = otherGames();
        if (others.size() == 1
                && with(others.get(0).options()).moves() instanceof Pasted.Settled other
                && 2 * legalMoves() <= other.moves().size()) {
            return other;
        }
        Paste blamed = this;
        for (Map<String, String> game :
                each("game", others.isEmpty() && !given().namesGame() ? Options.GAMES : List.of())) {
            blamed = with(game).legalMoves() > blamed.legalMoves() ? with(game) : blamed;
        }
        try {
            Replay.Illegal illegal = (Replay.Illegal) blamed.game().replay(blamed.readMoves());
            return ask("in " + blamed.game() + ", " + Words.illegal(illegal), options(others));
        } catch (BoardFormatException fault) {
            List<Map<String, String>> answers = options(others);
            answers.addAll(each("base", fault.kind() == Kind.OPEN_BASE ? List.of("0", "1") : List.of()));
            return ask("in " + game() + ", " + fault.reason(), answers);
        }
    }

    private List<Offer> otherGames() {
        return new Advisor(given()).addMoves(reader -> reader.read(text)).gamesBut(game());
    }

    private List<Cell> readMoves() {
        return MoveReader.of(game())
                .withOrder(given().order())
                .withBase(given().base())
                .read(text)
                .cells();
    }

    /** Null if the text is no list of moves in the game. */
    private @Nullable Replay replay() {
        try {
            List<Cell> moves = readMoves();
            return moves.isEmpty() ? null : game().replay(moves);
        } catch (BoardFormatException e) {
            return null;
        }
    }

    /** How many moves come before the illegal one; -1 if there is no such move. */
    private int legalMoves() {
        return replay() instanceof Replay.Illegal illegal ? illegal.number() - 1 : -1;
    }

    /** An option that has been given is not offered again. */
    private Pasted ask(String message, List<Map<String, String>> answers) {
        Map<Map<String, String>, Pasted> results = new LinkedHashMap<>();
        for (Map<String, String> answer : answers) {
            if (answer.keySet().stream().noneMatch(own::containsKey)) {
                results.put(answer, with(answer).read());
            }
        }
        return new Pasted.Open(message, results);
    }

    private static List<Map<String, String>> each(String option, List<String> values) {
        return values.stream().map(value -> Map.of(option, value)).toList();
    }

    private static List<Map<String, String>> options(List<Offer> offers) {
        return new ArrayList<>(offers.stream().map(Offer::options).toList());
    }
}
