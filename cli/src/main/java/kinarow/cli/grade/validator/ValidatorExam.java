package kinarow.cli.grade.validator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.run.Language;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.PythonHost;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;

/** Asks a validator about every arrangement of a small game, or a sample. The seed is that of the sample. */
public record ValidatorExam(Game game, List<Board> boards, OptionalLong seed) implements Exam {
    private static final String SUBJECT = "validator";
    private static final String EXPECTED =
            "true/false, yes/no, valid/invalid or 1/0 (for a bot give --bot, and for a win check --winner)";

    @Override
    public Report give(Program program) {
        Language language = program.language().orElse(null);
        if (language == null) {
            return give(program, program.asCommand(SUBJECT, Answer::isReadable, EXPECTED));
        }
        return language == Language.PYTHON ? giveInPython(program) : give(program, program.inHost(SUBJECT));
    }

    /** A file that is not right is also tried as Python 2, and gets the better grade. */
    private Report giveInPython(Program program) {
        ValidatorReport first;
        try {
            first = give(program, program.inHost(SUBJECT, PythonHost.LEETCODE, "3"));
        } catch (Failure asPython3) {
            return asPython2(program, Integer.MAX_VALUE).orElseThrow(() -> asPython3);
        }
        return first.isWrong()
                ? asPython2(program, first.diagnosis().mistakes()).orElse(first)
                : first;
    }

    /** Nothing unless it does better. The host fails with no message if the file cannot be Python 2. */
    private Optional<ValidatorReport> asPython2(Program program, int mistakesAsPython3) {
        try {
            ValidatorReport report = give(program, program.inHost(SUBJECT, PythonHost.LEETCODE, "2"));
            if (report.diagnosis().mistakes() >= mistakesAsPython3) {
                return Optional.empty();
            }
            program.note("it fails as Python 3, so this is its grade with Python 2's integer division,"
                    + " and lists from map, filter, zip and range");
            return Optional.of(report);
        } catch (Failure e) {
            if (String.valueOf(e.getMessage()).isEmpty()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private ValidatorReport give(Program program, Protocol protocol) {
        List<Reply> replies = protocol.askAll(boards);
        Mistakes mistakes = new Mistakes(game, boards, replies);
        int last = mistakes.last();
        Optional<Fault> ofWholeProgram = Optional.empty();
        if (last >= 0) {
            ofWholeProgram =
                    program.inHostWithZeros(SUBJECT).flatMap(zeroed -> notInitialised(protocol, zeroed, replies));
        }
        if (last > 0 && ofWholeProgram.isEmpty()) {
            ofWholeProgram = keptState(protocol, boards.get(last), replies.get(last));
        }
        return new ValidatorReport(game, new Diagnosis(mistakes, ofWholeProgram), seed, replies.size(), boards.size());
    }

    /** Only a solution that otherwise repeats its answers shows by changing them that it reads such a variable. */
    private Optional<Fault> notInitialised(Protocol usual, Protocol zeroed, List<Reply> before) {
        List<Reply> after;
        try {
            after = zeroed.askAll(boards);
            if (after.equals(before) || !usual.askAll(boards).equals(before)) {
                return Optional.empty();
            }
        } catch (Failure e) {
            return Optional.empty(); // Its first answers still stand.
        }
        for (int at = 0; at < Math.min(before.size(), after.size()); at++) {
            if (Answer.isGiven(after.get(at)) && !Answer.gist(before.get(at)).equals(Answer.gist(after.get(at)))) {
                String conduct = Answer.conduct(before.get(at)) + " with such variables filled in one way, but "
                        + Answer.conduct(after.get(at)) + " with another";
                Fault.Example example = new Fault.Example(boards.get(at), conduct, List.of());
                return Optional.of(Fault.of(
                        Fault.Kind.NOT_INITIALISED, "it uses a variable that is not initialised", example, List.of()));
            }
        }
        return Optional.empty();
    }

    /** Asks about the last wrong board again, alone. That one had the most calls before it to leave state behind. */
    private static Optional<Fault> keptState(Protocol protocol, Board board, Reply before) {
        Reply alone;
        try {
            alone = protocol.askAll(List.of(board)).get(0);
        } catch (Failure e) {
            return Optional.empty(); // A program that cannot take one board alone has still answered them all.
        }
        if (Answer.gist(alone).equals(Answer.gist(before))) {
            return Optional.empty();
        }
        String conduct =
                Answer.conduct(before) + " after other boards, but " + Answer.conduct(alone) + " in a fresh process";
        Fault.Example example = new Fault.Example(board, conduct, List.of());
        return Optional.of(Fault.of(Fault.Kind.KEEPS_STATE, "state is kept between calls", example, List.of()));
    }
}
