package kinarow.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import kinarow.Cell;
import kinarow.JudgedMove;
import kinarow.Play;
import kinarow.Player;
import kinarow.Solver;
import kinarow.Value;
import kinarow.wording.Prose;

/** Perfect play in words: how a position ends, what was wrong with a move, and which move decided a game. */
public final class ReviewWords {
    private static final int MOST_ALTERNATIVES = 3;

    private ReviewWords() {}

    /** Such as {@code X wins, 5 moves from now}. */
    public static String outlook(Solver.Solution solution) {
        OptionalInt endsIn = solution.endsIn();
        return value(solution.value())
                + (endsIn.isPresent() ? ", " + Prose.count(endsIn.getAsInt(), "move") + " from now" : "");
    }

    /** What is known of a position whose value is undecided; empty if the steps ran out too soon for that. */
    public static String known(Play play, Solver.Solution solution) {
        if (!solution.hasNoQuickWin()) {
            return "";
        }
        return "neither player can force a win within 8 moves"
                + (play.game().gravity() ? "" : ", and no longer win was found by threats");
    }

    /** What is open, where the best moves are not proved to be so. */
    public static String doubt(Play play, Solver.Solution solution) {
        return solution.value() == Value.winFor(play.turn())
                ? "a quicker move may exist"
                : "a move that holds out longer may exist";
    }

    /** What a move with this score does, such as {@code wins in 9}. */
    public static String end(Play play, int score) {
        OptionalInt endsIn = Solver.endsIn(play, score);
        return endsIn.isEmpty() ? "draws" : (score > 0 ? "wins in " : "loses in ") + endsIn.getAsInt();
    }

    /** A line for each fault and each run of undecided moves, and last the {@link #summary}. */
    public static List<String> lines(List<JudgedMove> review, Play play, Function<Cell, String> names) {
        List<String> lines = new ArrayList<>();
        int from = 0;
        while (from < review.size()) {
            JudgedMove move = review.get(from);
            int to = from + 1;
            if (isOnlyUndecided(move)) {
                while (to < review.size() && isOnlyUndecided(review.get(to))) {
                    to++;
                }
                lines.add((to == from + 1 ? "move " : "moves " + (from + 1) + " to ") + to + ": undecided");
            } else if (isMarked(move)) {
                lines.add("move " + to + ": " + fault(move, names));
            }
            from = to;
        }
        if (lines.isEmpty()) {
            lines.add(
                    "no move changed the outcome, passed up a quicker win within 8 moves, or needlessly lost within 8");
        }
        summary(review, play, names).ifPresent(lines::add);
        return lines;
    }

    private static boolean isOnlyUndecided(JudgedMove move) {
        return move.isUndecided() && !isMarked(move);
    }

    /** Whether it is a fault, or allowed a forced win where none was found before. */
    public static boolean isMarked(JudgedMove move) {
        return move.isBlunder() || !move.better().isEmpty() || move.defence().isPresent();
    }

    /** What any move changed. */
    public static String comment(JudgedMove move, Function<Cell, String> names) {
        if (isMarked(move)) {
            return fault(move, names);
        }
        String played = move.player() + " played " + names.apply(move.move());
        return move.isUndecided()
                ? played + "; whether that was a fault is undecided"
                : played + ", which is no fault: " + ending(move.after()) + " before and after it";
    }

    /** What is wrong with a move that {@link #isMarked is marked}. */
    public static String fault(JudgedMove move, Function<Cell, String> names) {
        String played = names.apply(move.move());
        String better = better(move, names);
        if (move.isBlunder()) {
            return "blunder by " + move.player() + ": after " + played + " " + ending(move.after()) + ", but after "
                    + better + " " + ending(move.before());
        } else if (move.defence().isPresent()) {
            return move.player() + " allowed a forced win with " + played + "; after "
                    + names.apply(move.defence().get()) + " none is found";
        } else if (!move.isInaccuracy()) {
            return "what " + played + " leads to is undecided, but " + move.player() + " passed up a quick win with "
                    + better;
        }
        return "inaccuracy by " + move.player() + ": " + played
                + (move.after() == Value.winFor(move.player())
                        ? " wins, but " + better + " wins sooner"
                        : " loses, as every move does, but " + better + " loses later");
    }

    /** The place in a review of the last move that is not known to have kept the value. */
    public static OptionalInt turningPoint(List<JudgedMove> review) {
        for (int at = review.size() - 1; at >= 0; at--) {
            JudgedMove move = review.get(at);
            if (move.before() != move.after() || move.after() == Value.UNDECIDED) {
                return OptionalInt.of(at);
            }
        }
        return OptionalInt.empty();
    }

    /** Which move decided the game that led to the play, and what was better. A game of no moves has none. */
    public static Optional<String> summary(List<JudgedMove> review, Play play, Function<Cell, String> names) {
        if (review.isEmpty()) {
            return Optional.empty();
        }
        Value value = review.get(review.size() - 1).after();
        if (value == Value.UNDECIDED) {
            return Optional.of("who wins is undecided, and so is the move that decided it");
        }
        String proviso = play.toMove().isPresent() ? "with perfect play from here, " : "";
        OptionalInt at = turningPoint(review);
        if (at.isEmpty() && play.toMove().isPresent()) {
            return Optional.of("no move has changed the outcome so far: with perfect play " + ending(value));
        } else if (at.isEmpty()) {
            Player loser = value == Value.X_WINS ? Player.O : Player.X;
            String start = value == Value.DRAW ? "the game was a draw" : "the game was lost for " + loser;
            return Optional.of(start + " from the start");
        }
        JudgedMove move = review.get(at.getAsInt());
        int number = at.getAsInt() + 1;
        if (move.defence().isPresent()) {
            return Optional.of(
                    value.code() + " had a forced win from move " + (number + 1) + " on; at move " + number + " "
                            + move.player() + " played " + names.apply(move.move()) + ", and after "
                            + names.apply(move.defence().get()) + " instead no forced win is found");
        } else if (!move.isBlunder()) {
            return Optional.of(proviso + ending(value) + " from move " + number
                    + " on; whether that move or an earlier one decided it is undecided");
        }
        return Optional.of(proviso + move.player() + (value == Value.DRAW ? " let the win go" : " lost") + " at move "
                + number + " with " + names.apply(move.move()) + "; " + better(move, names) + " would have "
                + (move.before() == Value.DRAW ? "drawn" : "won"));
    }

    private static String better(JudgedMove move, Function<Cell, String> names) {
        List<String> some =
                move.better().stream().limit(MOST_ALTERNATIVES).map(names).toList();
        return some.isEmpty() ? "the best move" : String.join(" or ", some);
    }

    private static String ending(Value value) {
        return (value == Value.DRAW ? "it is " : "") + value(value);
    }

    private static String value(Value value) {
        return switch (value) {
            case X_WINS, O_WINS -> value.code() + " wins";
            case DRAW -> "a draw";
            case UNDECIDED -> "undecided";
        };
    }
}
