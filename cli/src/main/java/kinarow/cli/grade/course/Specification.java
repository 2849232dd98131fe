package kinarow.cli.grade.course;

import java.util.List;
import java.util.stream.Collectors;
import kinarow.Board;
import kinarow.Play;
import kinarow.Player;
import kinarow.Status;
import kinarow.cli.grade.CourseFile.Function;

/** What the course asks of each function: on which boards, and which answer. */
final class Specification {
    private Specification() {}

    /** The moves of {@code minimax} are judged as a bot's, so here it gets only the finished games. */
    static List<Play> positions(Function function, List<Play> all) {
        return switch (function) {
            case INITIAL_STATE -> List.of(all.get(0).game().start());
            case PLAYER, ACTIONS, RESULT ->
                all.stream().filter(play -> play.status() == Status.ONGOING).toList();
            case WINNER, TERMINAL -> all;
            case UTILITY, MINIMAX ->
                all.stream().filter(play -> play.status() != Status.ONGOING).toList();
        };
    }

    /**
     * The host tries {@code result} with every cell, given the stone to place. The exam of win checks judges
     * {@code winner}.
     */
    static String question(Function function, Play play) {
        Board board = play.board();
        return switch (function) {
            case INITIAL_STATE -> function.test(board, "[[None, None, None], [None, None, None], [None, None, None]]");
            case PLAYER, RESULT -> function.test(board, "'" + play.turn() + "'");
            case ACTIONS -> function.test(board, actions(play));
            case WINNER -> function.question(board);
            case TERMINAL -> function.test(board, play.status() == Status.ONGOING ? "False" : "True");
            case UTILITY ->
                function.test(
                        board,
                        play.winner()
                                .map(winner -> winner == Player.X ? "1" : "-1")
                                .orElse("0"));
            case MINIMAX -> function.test(board, "None");
        };
    }

    private static String actions(Play play) {
        return play.legalMoves().stream()
                .map(move -> "(" + (play.game().height() - 1 - move.row()) + ", " + move.column() + ")")
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
