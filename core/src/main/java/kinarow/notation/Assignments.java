package kinarow.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import kinarow.Board;
import kinarow.internal.Quote;
import kinarow.text.Symbols;

/** Lists the ways in which some symbols can stand for X, O and an empty cell. It prefers none. */
public final class Assignments {
    private Assignments() {}

    /**
     * Each way for up to three symbols, as {@link Symbols#parse} reads it. A kind of cell that gets none keeps its usual symbol.
     * Those in which most symbols keep their usual meaning come first.
     */
    public static List<String> of(List<String> symbols) {
        List<String> found = new ArrayList<>();
        for (String roles : List.of("XO.", "OX.", "X.O", "O.X", ".XO", ".OX")) {
            String[] spelt = {"X", "O", "."};
            for (int i = 0; i < symbols.size(); i++) {
                spelt["XO.".indexOf(roles.charAt(i))] = symbols.get(i);
            }
            String text = String.join(",", spelt);
            if (!found.contains(text) && isValid(text)) {
                found.add(text);
            }
        }
        found.sort((one, other) -> usualMeanings(other) - usualMeanings(one));
        return found;
    }

    /** The symbols that a list of assignments was made of, in words and in an order that suggests nothing. */
    public static String symbolsOf(List<String> assignments) {
        Set<String> shared = new TreeSet<>(spelt(assignments.get(0)));
        assignments.stream().limit(2).forEach(text -> shared.retainAll(spelt(text)));
        return String.join(" and ", shared.stream().map(Quote::of).toList());
    }

    private static List<String> spelt(String text) {
        Symbols symbols = Symbols.parse(text);
        return List.of(symbols.x(), symbols.o(), symbols.empty());
    }

    private static boolean isValid(String text) {
        try {
            return Symbols.parse(text).toString().equals(text);
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static int usualMeanings(String text) {
        Symbols symbols = Symbols.parse(text);
        Alphabet usual = new Alphabet(null);
        return (usual.meaning(symbols.x()) == 'X' ? 1 : 0)
                + (usual.meaning(symbols.o()) == 'O' ? 1 : 0)
                + (usual.meaning(symbols.empty()) == Board.EMPTY ? 1 : 0);
    }
}
