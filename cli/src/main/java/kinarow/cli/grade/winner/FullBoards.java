package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Player;

/**
 * Makes reachable boards with no empty cell. Play on a large board hardly ever gets that far, so it starts from a
 * pattern with no three in a row, and changes stones until the counts are right and no line is left that is not wanted.
 */
final class FullBoards {
    private static final int MOST_TRIES = 200;
    private static final int MOST_CHANGES = 100;

    private final Game game;
    private final Random random;

    /** Only one player may start the game. */
    FullBoards(Game game, Random random) {
        this.game = game;
        this.random = random;
    }

    Optional<Board> drawn() {
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            Optional<Board> board = mend(pattern(), List.of()).filter(this::isReachable);
            if (board.isPresent()) {
                return board;
            }
        }
        return Optional.empty();
    }

    /** Won with one of the lines. Only the player who fills the last cell can be the winner. */
    Optional<Board> won(List<List<Cell>> lines) {
        Player winner = game.first().player().toMoveAfter(game.size().cells() - 1);
        for (int attempt = 0; attempt < MOST_TRIES && !lines.isEmpty(); attempt++) {
            List<Cell> line = lines.get(random.nextInt(lines.size()));
            Cell last = line.get(random.nextInt(line.size()));
            Board board = pattern();
            for (Cell cell : line) {
                board = board.with(cell, winner);
            }
            Optional<Board> full = mend(board.with(last, Board.EMPTY), line)
                    .map(before -> before.with(last, winner))
                    .filter(after -> !game.winningLines(after).isEmpty() && isReachable(after));
            if (full.isPresent()) {
                return full;
            }
        }
        return Optional.empty();
    }

    /** Pairs of stones along one side, and single ones along the other. */
    private Board pattern() {
        int shift = random.nextInt(4);
        boolean isTurned = random.nextBoolean();
        char[] cells = new char[game.size().cells()];
        for (int at = 0; at < cells.length; at++) {
            int column = at % game.width();
            int row = at / game.width();
            cells[at] = "XXOO".charAt((shift + (isTurned ? row + 2 * column : column + 2 * row)) % 4);
        }
        return new Board(game.width(), game.height(), new String(cells));
    }

    private Optional<Board> mend(Board start, List<Cell> fixed) {
        Player first = game.first().player();
        Board board = start;
        for (int change = 0; change < MOST_CHANGES; change++) {
            List<List<Cell>> lines = game.winningLines(board);
            int surplus = board.stones(first) - (board.stones() + 1) / 2;
            if (lines.isEmpty() && surplus == 0) {
                return Optional.of(board);
            }
            List<Cell> choices = lines.isEmpty()
                    ? cellsOf(board, surplus > 0 ? first : first.opponent())
                    : new ArrayList<>(lines.get(0));
            choices.removeAll(fixed);
            if (choices.isEmpty()) {
                break;
            }
            Cell cell = choices.get(random.nextInt(choices.size()));
            board = board.with(cell, board.at(cell).orElseThrow().opponent());
        }
        return Optional.empty();
    }

    private static List<Cell> cellsOf(Board board, Player player) {
        List<Cell> cells = new ArrayList<>();
        for (int at = 0; at < board.cells().length(); at++) {
            if (board.cells().charAt(at) == player.symbol()) {
                cells.add(board.cellAt(at));
            }
        }
        return cells;
    }

    private boolean isReachable(Board board) {
        return game.screen(board).reachable();
    }
}
