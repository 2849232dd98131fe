package kinarow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The table of rules in the manual, word for word and with no thought for speed. It uses no class of the product. */
record RuleOracle(Oracle oracle, String starters) {
    /** The code and the cells of each rule that a board breaks, but for the one that needs a search. */
    Map<String, List<Integer>> broken(String cells) {
        Map<String, List<Integer>> broken = new TreeMap<>();
        int lead = where(cells, cell -> cells.charAt(cell) == 'X').size()
                - where(cells, cell -> cells.charAt(cell) == 'O').size();
        String lastMovers = "";
        for (char starter : starters.toCharArray()) {
            int ahead = starter == 'X' ? lead : -lead;
            lastMovers += ahead == 1 ? starter : ahead == 0 ? (starter == 'X' ? "O" : "X") : "";
        }
        if (lastMovers.isEmpty()) {
            broken.put("turn-count", where(cells, cell -> cells.charAt(cell) == (lead > 0 ? 'X' : 'O')));
        }
        List<Integer> floating = where(
                cells,
                cell -> cells.charAt(cell) != '.' && column(cells, cell, 1).contains("."));
        if (oracle.gravity() && !floating.isEmpty()) {
            broken.put("floating-stone", floating);
        }
        if (!lines(cells, 'X').isEmpty() && !lines(cells, 'O').isEmpty()) {
            broken.put("both-won", where(cells, cell -> oracle.inLine(cells, cell)));
        }
        Set<Integer> noFinalMove = new TreeSet<>();
        for (char player : "XO".toCharArray()) {
            if (!lines(cells, player).isEmpty() && !lastMovers.isEmpty() && lastMovers.indexOf(player) < 0) {
                broken.put("moved-after-win", lines(cells, player));
            }
            IntPredicate undoesWin = cell -> cells.charAt(cell) == player
                    && (!oracle.gravity()
                            || column(cells, cell, -1).replace(".", "").isEmpty())
                    && lines(cells.substring(0, cell) + "." + cells.substring(cell + 1), player)
                            .isEmpty();
            if (!lines(cells, player).isEmpty() && where(cells, undoesWin).isEmpty()) {
                noFinalMove.addAll(lines(cells, player));
                broken.put("no-final-move", List.copyOf(noFinalMove));
            }
        }
        return broken;
    }

    /** Every position that play reaches from one end of a game under gravity, as column heights. */
    Set<List<Integer>> closure(String earlier, String cells, char starter, boolean forwards) {
        Set<String> seen = new HashSet<>(Set.of(forwards ? earlier : cells));
        for (Deque<String> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            String position = open.pop();
            boolean startersTurn = (position.replace(".", "").length() % 2 == 0) == forwards;
            char mover = startersTurn == (starter == 'X') ? 'X' : 'O';
            for (int cell : where(cells, each -> cells.charAt(each) == mover && earlier.charAt(each) == '.')) {
                String next = position.substring(0, cell) + (forwards ? mover : '.') + position.substring(cell + 1);
                boolean stands = !column(next, cell, 1).contains(".")
                        && column(next, cell, -1).replace(".", "").isEmpty();
                if (stands && (next.equals(cells) || oracle.winner(next) == '.') && seen.add(next)) {
                    open.push(next);
                }
            }
        }
        return seen.stream()
                .map(position -> IntStream.range(0, oracle.width())
                        .mapToObj(top -> (position.charAt(top) + column(position, top, 1))
                                .replace(".", "")
                                .length())
                        .toList())
                .collect(Collectors.toSet());
    }

    private List<Integer> lines(String cells, char player) {
        return where(cells, cell -> cells.charAt(cell) == player && oracle.inLine(cells, cell));
    }

    /** The cells below this one (sign 1) or above it (sign -1). */
    private String column(String cells, int cell, int sign) {
        StringBuilder column = new StringBuilder();
        for (int at = cell + sign * oracle.width(); at >= 0 && at < cells.length(); at += sign * oracle.width()) {
            column.append(cells.charAt(at));
        }
        return column.toString();
    }

    private static List<Integer> where(String cells, IntPredicate test) {
        return IntStream.range(0, cells.length()).filter(test).boxed().toList();
    }
}
