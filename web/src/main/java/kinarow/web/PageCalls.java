package kinarow.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Player;
import kinarow.Refutation;
import kinarow.Rule;
import kinarow.Size;
import kinarow.Starter;
import kinarow.Verdict;
import kinarow.Violation;
import kinarow.json.Fields;
import kinarow.json.JsonText;
import kinarow.options.Advisor;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.options.Setting;
import kinarow.report.Words;
import kinarow.text.BoardFormatException;
import kinarow.text.BoardReader;
import kinarow.text.VerdictJson;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the page asks of the core besides verdicts. Options come as names and values in turn, and answers are JSON. */
public final class PageCalls {
    private PageCalls() {}

    /** The empty board of the game that some options come to, or a {@code message}. */
    @JSExport
    public static String game(String[] settings) {
        return Engine.answer(settings, given -> {
            Game game = given.choice().gameFor(given.choice().game().size());
            return JsonText.of(PagePosition.of(game, Board.empty(game.width(), game.height())));
        });
    }

    /** A game in words. */
    @JSExport
    public static String describe(String[] settings) {
        return Arguments.options(settings).choice().game().toString();
    }

    /** Whose turn the numbers of stones show, for a board that is not known to be reachable or is finished. */
    @JSExport
    public static String turn(String cells, String[] settings) {
        Game game = Arguments.options(settings).choice().game();
        Board board = board(cells, game);
        Player first = game.first().player();
        return (board.stones(first) > board.stones(first.opponent()) ? first.opponent() : first).name();
    }

    /** The board of an address: at the given size if it fits, or else at its own. */
    @JSExport
    public static String read(String text, int width, int height) {
        try {
            Board board = BoardQuestion.board(text, BoardReader.anySize(), new Size(width, height));
            return JsonText.of(PagePosition.of(board));
        } catch (BoardFormatException e) {
            return VerdictJson.malformed(String.valueOf(e.getMessage()));
        }
    }

    /**
     * The ways to read pasted text, with the answers that the user has given about it.
     *
     * @param isBoard whether the user has said that it is no list of moves
     * @param games the name of each game after its options, that on screen first
     */
    @JSExport
    public static String paste(String text, String[] answers, boolean isBoard, String[] games) {
        return Engine.answer(answers, any -> {
            PastedText pasted = PastedText.of(text).with(Arguments.map(answers));
            Paste paste = new Paste(pasted, Stream.of(games).map(PastedText::of).toList());
            return JsonText.of(paste.read(isBoard).fields());
        });
    }

    /**
     * The options that would make an unreachable board reachable, each with the cells that it gives. The text is the
     * paste that the board came from, with its answers, or else the board itself.
     */
    @JSExport
    public static String hints(String pasted, String[] rules, String[] answers) {
        Map<Setting, String> settings = Arguments.map(rules);
        PastedText paste = PastedText.of(pasted).with(Arguments.map(answers));
        paste.options().forEach(settings::putIfAbsent);
        settings.remove(Setting.FIRST, "x");
        Options given = new Options(settings);
        List<Fields> hints = new ArrayList<>();
        for (Offer offer : new Advisor(given)
                .addBoard(reader -> reader.read(paste.text()), 1)
                .hints(given.boards().read(paste.text()))) {
            Options other = given.with(offer.options());
            Board board = other.trueColours(other.boards().read(paste.text()).board());
            hints.add(new Fields()
                    .with("options", Arguments.fields(offer.options()))
                    .with("cells", board.cells()));
        }
        return JsonText.of(hints);
    }

