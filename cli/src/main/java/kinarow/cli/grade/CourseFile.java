package kinarow.cli.grade;

import java.util.Locale;
import kinarow.Board;
import kinarow.cli.grade.run.Deadline;
import kinarow.cli.grade.run.Exchange;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.PythonHost;

/** A Python file that is called as CS50 AI calls its {@code tictactoe.py}. */
public record CourseFile(Protocol protocol) {
    public enum Function {
        WINNER,
        MINIMAX;

        /** The line that has the host call it. */
        public String question(Board board) {
            return this + " " + board;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A file that lacks the needed function is not graded. */
    public static CourseFile of(Program program, String subject, Function needed) {
        return new CourseFile(program.inHost(subject, PythonHost.CS50, needed.toString()));
    }

    public boolean has(Function function) {
        try (Exchange exchange = protocol.starter().get()) {
            return Boolean.parseBoolean(exchange.ask("has " + function, new Deadline(protocol.seconds()))
                    .text());
        }
    }
}
