package kinarow.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import kinarow.wording.Quote;

/**
 * Cuts a list of moves into its words: the names of cells, or numbers. Brackets, quotes and move numbers are passed
 * over.
 */
public final class MoveWords {
    public record Word(int start, String text) {
        int end() {
            return start + text.length();
        }
    }

    public final List<Word> all = new ArrayList<>();

    /** The player, {@code X} or {@code O}, that stands before some of the words, by the word's number. */
    public final Map<Integer, Character> players = new TreeMap<>();

    private final String text;
    public boolean isArray;
    public boolean hasNames;

    /** Whether the words are two numbers to a move. */
    public final boolean arePairs;

    /** The words of a real array, each of whose elements is one move: a word, or a pair of numbers. */
    public MoveWords(List<? extends List<String>> moves) {
        List<String> elements = moves.stream().flatMap(List::stream).toList();
        text = String.join(" ", elements);
        isArray = true;
        arePairs = elements.size() > moves.size();
        int at = 0;
        for (List<String> move : moves) {
            if (move.size() != (arePairs ? 2 : 1)) {
                throw new Refusal(at, "a list has either pairs of two numbers, or single moves");
            }
            for (String word : move) {
                int digits = arePairs ? at : afterLetters(at);
                if (word.isEmpty() || afterDigits(digits) != at + word.length()) {
                    String found = "move " + (all.size() / move.size() + 1) + " is " + Quote.of(word);
                    throw new Refusal(at, found + ", but an element is one cell, number or pair");
                }
                add(at, digits, at + word.length());
                at += word.length() + 1;
            }
        }
    }

    /**
     * A list may be wrapped as a board may, as in {@code moves = [...]}. Few are, so that is tried last.
     *
     * @param linesMayBePairs whether two numbers on each of several lines are a move a line
     */
    public static MoveWords of(String text, boolean linesMayBePairs) {
        try {
            return new MoveWords(text, linesMayBePairs);
        } catch (Refusal asItIs) {
            Span inner = new Wrapping(new Alphabet(null)).unwrap(text);
            return new MoveWords(
                    " ".repeat(inner.from()) + inner.toString().replace(RowFinder.GONE, ' '), linesMayBePairs);
        }
    }

    private MoveWords(String text, boolean linesMayBePairs) {
        this.text = text;
        int turns = 0;
        int brackets = 0;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            int digits = afterLetters(at);
            int end = afterDigits(digits);
            if ("XOxo".indexOf(c) >= 0 && text.startsWith(":", at + 1) && !players.containsKey(all.size())) {
                players.put(all.size(), Character.toUpperCase(c));
                at += 2;
            } else if (end == at) {
                boolean joinsNames = (c == '-' || c == '_') && hasNames;
                brackets += c == '[' || c == '(' || c == '{' ? 1 : 0;
                if ((!joinsNames && " \t\r\n,;[](){}\"'\ufeff".indexOf(c) < 0) || (brackets > 1 && hasNames)) {
                    throw unreadable(at, "a move is a cell such as b2, or a number");
                }
                at++;
            } else if (digits == at && text.startsWith(".", end) && !isDigit(end + 1) && brackets == 0) {
                turns++;
                if (!text.substring(at, end).equals(String.valueOf(turns))) {
                    throw unreadable(at, "expected the move number " + turns + ".");
                }
                at = end + 1;
            } else {
                add(at, digits, end);
                at = digits == at && brackets > 0 ? afterPoint(end) : end;
            }
        }
        if (players.containsKey(all.size())) {
            throw new Refusal(text.length(), "a player is named at the end, but has no move");
        }
        isArray = brackets > 0;
        arePairs = !hasNames
                && (all.size() > 1 || brackets > 1)
                && ((linesMayBePairs && turns == 0 && hasTwoOnEachLine()) || findPairs(brackets > 1));
    }

    private boolean hasTwoOnEachLine() {
        return all.size() > 2
                && all.size() % 2 == 0
                && IntStream.range(1, all.size())
                        .allMatch(word -> gapBefore(word).has('\n') == (word % 2 == 0));
    }

    /** Brackets, or else commas, join numbers into groups. One group, or one number in each, is a plain list. */
    private boolean findPairs(boolean byBrackets) {
        int count = all.size();
        int groups = 1;
        int misfit = count == 0 ? 0 : count % 2 == 0 ? -1 : count - 1;
        for (int word = count - 1; word > 0; word--) {
            Span gap = gapBefore(word);
            boolean joined = byBrackets
                    ? !gap.has('[') && !gap.has('(') && !gap.has('{')
                    : gap.has(',') && !gap.has('"') && !gap.has('\'');
            groups += joined ? 0 : 1;
            misfit = joined == (word % 2 == 1) ? misfit : word - word % 2;
        }
        if (!byBrackets && (groups == 1 || groups == count)) {
            return false;
        } else if (misfit >= 0) {
            String reason = " is no pair of two numbers, but the list is grouped as pairs are";
            throw new Refusal(count == 0 ? 0 : all.get(misfit).start, "move " + (misfit / 2 + 1) + reason);
        }
        return true;
    }

    private int afterLetters(int from) {
        int at = from;
        while (at < text.length() && Character.isLetter(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private int afterDigits(int from) {
        int at = from;
        while (isDigit(at)) {
            at++;
        }
        return at;
    }

    private void add(int from, int digits, int to) {
        boolean isName = digits > from;
        if (digits == to || digits - from > 2) {
            throw unreadable(from, "a cell is a column letter and a row number, such as b2");
        } else if (!all.isEmpty() && isName != hasNames) {
            throw unreadable(from, "a list has either cells or numbers");
        }
        hasNames = isName;
        all.add(new Word(from, text.substring(from, to)));
    }

    private Span gapBefore(int word) {
        return new Span(text, all.get(word - 1).end(), all.get(word).start);
    }

    /** An array of floating-point numbers writes 3 as {@code 3.0}, {@code 3.} or {@code 3.00e+00}. */
    private int afterPoint(int at) {
        int end = text.startsWith(".", at) ? at + 1 : at;
        while (end > at && text.startsWith("0", end)) {
            end++;
        }
        end += end > at && text.startsWith("e+00", end) ? 4 : 0;
        return isDigit(end) ? at : end;
    }

    private boolean isDigit(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private Refusal unreadable(int at, String expectation) {
        int end = at + 1;
        while (end < text.length() && " \t\r\n,;]".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return new Refusal(
                at, "move " + (all.size() + 1) + " is " + Quote.of(text.substring(at, end)) + ", but " + expectation);
    }
}
