package kinarow.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Board;
import kinarow.Game;
import kinarow.Replay;
import kinarow.json.Fields;
import kinarow.options.Options;
import kinarow.options.Setting;
import kinarow.text.BoardFormatException;

/** Lists the ways to read text in the page's paste box: as a board or as moves, in each game. */
final class Paste {
    /** The name of the game that the text's own options give. */
    private static final String OWN_GAME = "";

    /**
     * What the page is to do.
     *
     * @param message a question or a fault, or else why another game was taken
     */
    record Choice(List<Way> ways, Optional<Way> taken, String message) {
        Fields fields() {
            return new Fields()
                    .with("offers", ways.stream().map(Way::fields).toList())
                    .with("taken", taken.map(ways::indexOf))
                    .with("message", message);
        }
    }

    private final PastedText pasted;
    private final List<PastedText> settings;
    private final String screen;
    private final Options own;

    /** The options of each game, by its name. Text that names its game has only that one, and none of the settings. */
    private final Map<String, Options> games = new LinkedHashMap<>();

    /**
     * {@code settings} are the options of each game before its name: first the game on screen, then the standard ones.
     */
    Paste(PastedText pasted, List<PastedText> settings) {
        this.pasted = pasted;
        this.settings = settings;
        screen = settings.get(0).text();
        own = new Options(pasted.options());
        if (own.namesGame()) {
            games.put(OWN_GAME, own);
            return;
        }
        for (PastedText game : settings) {
            Options given = new Options(game.with(pasted.options()).options());
            games.put(
                    game.text(),
                    given.with(Setting.SIZE, given.choice().game().size().toString()));
        }
    }

    /** {@code isBoard} is whether the user has said that it is no list of moves. */
    Choice read(boolean isBoard) {
        MoveReadings moves = new MoveReadings(pasted.text(), isBoard ? Map.of() : games);
        Optional<Way.AsBoard> board = asBoard();
        if (board.isPresent()) {
            List<Way> ways = new ArrayList<>(List.of(board.get()));
            ways.addAll(moves.legal);
            return choose(ways, "");
        }
        BoardQuestion question = BoardQuestion.about(pasted.text(), own, gameOnScreen());
        if (moves.legal.isEmpty()) {
            return ask(question, moves, isBoard);
        }
        List<Way> ways = new ArrayList<>(moves.legal);
        if (!question.answers().isEmpty()) {
            ways.add(new Way.AskAboutBoard());
        }
        Optional<Replay.Illegal> foul =
                ways.stream().anyMatch(this::isOnScreen) ? Optional.empty() : moves.foulIn(screen);
        if (foul.isEmpty()) {
            return choose(ways, "");
        }
        String why = moves.fault(screen) + ". ";
        // A game that goes on after a win is legal in any larger game, which says nothing about what was meant.
        return foul.get().foul() == Replay.Foul.AFTER_WIN
                ? new Choice(ways, Optional.empty(), why + "What is meant?")
                : choose(ways, why);
    }

    /** Takes the only way, or else the only one in the game on screen. {@code why} is why that game has none. */
    private Choice choose(List<Way> ways, String why) {
        List<Way> likeliest =
                ways.size() == 1 ? ways : ways.stream().filter(this::isOnScreen).toList();
        if (likeliest.size() != 1) {
            return new Choice(ways, Optional.empty(), why + "What is meant?");
        }
        return new Choice(
                ways,
                Optional.of(likeliest.get(0)),
                why.isEmpty() ? "" : why + "The moves are legal only in this game.");
    }

    private boolean isOnScreen(Way way) {
        return (way instanceof Way.AsBoard board && board.name().equals(screen))
                || (way instanceof Way.AsMoves moves && moves.name().equals(screen));
    }

    /** For text that is legal in no way. An illegal move in the game on screen goes before a question about a board. */
    private Choice ask(BoardQuestion question, MoveReadings moves, boolean isBoard) {
        String here = own.namesGame() ? OWN_GAME : screen;
        if (question.answers().isEmpty()) {
            return new Choice(List.of(), Optional.empty(), isBoard ? question.message() : fault(question, moves, here));
        } else if (moves.foulIn(here).filter(foul -> foul.number() > 1).isPresent()) {
            return new Choice(List.of(new Way.AskAboutBoard()), Optional.empty(), "as moves " + moves.fault(here));
        }
        List<Way> answers = new ArrayList<>();
        for (Map<Setting, String> answer : question.answers()) {
            Map<Setting, String> all = withRulesOnScreen(answer);
            answers.add(new Way.Answer(all, new Paste(pasted.with(all), settings).asBoard()));
        }
        return new Choice(answers, Optional.empty(), question.message());
    }

    /** An answer that names a game would put the rules on screen aside, so it takes over those that any game has. */
    private Map<Setting, String> withRulesOnScreen(Map<Setting, String> answer) {
        Map<Setting, String> all = new LinkedHashMap<>(answer);
        if (!own.namesGame() && new Options(answer).namesGame()) {
            Map<Setting, String> chosen = settings.get(0).options();
            for (Setting kept : List.of(Setting.FIRST, Setting.EXACT)) {
                if (chosen.containsKey(kept) && !own.has(kept)) {
                    all.putIfAbsent(kept, chosen.get(kept));
                }
            }
        }
        return all;
    }

    /** Why the text cannot be read: as moves, in the game in which it gets furthest, and as a board. */
    private String fault(BoardQuestion question, MoveReadings moves, String here) {
        Optional<String> furthest = moves.furthest();
        if (question.isMoveList()) {
            return "as moves " + moves.fault(furthest.orElse(here));
        }
        return furthest.map(name -> "as moves " + moves.fault(name) + ". As a board, ")
                        .orElse("")
                + question.message();
    }

    /** A board belongs to the first game of its size. A single row is no board of a size of its own. */
    private Optional<Way.AsBoard> asBoard() {
        for (Map.Entry<String, Options> game : games.entrySet()) {
            Options given = game.getValue();
            try {
                Board board =
                        given.trueColours(given.boards().read(pasted.text()).board());
                if (board.height() > 1 || given.choice().size().isPresent()) {
                    return Optional.of(
                            new Way.AsBoard(game.getKey(), given.choice().gameFor(board.size()), board));
                }
            } catch (BoardFormatException noBoardOfThisGame) {
                // Another game may fit. If none does, a BoardQuestion says why.
            }
        }
        return Optional.empty();
    }

    private Game gameOnScreen() {
        return games.getOrDefault(screen, own).choice().game();
    }
}
