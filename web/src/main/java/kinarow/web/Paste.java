package kinarow.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kinarow.Board;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Size;
import kinarow.internal.Fields;
import kinarow.internal.Words;
import kinarow.options.Advisor;
import kinarow.options.Options;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardFormatException.Kind;
import kinarow.text.BoardReader;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** Lists the ways to read text in the page's paste box: as a board or as moves, in each game. */
final class Paste {
    private static final List<String> RED = List.of("r", "red", "\uD83D\uDD34", "\uD83D\uDFE5");
    private static final List<String> YELLOW = List.of("y", "yellow", "\uD83D\uDFE1", "\uD83D\uDFE8");

    private static final String NO_BOARD = "it is a list of moves";

    private final PastedText pasted;
    private final List<PastedText> settings;
    private final Options own;

    /** The options of each game, by its name in the menu. Text that names its game has only that one, and none of the settings. */
    private final Map<String, Options> games = new LinkedHashMap<>();

    /** Each way by the options that say what it takes the text for. It has no position if it leads to a further question. */
    private final Map<Map<String, String>, Optional<Fields>> ways = new LinkedHashMap<>();

    private final Map<String, Replay.Illegal> fouls = new LinkedHashMap<>();
    private final Map<String, String> unread = new LinkedHashMap<>();

    /** {@code settings} are the user's, each before its game's name. The chosen game is first. */
    Paste(PastedText pasted, List<PastedText> settings) {
        this.pasted = pasted;
        this.settings = settings;
        own = new Options(pasted.options());
        for (PastedText game : settings) {
            Options given = new Options(game.with(pasted.options()).options());
            games.put(
                    own.namesGame() ? "" : game.text(),
                    own.namesGame()
                            ? own
                            : given.with(
                                    Map.of("size", given.choice().game().size().toString())));
        }
        games.forEach(this::addBoard);
    }

    /** The {@code offers}, which of them is {@code taken}, if any, and a {@code message}: a question, a fault, or why another game was taken. */
    Fields read(String screen) {
        String asBoard = ways.isEmpty() ? askAboutBoard(screen) : "";
        List<Map<String, String>> answers = asBoard.isEmpty() ? List.of() : new ArrayList<>(ways.keySet());
        if (!own.has("as")) {
            games.forEach((name, given) -> addMoves(name, "", given));
        }
        if (ways.size() == answers.size()) {
            return fields(-1, answers.isEmpty() ? fault(screen, asBoard) : asBoard);
        } else if (ways.keySet().removeAll(answers)) {
            ways.put(Map.of("as", "board"), Optional.empty());
        }
        List<Map<String, String>> keys = new ArrayList<>(ways.keySet());
        List<Map<String, String>> onScreen = keys.stream()
                .filter(way -> screen.equals(way.getOrDefault("moves", way.get("board"))))
                .toList();
        Replay.Illegal foul = onScreen.isEmpty() && !asBoard.isEmpty() ? fouls.get(screen) : null;
        // A game that goes on after a win is legal in any larger game, which says nothing about what was meant.
        boolean isOnly = keys.size() == 1 && (foul == null || foul.foul() != Replay.Foul.AFTER_WIN);
        int taken = isOnly ? 0 : onScreen.size() == 1 ? keys.indexOf(onScreen.get(0)) : -1;
        String why = foul == null ? "" : "in " + gameOf(screen) + ", " + Words.illegal(foul) + ". ";
        return fields(
                taken,
                why + (taken < 0 ? "What is meant?" : why.isEmpty() ? "" : "The moves are legal only in this game."));
    }

    private Fields fields(int taken, String message) {
        List<Object> offers = new ArrayList<>();
        ways.forEach(
                (way, position) -> offers.add(new Fields().with("options", way).with("position", position)));
        return new Fields().with("offers", offers).with("taken", taken).with("message", message);
    }

    /** A board belongs to the first game of its size. A single row is no board of a size of its own. */
    private void addBoard(String name, Options given) {
        try {
            Board board = given.trueColours(given.boards().read(pasted.text()).board());
            if (ways.isEmpty() && (board.height() > 1 || given.choice().size().isPresent())) {
                ways.put(
                        Map.of("board", name),
                        Optional.of(position(given.choice().gameFor(board.size()), board)));
            }
        } catch (BoardFormatException noBoardOfThisGame) {
            // Another game may fit. If none does, askAboutBoard says why.
        }
    }

