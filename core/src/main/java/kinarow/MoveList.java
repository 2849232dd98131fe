package kinarow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import kinarow.internal.Quote;

/** Reads a written list of moves. Whether they are legal is for {@link Replay} to say. */
final class MoveList {
    private final Game game;
    private final List<Cell> moves = new ArrayList<>();
    private final Map<Integer, Integer> heights = new HashMap<>();

    private MoveList(Game game) {
        this.game = game;
    }

    static List<Cell> parse(Game game, String text) {
        MoveList list = new MoveList(game);
        // Brackets and quotes are skipped so that the JSON form's "moves" can be pasted.
        for (StringTokenizer words = new StringTokenizer(text, " \t\r\n,;[]\"'"); words.hasMoreTokens(); ) {
            list.read(words.nextToken());
        }
        return list.moves;
    }

    private void read(String word) {
        if (!Cell.isNumber(word.substring(0, 1))) {
            try {
                add(Cell.parse(word));
            } catch (IllegalArgumentException e) {
                throw unreadable(word, String.valueOf(e.getMessage()));
            }
        } else if (!game.gravity()) {
            throw unreadable(word, "column numbers need gravity; otherwise name cells, such as b2");
        } else if (game.width() > 9) {
            drop(word);
        } else {
            for (int i = 0; i < word.length(); i++) {
                drop(word.substring(i, i + 1));
            }
        }
    }

    private void drop(String number) {
        if (!Cell.isNumber(number) || Integer.parseInt(number) == 0) {
            throw unreadable(number, "columns are numbered from 1");
        }
        int column = Integer.parseInt(number) - 1;
        add(new Cell(column, heights.getOrDefault(column, 0)));
    }

    private void add(Cell move) {
        moves.add(move);
        heights.put(move.column(), move.row() + 1);
    }

    private IllegalArgumentException unreadable(String word, String reason) {
        return new IllegalArgumentException("move " + (moves.size() + 1) + " is " + Quote.of(word) + ", but " + reason);
    }
}
