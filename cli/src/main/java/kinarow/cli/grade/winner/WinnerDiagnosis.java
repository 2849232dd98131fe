package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.AlwaysWrong;
import kinarow.cli.grade.AlwaysWrong.Case;
import kinarow.cli.grade.AlwaysWrong.Trait;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Fault.Kind;
import kinarow.cli.grade.WinningLine;
import kinarow.cli.grade.run.Reply;

/** Groups a win check's mistakes by the traits on which it is always wrong. */
final class WinnerDiagnosis {
    private static final int FEWEST_MISTAKES = 2;

    /** A board, its winning lines, and what the program said. */
    private record Asked(Board board, List<WinningLine> lines, Reply reply) {
        Optional<Player> winner() {
            return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(0).owner());
        }

        Optional<Player> named() {
            return says("x") ? Optional.of(Player.X) : says("o") ? Optional.of(Player.O) : Optional.empty();
        }

        boolean says(String word) {
            return reply.text().equalsIgnoreCase(word);
        }

        boolean isFull() {
            return board.cells().indexOf(Board.EMPTY) < 0;
        }

        Fault.Example example() {
            String truth = winner().map(player -> player + " has won")
                    .orElse(isFull() ? "it is a draw" : "nobody has won, and the game goes on");
            String conduct =
                    "it " + (reply.kind() == Reply.Kind.ANSWER ? "said " : "") + reply.inWords() + ", but " + truth;
            return new Fault.Example(
                    board,
                    conduct,
                    lines.stream().flatMap(line -> line.cells().stream()).toList());
        }
    }

    final List<Fault> faults = new ArrayList<>();
    private final Game game;

    WinnerDiagnosis(Game game, List<Board> boards, List<Reply> replies) {
        this.game = game;
        List<Asked> all = IntStream.range(0, replies.size())
                .mapToObj(at -> new Asked(boards.get(at), WinningLine.on(game, boards.get(at)), replies.get(at)))
                .toList();
        List<Asked> answered = only(all, asked -> asked.reply.kind() == Reply.Kind.ANSWER);
        List<Asked> won = only(answered, asked -> asked.winner().isPresent());
        List<Asked> notWon = only(answered, asked -> asked.winner().isEmpty());
        Predicate<Asked> isSwapped =
                asked -> asked.named().isPresent() && !asked.named().equals(asked.winner());

        add(Kind.ERROR, "gives no answer", only(all, asked -> asked.reply.kind() != Reply.Kind.ANSWER));
        if (won.stream().anyMatch(asked -> asked.named().isEmpty())) {
            addByTraits(Kind.MISSED_WIN, "misses wins", only(won, isSwapped.negate()), this::lines);
        }
        if (notWon.stream().anyMatch(isSwapped)) {
            NearMisses nearMisses = new NearMisses(game, Shape.all(game));
            addByTraits(
                    Kind.FALSE_WIN,
                    "names a winner where there is none",
                    notWon,
                    asked -> nearMisses(asked, nearMisses));
        }
        add(Kind.WRONG_WINNER, "names the wrong winner", only(won, isSwapped));
        add(
                Kind.FALSE_DRAW,
                "calls an unfinished game a draw",
                only(notWon, asked -> !asked.isFull() && asked.says("draw")));
        // A check that never says "draw" only tells who has won.
        if (answered.stream().anyMatch(asked -> asked.says("draw"))) {
            add(
                    Kind.MISSED_DRAW,
                    "misses draws",
                    only(notWon, asked -> asked.isFull() && asked.named().isEmpty() && !asked.says("draw")));
        }
    }

    private static List<Asked> only(List<Asked> all, Predicate<Asked> test) {
        return all.stream().filter(test).toList();
    }

    /** A longer run shows the win in each of its stretches of k cells. */
    private Case<Asked> lines(Asked asked) {
        List<Trait> ofBoard = new ArrayList<>(List.of(new Trait("never sees a win")));
        if (asked.isFull()) {
            ofBoard.add(new Trait("misses a win that fills the board"));
        }
        if (!WinningLine.emptyOn(game, asked.board).isEmpty()) {
            ofBoard.add(new Trait("misses wins on boards that have an empty line, as if that ended the search"));
        }
        List<List<Trait>> signs = new ArrayList<>();
        for (WinningLine run : asked.lines) {
            for (WinningLine line : run.stretches()) {
                List<Trait> traits = new ArrayList<>(line.traits());
                traits.addAll(line.traitsOfPlace());
                traits.addAll(ofBoard);
                if (run.cells().size() > game.k()) {
                    traits.add(new Trait("misses runs longer than " + game.k()));
                }
                signs.add(traits);
            }
        }
        return new Case<>(asked, signs, asked.named().isEmpty());
    }

    /** Those of the player who was named, or else of either. */
    private static Case<Asked> nearMisses(Asked asked, NearMisses nearMisses) {
        Set<Trait> traits = new LinkedHashSet<>();
        for (Player player : asked.named().map(List::of).orElse(List.of(Player.values()))) {
            traits.addAll(nearMisses.on(asked.board, player));
        }
        if (asked.isFull()) {
            traits.add(new Trait("names a winner of a drawn game"));
        }
        return new Case<>(asked, List.of(List.copyOf(traits)), asked.named().isPresent());
    }

    private void addByTraits(Kind kind, String otherwise, List<Asked> all, Function<Asked, Case<Asked>> asCase) {
        AlwaysWrong<Asked> sorted = new AlwaysWrong<>(all.stream().map(asCase).toList(), FEWEST_MISTAKES);
        sorted.mistakesByFault.forEach((name, mistakes) -> add(kind, name, mistakes));
        add(kind, otherwise + (sorted.mistakesByFault.isEmpty() ? "" : " in other ways"), sorted.otherMistakes());
    }

    private void add(Kind kind, String name, List<Asked> mistakes) {
        mistakes.stream()
                .map(asked -> Fault.of(kind, name, asked.example(), List.of()))
                .reduce(Fault::and)
                .ifPresent(faults::add);
    }
}