    /** Numbers that do not show where they start are read both ways. */
    private void addMoves(String name, String base, Options given) {
        try {
            Game game = given.choice().game();
            Replay replay = game.replay(given.moves().read(pasted.text()).cells());
            if (replay instanceof Replay.Illegal illegal) {
                fouls.put(name, illegal);
            } else if (replay instanceof Replay.Legal legal
                    && !legal.result().moves().isEmpty()) {
                Fields position = position(game, legal.result().board())
                        .with("moves", legal.result().moves());
                ways.put(
                        base.isEmpty() ? Map.of("moves", name) : Map.of("moves", name, "base", base),
                        Optional.of(position));
            }
        } catch (BoardFormatException fault) {
            unread.put(name, fault.reason());
            for (String other : fault.kind() == Kind.OPEN_BASE ? List.of("0", "1") : List.<String>of()) {
                addMoves(name, other, given.with(Map.of("base", other)));
            }
        }
    }

    /** For text that is no board of any game as it stands. It adds the answers that would help, and returns the question or the fault. */
    private String askAboutBoard(String screen) {
        BoardReader anySize = own.boards().withGame(own.choice().withK(1));
        try {
            Size size = board(pasted.text(), anySize, gameOf(screen).size()).size();
            Reading asRows = anySize.withSize(size.width(), size.height()).read(pasted.text());
            new Advisor(own)
                    .addBoard(reader -> reader.read(pasted.text()), 1)
                    .readings(asRows.symbols(), asRows.form() != Reading.Form.LABELLED, 0)
                    .forEach(offer -> addAnswer(offer.options()));
            List.of("3", "4", "5", "6").forEach(k -> addAnswer(Map.of("k", k)));
            return "a " + size + " board is of no standard game. How many in a row win?";
        } catch (BoardFormatException fault) {
            if (fault.kind() == Kind.MOVE_LIST) {
                return NO_BOARD;
            }
            fault.choices()
                    .forEach(choice ->
                            addAnswer(fault.kind() == Kind.OPEN_SIZE ? Map.of("size", choice) : meaning(choice)));
            return fault.getMessage()
                    + (ways.isEmpty()
                            ? ""
                            : fault.kind() == Kind.OPEN_SIZE
                                    ? ". Which size is it?"
                                    : ". If its symbols are its own, what do they mean?");
        }
    }

    /** The page draws X red, so yellow as the first player becomes O starting. */
    private static Map<String, String> meaning(String symbols) {
        Symbols parsed = Symbols.parse(symbols);
        if (YELLOW.contains(parsed.x().toLowerCase(Locale.ROOT))
                && RED.contains(parsed.o().toLowerCase(Locale.ROOT))) {
            return Map.of("symbols", new Symbols(parsed.o(), parsed.x(), parsed.empty()).toString(), "first", "o");
        }
        return Map.of("symbols", symbols);
    }

    private void addAnswer(Map<String, String> answer) {
        if (answer.keySet().stream().noneMatch(own::has)) {
            Paste answered = new Paste(pasted.with(answer), settings);
            ways.put(answer, answered.ways.values().stream().findFirst().orElse(Optional.empty()));
        }
    }

    /** Why the text cannot be read: as moves, in the game in which it gets furthest, and as a board. */
    private String fault(String screen, String asBoard) {
        String game = fouls.keySet().stream()
                .max(Comparator.comparing(
                        name -> Objects.requireNonNull(fouls.get(name)).number()))
                .orElse(screen);
        Replay.Illegal foul = fouls.get(game);
        String asMoves = "as moves in " + gameOf(game) + ", "
                + (foul == null ? unread.getOrDefault(game, "it has none") : Words.illegal(foul));
        return asBoard.equals(NO_BOARD) ? asMoves : foul == null ? asBoard : asMoves + ". As a board, " + asBoard;
    }

    private Game gameOf(String name) {
        return games.getOrDefault(name, own).choice().game();
    }

    /** At the given size if it fits, or else at its own. */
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

    static Fields position(Game game, Board board) {
        return fields(board)
                .with("k", game.k())
                .with("gravity", game.gravity())
                .with("exact", game.exact())
                .with("first", game.first().name().toLowerCase(Locale.ROOT));
    }

    static Fields fields(Board board) {
        return new Fields()
                .with("width", board.width())
                .with("height", board.height())
                .with("cells", board.cells());
    }
}
