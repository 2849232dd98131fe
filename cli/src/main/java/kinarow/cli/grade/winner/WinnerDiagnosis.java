package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

/** Groups a win check's mistakes by what they share. */
record WinnerDiagnosis(Game game, List<Shape> shapes) {
    private static final int FEWEST_MISTAKES = 2;

    /** A board, who has won it, and what the program said. */
    private record Asked(Board board, List<WinningLine> lines, Reply reply) {
        Optional<Player> winner() {
            return lines.stream().findFirst().map(WinningLine::owner);
        }

        Optional<Player> named() {
            return Stream.of(Player.values())
                    .filter(player -> player.name().equalsIgnoreCase(reply.text()))
                    .findFirst();
        }

        Fault.Example example() {
            String conduct = "it " + (reply.kind() == Reply.Kind.ANSWER ? "said " : "") + reply.text() + ", but "
                    + winner().map(Player::name).orElse("nobody") + " has won";
            return new Fault.Example(
                    board,
                    conduct,
                    lines.stream().flatMap(line -> line.cells().stream()).toList());
        }
    }

    List<Fault> of(List<Board> boards, List<Reply> replies) {
        List<Asked> errors = new ArrayList<>();
        List<Asked> swapped = new ArrayList<>();
        List<Asked> won = new ArrayList<>();
        List<Asked> open = new ArrayList<>();
        for (int at = 0; at < replies.size(); at++) {
            Asked asked = new Asked(boards.get(at), WinningLine.on(game, boards.get(at)), replies.get(at));
            if (asked.reply.kind() != Reply.Kind.ANSWER) {
                errors.add(asked);
            } else if (asked.winner().isEmpty()) {
                open.add(asked);
            } else if (asked.named().isPresent() && !asked.named().equals(asked.winner())) {
                swapped.add(asked);
            } else {
                won.add(asked);
            }
        }
        List<Fault> faults = new ArrayList<>();
        add(Kind.ERROR, "gives no answer", errors, faults);
        if (won.stream().anyMatch(asked -> asked.named().isEmpty())) {
            addShared(
                    Kind.MISSED_WIN,
                    "misses wins",
                    won.stream().map(this::lines).toList(),
                    faults);
        }
        if (open.stream().anyMatch(asked -> asked.named().isPresent())) {
            addShared(
                    Kind.FALSE_WIN,
                    "names a winner where there is none",
                    open.stream().map(this::nearMisses).toList(),
                    faults);
        }
        add(Kind.WRONG_WINNER, "names the wrong winner", swapped, faults);
        return faults;
    }

    private Case<Asked> lines(Asked asked) {
        List<List<Trait>> signs =
                asked.lines.stream().map(line -> traits(line, asked.board)).toList();
        return new Case<>(asked, signs, asked.named().isEmpty());
    }

    private List<Trait> traits(WinningLine line, Board board) {
        List<Trait> traits = new ArrayList<>(line.traits());
        traits.addAll(line.traitsOfPlace());
        traits.add(new Trait("never sees a win"));
        if (line.cells().size() > game.k()) {
            traits.add(new Trait("misses runs longer than " + game.k()));
        }
        if (board.stones() == game.size().cells()) {
            traits.add(new Trait("misses a win that fills the board"));
        }
        if (!WinningLine.emptyOn(game, board).isEmpty()) {
            traits.add(new Trait("misses wins on boards that have an empty line, as if that ended the search"));
        }
        return traits;
    }

    /**
     * What on a board that nobody has won could be taken for a line: of the player who was named, or else of either.
     */
    private Case<Asked> nearMisses(Asked asked) {
        List<Player> players = asked.named().map(List::of).orElse(List.of(Player.values()));
        Set<Trait> traits = new LinkedHashSet<>();
        for (Shape shape : shapes) {
            if (players.stream().anyMatch(player -> shape.isFilled(asked.board, player))) {
                traits.add(new Trait(fault(shape.kind()), shape.detail()));
            }
        }
        if (asked.board.stones() == game.size().cells()) {
            traits.add(new Trait("names a winner of a drawn game"));
        }
        return new Case<>(asked, List.of(List.copyOf(traits)), asked.named().isPresent());
    }

    private String fault(Shape.Kind kind) {
        return switch (kind) {
            case LINE, LONG_RUN -> "counts a run longer than " + game.k();
            case SHORT_RUN -> "counts " + (game.k() - 1) + " in a row";
            case BROKEN_RUN -> "counts stones across a gap";
            case WRAPPED -> "counts lines that wrap round an edge";
        };
    }

    /** A trait is named only if the program went wrong on every board that has it. */
    private void addShared(Kind kind, String otherwise, List<Case<Asked>> cases, List<Fault> faults) {
        AlwaysWrong<Asked> sorted = new AlwaysWrong<>(cases, FEWEST_MISTAKES);
        sorted.mistakesByFault.forEach((name, mistakes) -> add(kind, name, mistakes, faults));
        add(
                kind,
                otherwise + (sorted.mistakesByFault.isEmpty() ? "" : " in other ways"),
                sorted.otherMistakes(),
                faults);
    }

    private static void add(Kind kind, String name, List<Asked> mistakes, List<Fault> faults) {
        mistakes.stream()
                .map(asked -> Fault.of(kind, name, asked.example(), List.of()))
                .reduce(Fault::and)
                .ifPresent(faults::add);
    }
}
