package kinarow.cli.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.Value;
import kinarow.cli.io.Question;
import kinarow.cli.io.Remedy;
import kinarow.cli.read.ExtraFields;
import kinarow.options.Advisor;

/** What came of the moves and the values of some records. */
final class MoveTally {
    final long[] values = new long[Value.values().length];
    long actions;
    long illegal;

    /** The moves that would be illegal if {@code --action} and {@code --last-move} were swapped. */
    long illegalOtherWay;

    long withoutAction;
    long blunders;
    long undecided;
    long moverTaken;

    void add(MoveTally other) {
        Arrays.setAll(values, at -> values[at] + other.values[at]);
        actions += other.actions;
        illegal += other.illegal;
        illegalOtherWay += other.illegalOtherWay;
        withoutAction += other.withoutAction;
        blunders += other.blunders;
        undecided += other.undecided;
        moverTaken += other.moverTaken;
    }

    @SuppressWarnings("EnumOrdinal") // The counts never outlive the process.
    void add(Value value) {
        values[value.ordinal()]++;
    }

    /** Throws a question if the moves fit the other option far better. */
    void requireBestReading(ExtraFields fields) {
        if (illegalOtherWay <= Advisor.mostFailuresOfFarBetter(actions, illegal)) {
            boolean isAction = fields.place(ExtraFields.ACTION) >= 0;
            throw new Question("as " + (isAction ? "moves to be played" : "moves just made") + ", " + illegal + " of "
                    + actions + " are illegal, but as "
                    + (isAction ? "moves just made " : "moves to be played ")
                    + (illegalOtherWay == 0 ? "none" : "only " + illegalOtherWay) + " are; give "
                    + Remedy.option(
                            isAction ? ExtraFields.LAST_MOVE : ExtraFields.ACTION,
                            fields.names().get(fields.move()))
                    + " instead");
        }
    }

    List<String> lines(boolean solves, boolean hasMoves) {
        List<String> lines = new ArrayList<>();
        if (moverTaken > 0) {
            lines.add(moverTaken + " boards do not show who is to move; X was taken");
        }
        if (solves) {
            lines.add("with perfect play: " + values[0] + " X wins, " + values[1] + " O wins, " + values[2] + " draws, "
                    + values[3] + " undecided");
        }
        if (withoutAction > 0) {
            lines.add(withoutAction + " boards have no action");
        }
        if (hasMoves) {
            lines.add(illegal + " illegal actions");
        }
        if (hasMoves && solves) {
            lines.add(blunders + " blunders");
        }
        if (undecided > 0) {
            lines.add(undecided + " records are undecided; a larger --max-steps may decide them");
        }
        return lines;
    }
}
