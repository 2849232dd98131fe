package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A position in a {@link ThreatSearch}, with the moves to try there and how near it is to a proof. */
final class ProofNode {
    /** More work than any search can do. */
    static final int NEVER = 1 << 28;

    private static final int[] NO_TRIES = {};
    private static final @Nullable ProofNode[] NO_RESULTS = {};

    final long lowKey;
    final long highKey;
    final boolean isAttackersTurn;
    final @Nullable ProofNode nextInBucket;

    /** The work that a proof of the attacker's win is thought to take: 0 once there is one. */
    int toProve = 1;

    int toRefute = 1;

    /** For a win, the attacker's moves. Before that, what is known to be needed. */
    int moves;

    boolean isNew = true;

    /** Each is a guess at the work of a proof, above a cell. */
    int[] tries = NO_TRIES;

    /** The position after each try, once that has been played. */
    @Nullable
    ProofNode[] results = NO_RESULTS;

    ProofNode(long lowKey, long highKey, boolean isAttackersTurn, @Nullable ProofNode nextInBucket) {
        this.lowKey = lowKey;
        this.highKey = highKey;
        this.isAttackersTurn = isAttackersTurn;
        this.nextInBucket = nextInBucket;
    }

    boolean isOpen() {
        return toProve != 0 && toRefute != 0;
    }

    void prove(int moves) {
        isNew = false;
        this.moves = moves;
        toProve = 0;
        toRefute = NEVER;
    }

    void refute() {
        isNew = false;
        toProve = NEVER;
        toRefute = 0;
        tries = NO_TRIES;
        results = NO_RESULTS;
    }

    /** One that is won with no more search keeps its whole line in place of its tries. */
    void proveBy(int... line) {
        prove(line.length / 2 + 1);
        tries = line;
    }

    void list(int... tries) {
        isNew = false;
        this.tries = tries;
        results = new ProofNode[tries.length];
    }

    void settle(boolean isWon) {
        if (!isWon) {
            refute();
        } else if (isAttackersTurn) {
            prove(1 + mainResult().moves);
        } else {
            prove(Math.max(moves, mainResult().moves));
        }
    }

    /** In a position that is won: the attacker's quickest proved move, or the defender's longest. */
    int mainTry() {
        int main = NONE;
        int best = Integer.MIN_VALUE;
        for (int at = 0; at < results.length; at++) {
            ProofNode result = results[at];
            if (result != null && result.toProve == 0) {
                int worth = isAttackersTurn ? -result.moves : result.moves;
                main = worth > best ? at : main;
                best = Math.max(best, worth);
            }
        }
        return main;
    }

    ProofNode mainResult() {
        return Objects.requireNonNull(results[mainTry()]);
    }

    /** For a position that is won. */
    int[] line() {
        int[] line = new int[2 * moves];
        int length = 0;
        ProofNode position = this;
        for (; position.results.length > 0; position = position.mainResult()) {
            line[length++] = cellOf(position.tries[position.mainTry()]);
        }
        System.arraycopy(position.tries, 0, line, length, position.tries.length);
        return Arrays.copyOf(line, length + position.tries.length);
    }

    static int tryOf(int work, int cell) {
        return work << 16 | cell;
    }

    static int workOf(int packed) {
        return packed >> 16;
    }

    static int cellOf(int packed) {
        return packed & 0xFFFF;
    }
}
