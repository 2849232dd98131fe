package kinarow.solve;

import static kinarow.solve.LineCounts.NONE;
import static kinarow.solve.LineCounts.SEVERAL;
import static kinarow.solve.ProofNode.NEVER;
import static kinarow.solve.ProofNode.cellOf;
import static kinarow.solve.ProofNode.tryOf;
import static kinarow.solve.ProofNode.workOf;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Proves long wins on boards without gravity. The attacker makes only threats: moves after which a {@link FourSearch}
 * would win if the defender passed. The defender tries every cell in the zone of that win, since any other move loses
 * to it. So a win is certain, and a failure proves nothing.
 *
 * <p>It is a depth-first proof-number search. Each position has an estimate of the work to prove it and to refute it,
 * and the search always goes on where the answer looks nearest.
 */
final class ThreatSearch {
    private static final int MOST_POSITIONS = 300_000;
    private static final int MOST_DEPTH = 120;
    private static final int FIRST_TURN_STEPS = 1000;

    /** Each of the attacker's moves adds so much work to a proof, or the search would follow fours for ever. */
    private static final int WORK_OF_MOVE = 5;

    /** The work that a new move of the attacker's is thought to take, before its lines are taken off. */
    private static final int MOST_WORK = 74;

    private static final int LEAST_WORK = 4;

    /** What a line through the move takes off, by its need. These found most wins in games between strong programs. */
    private static final int[] WORTH_OF_LINE = {0, 0, 8, 6, 1};

    /** What a line takes off as well if it builds on the attacker's last move. */
    private static final int WORTH_OF_BUILDING = 8;

    /** It takes the winner at most so many moves of their own. */
    static final class Win {
        final int winner;
        final int moves;
        final int[] line;

        Win(int winner, int moves, int[] line) {
            this.winner = winner;
            this.moves = moves;
            this.line = line;
        }
    }

    private static final @Nullable ProofNode[] NO_BUCKETS = {};

    private final LineCounts board;
    private final Search budget;
    private final MoveLists list;
    private final FourSearch fours;
    private @Nullable ProofNode[] buckets = NO_BUCKETS;
    private int positions;
    private int attacker;
    private int defender;

    ThreatSearch(LineCounts board, Search budget) {
        this.board = board;
        this.budget = budget;
        list = new MoveLists(board);
        fours = new FourSearch(board, budget, list);
    }

    void forget() {
        buckets = NO_BUCKETS;
        positions = 0;
    }

    /** The players' searches take turns, so that a hard one does not hide an easy one. */
    Optional<Win> find(int mover) {
        if (positions > MOST_POSITIONS / 2) {
            forget();
        }
        boolean isOpen = true;
        for (long steps = FIRST_TURN_STEPS;
                isOpen && budget.hasSteps() && positions < MOST_POSITIONS;
                steps += steps / 2) {
            isOpen = false;
            for (int player : new int[] {mover, 1 - mover}) {
                attacker = player;
                defender = 1 - player;
                ProofNode root = position(player == mover);
                budget.within(steps, () -> search(root, NEVER, NEVER, NONE, 0));
                if (root.toProve == 0) {
                    return Optional.of(new Win(player, root.moves, root.line()));
                }
                isOpen |= root.isOpen();
            }
        }
        return Optional.empty();
    }

    /** That of the board as it stands. */
    private ProofNode position(boolean isAttackersTurn) {
        if (buckets.length == 0) {
            buckets = new ProofNode[1 << Math.min(17, board.empty)];
        }
        long role = LineCounts.keyOfRole(attacker, isAttackersTurn);
        long lowKey = board.lowKey ^ role;
        int bucket = (int) lowKey & (buckets.length - 1);
        for (ProofNode each = buckets[bucket]; each != null; each = each.nextInBucket) {
            if (each.lowKey == lowKey && each.highKey == board.highKey) {
                return each;
            }
        }
        ProofNode position = new ProofNode(lowKey, board.highKey, isAttackersTurn, buckets[bucket]);
        buckets[bucket] = position;
        positions++;
        return position;
    }

