package kinarow.cli.grade.course;

import java.util.List;
import java.util.stream.Stream;
import kinarow.cli.grade.CourseFile.Function;
import kinarow.cli.grade.Fault;

/** What was found about one function. */
record FunctionGrade(Function function, State state, List<Fault> faults) {
    enum State {
        RIGHT("right"),
        WRONG("wrong"),
        NOT_WRITTEN("not written yet"),
        MISSING("missing"),
        /** It was not tried on all of its boards, and has no fault on the others. */
        UNTRIED("not tried");

        final String words;

        State(String words) {
            this.words = words;
        }
    }

    FunctionGrade(Function function, State state) {
        this(function, state, List.of());
    }

    /** The same with more mistakes, which make one fault with its own. */
    FunctionGrade with(List<Fault> mistakes) {
        return Stream.concat(faults.stream(), mistakes.stream())
                .reduce(Fault::and)
                .map(fault -> new FunctionGrade(function, State.WRONG, List.of(fault)))
                .orElse(this);
    }

    boolean isBroken() {
        return state != State.RIGHT && state != State.UNTRIED;
    }

    /** Such as {@code result() is wrong}. */
    String claim() {
        return function + "() is " + state.words;
    }
}
