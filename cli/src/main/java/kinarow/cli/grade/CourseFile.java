package kinarow.cli.grade;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.cli.grade.run.Deadline;
import kinarow.cli.grade.run.Exchange;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.PythonHost;

/** A Python file that is called as CS50 AI calls its {@code tictactoe.py}, and the functions that it defines. */
public record CourseFile(Protocol protocol, List<Function> defined) {
    /** In the order of the course's specification. */
    public enum Function {
        INITIAL_STATE,
        PLAYER,
        ACTIONS,
        RESULT,
        WINNER,
        TERMINAL,
        UTILITY,
        MINIMAX;

        /** The line that has the host call it and pass on its answer. */
        public String question(Board board) {
            return this + " " + board;
        }

        /** The line that has the host call it and compare its answer with a Python literal. */
        public String test(Board board, String expected) {
            return question(board) + " " + expected;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Throws a {@link kinarow.cli.io.Failure} if it does not load, or lacks the needed function. */
    public static CourseFile load(Program program, String subject, Function needed) {
        Protocol protocol = program.inHost(subject, PythonHost.CS50, needed.toString());
        try (Exchange exchange = protocol.starter().get()) {
            List<String> names = List.of(exchange.ask("defined", new Deadline(protocol.seconds()))
                    .text()
                    .split(" ", -1));
            return new CourseFile(
                    protocol,
                    Stream.of(Function.values())
                            .filter(function -> names.contains(function.toString()))
                            .toList());
        }
    }

    /** Whether it is the whole assignment, and not only a bot in its style. */
    public boolean isAssignment() {
        return defined.contains(Function.ACTIONS) || defined.contains(Function.RESULT);
    }
}