    /** Each rule of the game with its words, and its state on a board that breaks the rules of these codes. */
    @JSExport
    public static String rules(String[] settings, String[] brokenCodes, boolean undecided) {
        Game game = Arguments.options(settings).choice().game();
        List<Rule> broken = new ArrayList<>(List.of(Rule.values()));
        broken.removeIf(rule -> !List.of(brokenCodes).contains(rule.code()));
        List<Fields> rules = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            boolean checked = rule.isCheckedDespite(broken) && !(undecided && rule == Rule.NO_MOVE_ORDER);
            if (rule.appliesTo(game)) {
                rules.add(new Fields()
                        .with("code", rule.code())
                        .with("explanation", explanation(rule, game))
                        .with("state", broken.contains(rule) ? "broken" : checked ? "passed" : "unchecked"));
            }
        }
        return JsonText.of(rules);
    }

    private static String explanation(Rule rule, Game game) {
        boolean isOpen = rule == Rule.MOVED_AFTER_WIN && game.first() == Starter.EITHER;
        return isOpen
                ? "Play stops at a win, so the winner moved last. Since either player may start, equal numbers of stones fit either."
                : rule.explanation();
    }

    @JSExport
    public static String example(String code) {
        return Rule.ofCode(code).orElseThrow().example().board().toString();
    }

    /**
     * What {@code check --json} prints, for a canonical board, with {@code stories} if no order of drops builds it. A
     * long search reports its share of the budget.
     */
    @JSExport
    public static String check(String board, String[] settings, ShareListener progress) {
        Game game = Arguments.options(settings).choice().game();
        Verdict verdict =
                game.check(board(board, game), steps -> progress.accept((double) steps / (double) game.maxSteps()));
        boolean isStuck = game.gravity() && Finding.of(verdict).brokenRules().contains(Rule.NO_MOVE_ORDER);
        List<Fields> stories = isStuck ? stories(game, verdict) : List.of();
        return new VerdictJson().add(game, verdict, Map.of("stories", stories)).take();
    }

    private static List<Fields> stories(Game game, Verdict verdict) {
        List<Fields> stories = new ArrayList<>();
        for (Player starter : game.first().players()) {
            Game started = game.startedBy(starter);
            Verdict own = started.equals(game) ? verdict : started.check(verdict.board());
            if (own instanceof Verdict.Unreachable why) {
                stories.add(story(starter, why.violations().get(0)));
            }
        }
        return stories;
    }

    /** Why the board is unreachable if one player started, with the refutation in words if there is one. */
    private static Fields story(Player starter, Violation why) {
        Fields story = new Fields()
                .with("first", starter)
                .with("rule", why.rule().code())
                .with("message", why.message())
                .with("cells", why.cells());
        for (Refutation refutation : why.refutations()) {
            int positions = refutation.positions().size();
            Stream<Fields> attempts = refutation.attempts().stream().map(PageCalls::fields);
            String extent = " examples; play can reach " + positions + " positions in all";
            story.with("conclusion", Words.conclusion(refutation))
                    .with("forwards", refutation.direction() == Refutation.Direction.FORWARDS)
                    .with("attempts", attempts.toList())
                    .with("extent", positions <= Refutation.FEW_POSITIONS ? "" : extent);
        }
        return story;
    }

    /** A function from JavaScript. */
    @JSFunctor
    public interface ShareListener extends JSObject {
        void accept(double share);
    }

    /**
     * Where the moves lead, for somebody who tries to build a board that has no move order; or a {@code refusal} of the
     * last.
     */
    @JSExport
    public static String attempt(String board, String[] settings, String first, boolean forwards, String[] moves) {
        Game game = Arguments.options(settings).choice().game();
        Refutation.Direction direction = forwards ? Refutation.Direction.FORWARDS : Refutation.Direction.BACKWARDS;
        List<Cell> cells = Stream.of(moves).map(Cell::parse).toList();
        try {
            return JsonText.of(
                    fields(Refutation.attempt(game, board(board, game), Player.valueOf(first), direction, cells)));
        } catch (IllegalArgumentException e) {
            return JsonText.of(Map.of("refusal", String.valueOf(e.getMessage())));
        }
    }

    private static Board board(String canonical, Game game) {
        return new Board(game.width(), game.height(), canonical.replace("/", ""));
    }

    private static Fields fields(Refutation.Attempt attempt) {
        return new Fields()
                .with("moves", attempt.moves())
                .with("down", attempt.board().cells())
                .with("cells", attempt.cells())
                .with("reason", attempt.reason());
    }

    @JSExport
    public static String columnName(int column) {
        return Cell.columnName(column);
    }
}