    /** Works on a position until it is settled, or one of its estimates reaches its limit. */
    private void search(ProofNode position, int proofLimit, int refutationLimit, int lastAttack, int depth) {
        if (position.isNew) {
            lookAt(position, lastAttack, depth);
        }
        int[] tries = position.tries;
        boolean attacks = position.isAttackersTurn;
        while (position.isOpen() && !budget.ranOut()) {
            // The mover needs one good move: the least of their estimates counts, and all of the other player's.
            int best = 0;
            int least = NEVER;
            int second = NEVER;
            int othersOfBest = 0;
            int othersMost = 0;
            long othersSum = 0;
            for (int at = 0; at < tries.length; at++) {
                ProofNode result = position.results[at];
                int toProve = result == null ? workOf(tries[at]) : result.toProve;
                int toRefute = result == null ? 1 : result.toRefute;
                int own = attacks ? toProve : toRefute;
                int others = attacks ? toRefute : toProve;
                othersSum += others;
                othersMost = Math.max(othersMost, others);
                if (own < least) {
                    second = least;
                    least = own;
                    best = at;
                    othersOfBest = others;
                } else if (own < second) {
                    second = own;
                }
            }
            if (least == 0 || othersSum == 0) {
                position.settle(attacks == (least == 0));
                return;
            }
            // The proofs against different defences have much in common, so all but the hardest count half.
            int total = (int) Math.min(NEVER - 1, attacks ? othersSum : (othersSum + othersMost) / 2);
            position.toProve = attacks ? Math.min(NEVER - 1, least + WORK_OF_MOVE) : total;
            position.toRefute = attacks ? total : least;
            if (position.toProve >= proofLimit || position.toRefute >= refutationLimit) {
                return;
            } else if (positions >= MOST_POSITIONS || !budget.step(1 + tries.length / 32)) {
                budget.giveUp();
                return;
            }
            // Going on a little past the next best move spares switching back and forth.
            int ownLimit = Math.min(attacks ? proofLimit - WORK_OF_MOVE : refutationLimit, second + second / 4 + 1);
            int othersLimit = (attacks ? refutationLimit : proofLimit) - total + othersOfBest;
            int cell = cellOf(tries[best]);
            if (attacks) {
                board.place(cell, attacker);
                search(result(position, best), ownLimit, othersLimit, cell, depth + 1);
                board.remove(cell, attacker);
            } else {
                board.place(cell, defender);
                search(result(position, best), othersLimit, ownLimit, lastAttack, depth + 1);
                board.remove(cell, defender);
            }
        }
    }

    /** The try is on the board. */
    private ProofNode result(ProofNode position, int place) {
        ProofNode result = position.results[place];
        if (result == null) {
            result = position(!position.isAttackersTurn);
            position.results[place] = result;
        }
        return result;
    }

    /** Settles a new position, or lists its moves. If the steps run out meanwhile, it stays new. */
    private void lookAt(ProofNode position, int lastAttack, int depth) {
        boolean attacks = position.isAttackersTurn;
        int mover = attacks ? attacker : defender;
        boolean winsAtOnce = board.winningCell(mover) != NONE;
        int block = board.winningCell(1 - mover);
        if (winsAtOnce && attacks) {
            position.proveBy(firstWinningCell());
        } else if (winsAtOnce || depth > MOST_DEPTH || (block == SEVERAL && attacks)) {
            position.refute();
        } else if (block != NONE) {
            position.list(tryOf(1, block == SEVERAL ? firstWinningCell() : block));
        } else {
            lookForFours(position, lastAttack);
        }
    }

    /** On the defender's turn, this is the search after a pass. */
    private void lookForFours(ProofNode position, int lastAttack) {
        list.end = 0;
        list.open();
        int moves = fours.movesToWin(attacker);
        if (budget.ranOut()) {
            return;
        } else if (position.isAttackersTurn && moves > 0) {
            position.proveBy(Arrays.copyOf(fours.line, 2 * moves - 1));
        } else if (position.isAttackersTurn) {
            position.list(threats(lastAttack));
        } else if (moves > 0) {
            position.moves = moves;
            position.list(defences());
        } else {
            position.refute();
        }
    }

    private int firstWinningCell() {
        return board.gap(board.nextLine(attacker, 1, 0), NONE);
    }

    /** The cells of the attacker's lines of need 2 or 3. Those in many lines are thought to be quicker to prove. */
    private int[] threats(int lastAttack) {
        list.addGaps(attacker, 2, 0);
        list.addGaps(attacker, 3, 0);
        int[] builtOn = lastAttack == NONE ? new int[0] : board.linesThrough(lastAttack);
        for (int line : builtOn) {
            if (board.need(attacker, line) <= Math.min(3, board.k)) {
                list.addGapsOf(line, WORTH_OF_BUILDING);
            }
        }
        budget.step(1 + list.end / 4);
        int[] tries = new int[list.end];
        for (int at = 0; at < tries.length; at++) {
            long worth = list.rankAt(at);
            for (int line : board.linesThrough(list.cellAt(at))) {
                int need = board.need(attacker, line);
                worth += need < WORTH_OF_LINE.length ? WORTH_OF_LINE[need] : 0;
            }
            tries[at] = tryOf((int) Math.max(LEAST_WORK, MOST_WORK - worth), list.cellAt(at));
        }
        return tries;
    }

    /** The zone, which the search for fours has left in the list. Cells in many lines of either player come first. */
    private int[] defences() {
        list.addGaps(defender, 2, 0);
        for (int at = 0; at < list.end; at++) {
            list.add(list.cellAt(at), (long) Math.min(Integer.MAX_VALUE, board.weight(list.cellAt(at))));
        }
        budget.step(1 + list.end / 2);
        int[] tries = new int[list.end];
        for (int at = 0; at < tries.length; at++) {
            tries[at] = tryOf(1, list.takeBest(at, tries.length));
        }
        return tries;
    }
}
