package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinarow.Cell;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.cli.scan.LineBlock;
import kinarow.cli.scan.LineCutter;
import kinarow.internal.Quote;

/** Gomocup and Piskvork records: a header with the size, a move on each line, and a trailer of names and codes. */
public record PsqFormat() implements Format {
    private static final Pattern HEADER = Pattern.compile("(?i)Piskvorky +(100|[1-9]\\d?)x(100|[1-9]\\d?)\\b.*");
    private static final Pattern MOVE = Pattern.compile("(-?\\d{1,9}) *, *(-?\\d{1,9})( *, *-?\\d+)?");

    /** A program's name, an error code, or the likes of {@code 1,Freestyle15_1}. */
    private static final Pattern TRAILER = Pattern.compile("[^,]*|-?\\d+,[A-Za-z][^,]+|[A-Za-z][^,]+,.*");

    private static final Pattern DIVISION = Pattern.compile("(?i)-?\\d+, *(freestyle|standard|renju|caro).*");

    private static final int MOST_MOVES = 100_000;

    public static boolean startsWith(String line) {
        return line.regionMatches(true, 0, "Piskvorky ", 0, 10);
    }

    @Override
    public String describe(ReadOptions options) {
        return "Piskvork record, freestyle unless it names the standard division or --exact is given";
    }

    @Override
    public boolean namesGames() {
        return true;
    }

    @Override
    public void cut(LineCutter cutter, Layout layout, Consumer<Chunk> consumer) {
        try (Batcher batcher = new Batcher(cutter.size, consumer)) {
            RecordBuilder builder = new RecordBuilder(layout.options().choice(), batcher);
            for (LineBlock next = cutter.next(); next != null; next = cutter.next()) {
                LineBlock lines = next;
                lines.forEach((number, from, to, after) ->
                        builder.add(number, lines.text(from, to).strip()));
            }
            builder.end();
        }
    }

    private static final class RecordBuilder {
        private final GameChoice given;
        private final Entries entries;
        private final List<Cell> moves = new ArrayList<>();
        private Size size = Game.gomoku().size();
        private long first;
        private long last;
        private long trailer;
        private String damage = "";
        private String division = "";

        RecordBuilder(GameChoice given, Entries entries) {
            this.given = given;
            this.entries = entries;
        }

        void add(long number, String line) {
            Matcher move = MOVE.matcher(line);
            if (startsWith(line)) {
                end();
                first = number;
                Matcher header = HEADER.matcher(line);
                if (header.matches()) {
                    size = new Size(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
                } else {
                    damaged("expected a header such as 'Piskvorky 15x15, 11:11, 0', with a size up to 100x100");
                }
            } else if (first == 0) {
                entries.add(new Entry.Skipped(number, number));
            } else if (move.matches() && trailer > 0) {
                damaged("line " + trailer + " is no move, but line " + number + " is one again");
            } else if (move.matches() && moves.size() < MOST_MOVES) {
                moves.add(
                        new Cell(Integer.parseInt(move.group(1)) - 1, size.height() - Integer.parseInt(move.group(2))));
            } else if (!move.matches() && !TRAILER.matcher(line).matches()) {
                damaged("line " + number + " is " + Quote.of(line) + ", but a move is x,y or x,y,ms");
            } else if (!move.matches() && !line.isEmpty() && trailer == 0) {
                trailer = number;
            }
            Matcher named = DIVISION.matcher(line);
            division = named.matches() ? named.group(1) : division;
            last = number;
        }

        private void damaged(String reason) {
            damage = damage.isEmpty() ? reason : damage;
        }

        /** A record of Gomoku by the rules of its division, unless the options name another game. */
        private Entry game() {
            boolean isNamed = given.size().isPresent() || given.sizesVary();
            GameChoice choice = isNamed ? given : given.withName("gomoku");
            choice.objection(size).ifPresent(objection -> damaged("the board is " + size + ", but " + objection));
            if (division.matches("(?i)renju|caro") && !isNamed && !given.game().exact()) {
                damaged("the record names " + division + ", whose rules are not covered;"
                        + " to judge it as Gomoku all the same, give --game gomoku or --exact");
            }
            if (!damage.isEmpty()) {
                return new Entry.Damaged(first, last, damage);
            }
            Game game = choice.gameFor(size);
            return new Entry.Played(
                    first,
                    last,
                    game.withExact(game.exact() || division.equalsIgnoreCase("standard")),
                    List.copyOf(moves));
        }

        void end() {
            if (first > 0) {
                entries.add(game());
            }
            division = "";
            moves.clear();
            trailer = 0;
            damage = "";
        }
    }
}
