package kinarow.cli.records;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.cli.rows.Text;
import kinarow.wording.Prose;

/**
 * The one test of whether text that does not read may be a damaged record, which is never skipped. It may be if it has
 * the records' shape, mostly their characters, or a board's worth of cells.
 */
final class Resemblance {
    /** A shorter word, such as the number in a caption, is too easily like a row of a grid. */
    private static final int SHORTEST_WORD = 9;

    private static final int MOST_UNKNOWN_SYMBOLS = 2;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s;\"=:{}]+|,(?=[^,]{9})");

    private static final List<Pattern> SEPARATORS = Stream.of(",", ";", "\t", "\\|", "[\\s,;|:=()\\[\\]{}\"']+")
            .map(Pattern::compile)
            .toList();

    /** What a spreadsheet writes in place of a value that it took for a formula, as it does {@code --X-O----}. */
    private static final Pattern LOST_VALUE = Pattern.compile("\\s*#([A-Z/0]+[?!]|N/A)\\s*");

    /** A log's date or time, which may have just the digits and dashes of a board. */
    private static final Pattern TIME_STAMP =
            Pattern.compile("\\b(19|20)\\d\\d[-/.]\\d\\d[-/.]\\d\\d|\\d\\d:\\d\\d:\\d\\d([.,]\\d+)?");

    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");

    private final Kind kind;
    private final BitSet known = new BitSet();

    /**
     * The letters that count inside a word. Those that only name a column, as in {@code h8}, would spell many titles.
     */
    private final BitSet inWords = new BitSet();

    private final BitSet lengths = new BitSet();
    private int shortest = Integer.MAX_VALUE;
    private final Shapes shapes;

    Resemblance(Kind kind, List<String> records) {
        this.kind = kind;
        records.stream().flatMap(String::lines).forEach(line -> {
            line.chars().forEach(known::set);
            lettersOfWords(line).forEach(inWords::set);
            lengths.set(line.length());
            shortest = Math.min(shortest, line.strip().length());
        });
        // A few early boards may show only one player's stones.
        for (String pair : List.of("XO", "xo", "12")) {
            if (pair.chars().anyMatch(known::get)) {
                pair.chars().forEach(known::set);
                pair.chars().forEach(inWords::set);
            }
        }
        shapes = new Shapes(kind, records);
    }

    private static IntStream lettersOfWords(String text) {
        return WORD.matcher(text).results().flatMapToInt(word -> word.group().chars());
    }

    /** Whether the text has no character that the records lack. */
    boolean hasOnlyKnownCharacters(String text) {
        return text.chars().allMatch(known::get);
    }

    /** Whether these fields may be a record or hold one, however its cells are set apart. */
    boolean test(List<String> fields) {
        String line = String.join(" ", fields);
        String text = TIME_STAMP.matcher(line).replaceAll("");
        return isAlike(text)
                || shapes.fit(line)
                || LOST_VALUE.matcher(text).matches()
                || BETWEEN_WORDS.splitAsStream(text).anyMatch(word -> word.length() >= SHORTEST_WORD && isAlike(word))
                || (!kind.isGame() && cuts(fields).anyMatch(this::holdsBoard));
    }

    /**
     * It has mostly the records' characters and at least half their length, only their characters, or just their length
     * and no word.
     */
    private boolean isAlike(String text) {
        long marks = text.chars().filter(c -> c > ' ').count();
        long shared = text.chars().filter(c -> c > ' ' && known.get(c)).count()
                - lettersOfWords(text)
                        .filter(c -> known.get(c) && !inWords.get(c))
                        .count();
        if (3 * shared >= 2 * marks) {
            return shared > 1 && (shared == marks || 2 * text.strip().length() >= shortest);
        }
        boolean isAsLong = text.length() >= SHORTEST_WORD && lengths.get(text.length());
        return isAsLong && text.chars().anyMatch(known::get) && !text.matches("(?s).*\\p{L}{3}.*");
    }

    /** The fields as they are, and each of them cut at each separator that it has, as far as a row may be. */
    private Stream<List<String>> cuts(List<String> fields) {
        Stream<List<String>> ofEach = fields.stream()
                .filter(field -> field.length() >= fewestCells())
                .flatMap(field ->
                        SEPARATORS.stream().map(separator -> List.of(separator.split(field, Text.MOST_COLUMNS))))
                .filter(pieces -> pieces.size() > 1);
        return Stream.concat(Stream.of(fields), ofEach);
    }

    private int fewestCells() {
        return kind.flatSizes().get(0).cells();
    }

    /** A board is one of the pieces, or about as many of them as the smallest board has cells. */
    private boolean holdsBoard(List<String> pieces) {
        int fewestCells = fewestCells();
        List<String> cells = pieces.stream()
                .filter(piece -> !piece.isBlank() && kind.isPart(piece))
                .toList();
        if (cells.size() >= fewestCells - 1 && cells.stream().anyMatch(Resemblance::isWord)) {
            return true;
        }
        for (int at = 0; at < pieces.size(); at++) {
            String piece = pieces.get(at);
            if (piece.length() >= fewestCells && !Prose.is(piece, kind::isPart) && kind.isEvidence(piece)) {
                return true;
            } else if (at + fewestCells <= pieces.size() && mayBeCells(pieces.subList(at, at + fewestCells))) {
                return true;
            }
        }
        return false;
    }

    /** Cells repeat a few symbols, as the words of a remark do not. So those that are unknown may be cells too. */
    private boolean mayBeCells(List<String> pieces) {
        Set<String> unknown = new HashSet<>();
        boolean hasStone = false;
        boolean hasKnown = false;
        for (int at = 0; at < pieces.size() && unknown.size() <= MOST_UNKNOWN_SYMBOLS; at++) {
            Optional<Character> cell = kind.cell(pieces.get(at));
            hasKnown |= cell.isPresent();
            hasStone |= cell.isPresent() && cell.get() != Board.EMPTY;
            if (cell.isEmpty()) {
                unknown.add(pieces.get(at).strip());
            }
        }
        return hasStone
                ? unknown.size() <= MOST_UNKNOWN_SYMBOLS
                : !hasKnown && unknown.size() == 1 && isWord(pieces.get(0));
    }

    /** Any other mark, repeated, may be a rule or a border. */
    private static boolean isWord(String symbol) {
        return symbol.chars().anyMatch(Character::isLetterOrDigit);
    }
}
