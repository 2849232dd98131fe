package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kinarow.Board;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** Collects the first records of a file, to learn what they have in common. */
public final class Probe implements Sink {
    private final int wanted;
    private final boolean stopsEarly;
    private final List<Reading> readings = new ArrayList<>();
    private int malformed;
    private boolean leavesQuestions;

    Probe(int wanted) {
        this(wanted, false);
    }

    public Probe(int wanted, boolean stopsEarly) {
        this.wanted = wanted;
        this.stopsEarly = stopsEarly;
    }

    @Override
    public void board(long first, long last, Reading reading) {
        if (!hasEnough()) {
            readings.add(reading);
            leavesQuestions |= !reading.showsOrder()
                    || Character.isDigit(reading.symbols().x().charAt(0));
        }
    }

    @Override
    public void malformed(long first, long last, String reason) {
        malformed += hasEnough() ? 0 : 1;
    }

    /** Letters laid out in rows have only one reading, so a few of them are enough to show the game. */
    @Override
    public boolean hasEnough() {
        return readings.size() >= (stopsEarly && !leavesQuestions ? Math.min(wanted, 50) : wanted);
    }

    public List<Reading> readings() {
        return readings;
    }

    public int malformed() {
        return malformed;
    }

    /** An empty board of the commonest size. */
    public Optional<Board> usualShape() {
        return commonest(
                readings,
                reading -> Board.empty(reading.board().width(), reading.board().height()));
    }

    /** The commonest symbols, among boards that show all three if any do. */
    public Optional<Symbols> usualSymbols() {
        List<Reading> telling = readings.stream()
                .filter(reading -> reading.board().cells().contains("O")
                        && reading.board().cells().contains("."))
                .toList();
        return commonest(telling.isEmpty() ? readings : telling, Reading::symbols);
    }

    /** Whether no board shows an empty cell as anything but a space or a blank, or most do not. */
    boolean spacesAreCells() {
        int balance = 0;
        for (Reading reading : readings) {
            if (reading.board().cells().contains(".")) {
                balance += reading.symbols().empty().isEmpty() ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    /** Among equals, the one seen first. */
    static <T, K> Optional<K> commonest(List<T> items, Function<T, K> key) {
        Map<K, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(key.apply(item), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Comparator.comparingInt(Map.Entry::getValue))
                .map(Map.Entry::getKey);
    }
}
